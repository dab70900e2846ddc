"""Reading PGN files into records, every move checked, beside python-chess. Run: python -m benchmarks.pgn"""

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


def main() -> None:
    for name in FILES:
        path = DATA / "pgn" / name
        games = ours(path)
        assert games == python_chess(path)
        our_s, their_s = best_of(partial(ours, path), partial(python_chess, path), rounds=3)
        print(f"PGN, {name}: {games / our_s:,.0f} games/s against {games / their_s:,.0f}, {their_s / our_s:.1f} times")


if __name__ == "__main__":
    main()
