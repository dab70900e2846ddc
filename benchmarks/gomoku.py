"""How many public Gomoku puzzles level 8 converts. Usage: python -m benchmarks.gomoku [SECONDS]"""

import sys
from time import monotonic

from benchmarks.timing import DATA
from kibitz.computer import choose_move
from tests.support.gomoku import is_converted, read_puzzles


def main(seconds=1.0):
    times = []

    def attack(game):
        started = monotonic()
        move = choose_move(game, seconds=float(seconds), seed=0)
        times.append(monotonic() - started)
        return move

    puzzles = read_puzzles(DATA / "gomoku" / "vcf-freestyle.tsv")
    missed = [name for name, game in puzzles.items() if not is_converted(game, attack)]
    print(f"won {len(puzzles) - len(missed)} of {len(puzzles)} at {seconds} s a move; missed: {missed}")
    print(f"{len(times)} moves: mean {1000 * sum(times) / len(times):.1f} ms, longest {1000 * max(times):.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
