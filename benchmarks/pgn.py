"""Reading PGN files into records, and scanning their tags, beside python-chess. Run: python -m benchmarks.pgn"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import chess.pgn

from benchmarks.timing import DATA, best_of
from kibitz.games.chess import pgn

FILES = ["world_matches.pgn", "twic-232games.pgn", "lichess-db-clocks.pgn", "hartwig.pgn"]


def ours(path: Path) -> int:
    return sum(record.error is None for record in pgn.read(path))


def python_chess(path: Path) -> int:
    with path.open(encoding="latin-1") as text:
        return sum(not game.errors for game in iter(partial(chess.pgn.read_game, text), None))


def our_tags(path: Path) -> int:
    return sum(1 for _ in pgn.scan(path))


def python_chess_tags(path: Path) -> int:
    with path.open(encoding="latin-1") as text:
        return sum(1 for _ in iter(partial(chess.pgn.read_headers, text), None))


def compare(job: str, name: str, our_count: Callable[[Path], int], their_count: Callable[[Path], int]) -> None:
    path = DATA / "pgn" / name
    games = our_count(path)
    assert games == their_count(path)
    our_s, their_s = best_of(partial(our_count, path), partial(their_count, path), rounds=3)
    print(f"{job}, {name}: {games / our_s:,.0f} games/s against {games / their_s:,.0f}, {their_s / our_s:.1f} times")


def main() -> None:
    for name in FILES:
        compare("PGN", name, ours, python_chess)
    for name in FILES:
        compare("PGN tags", name, our_tags, python_chess_tags)


if __name__ == "__main__":
    main()
