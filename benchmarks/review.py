"""`review` against Lichess's and Stockfish's analysis of real games. Usage: python -m benchmarks.review [GAMES]

GAMES is how many of the file's first games Stockfish labels, at depth 14. That takes minutes, so the labels are
kept in build/. The reference's scores are judged here, by Lichess's rules, without any of the review's own code.
"""

import json
import sys
import time
from collections import Counter
from copy import copy
from math import exp
from pathlib import Path

from benchmarks.timing import DATA
from kibitz.computer import UciEngine, review
from kibitz.games.chess import pgn

GAMES = DATA / "pgn" / "lichess-db-clocks.pgn"
CACHE = Path(__file__).parents[1] / "build" / "review-labels.json"
DEPTH = 14
GRAVE = ("mistake", "blunder")


def lichess_scores(record):
    """White's (centipawns, mate) before each move and after the last, or None where there is none."""
    return [(15, None), *(step.eval and (step.eval.score_cp, step.eval.mate) for step in record.walk())]


def stockfish_scores(index, record):
    cache = json.loads(CACHE.read_text()) if CACHE.exists() else {}
    if str(index) not in cache:
        game, scores = copy(record.to_game()), []
        with UciEngine("stockfish", timeout=120) as stockfish:
            for _ in range(game.ply + 1):
                scores.append(_for_white(game, stockfish))
                game.undo(min(game.ply, 1))
        cache[str(index)] = scores[::-1]
        CACHE.parent.mkdir(exist_ok=True)
        CACHE.write_text(json.dumps(cache))
    return cache[str(index)]


def _for_white(game, stockfish):
    if not (lines := stockfish.analyse(game if not game.outcome else game.position, lines=1, depth=DEPTH)):
        return (None, 0) if game.position.is_checkmate() else (0, None)
    return [score and score * (-1 if game.turn else 1) for score in (lines[0].score_cp, lines[0].mate)]


def judgement(before, after, seat):
    """Of the move between two of White's scores."""
    (cp_before, mate_before), (cp_after, mate_after) = (
        [score and score * (-1 if seat else 1) for score in scores] for scores in (before, after)
    )
    if cp_before is not None and cp_after is not None:
        first, second = (100 / (1 + exp(-0.00368208 * max(-1000, min(cp, 1000)))) for cp in (cp_before, cp_after))
        return [None, "inaccuracy", "mistake", "blunder"][max(0, min(int((first - second) // 5), 3))]
    if mate_before is None and mate_after < 0:
        margin = -cp_before
    elif (mate_before or 0) > 0 and (mate_after is None or mate_after < 0):
        margin = cp_after or 0
    else:
        return None
    return "inaccuracy" if margin > 999 else "mistake" if margin > 700 else "blunder"


def compare(title, labelled):
    tally, cpu_s = Counter(), []
    for record, scores in labelled:
        started_s = time.process_time()
        report = review(record.to_game())
        cpu_s.append(time.process_time() - started_s)
        for move, before, after in zip(report.moves, scores, scores[1:], strict=False):
            theirs = judgement(before, after, move.seat) if before and after else None
            if theirs == "blunder":
                tally.update(theirs=1, found=move.judgement in GRAVE)
            if move.judgement == "blunder":
                tally.update(ours=1, confirmed=theirs in GRAVE)
            if move.judgement in GRAVE:
                tally.update(grave=1, explained=move.reason is not None)
    print(f"{title}, {len(cpu_s)} games: {sum(cpu_s) / len(cpu_s):.1f} s of CPU a game, and {max(cpu_s):.1f} s at most")
    for part, whole, words in [
        ("found", "theirs", "of its blunders are at least mistakes for us"),
        ("confirmed", "ours", "of our blunders are at least mistakes for it"),
        ("explained", "grave", "of our mistakes and blunders have a reason"),
    ]:
        print(f"  {tally[part] / max(tally[whole], 1):.0%} {words} ({tally[part]} of {tally[whole]})", flush=True)


def main(games=50):
    records = list(pgn.read(GAMES))
    is_analysed = [any(step.eval for step in record.walk()) for record in records]
    compare(
        "Lichess", [(record, lichess_scores(record)) for record, has in zip(records, is_analysed, strict=True) if has]
    )
    others = [(index, record) for index, record in enumerate(records) if not is_analysed[index] and is_long(record)]
    if chosen := others[: int(games)]:
        compare(f"Stockfish at depth {DEPTH}", [(record, stockfish_scores(index, record)) for index, record in chosen])


def is_long(record):
    return len(record.main.moves) >= 20


if __name__ == "__main__":
    main(*sys.argv[1:])
