"""The commonest openings in a dump, such as lichess's .pgn.zst, by their Opening or ECO tags: openings.py FILE"""

import sys
from collections import Counter, defaultdict

from kibitz.games.chess import pgn

RESULTS = {"1-0": "White", "1/2-1/2": "Draw", "0-1": "Black"}

openings = defaultdict(Counter)
try:
    for tags in pgn.scan(sys.argv[1]):
        if tags.get("Result") in RESULTS:
            family = (tags.get("Opening") or tags.get("ECO") or "?").partition(":")[0]
            openings[family][tags["Result"]] += 1
except ValueError as damage:  # the start of a download is still worth counting
    print(f"Stopped early: {damage}", file=sys.stderr)

print(f"{'Games':>9}", *(f"{heading:>5}" for heading in RESULTS.values()), " Opening")
for family, results in sorted(openings.items(), key=lambda opening: -opening[1].total())[:20]:
    games = results.total()
    print(f"{games:9,}", *(f"{results[result] / games:5.0%}" for result in RESULTS), "", family)
