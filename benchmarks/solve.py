"""`solve` beside bitbully without its books. Usage: python -m benchmarks.solve [L1_R2_SAMPLE [L1_R3_SAMPLE]]

Ours is timed whole: reading the game, making a table and naming a move. bitbully is timed on its search alone, and
keeps its table through each set.
"""

import sys
from time import process_time

from bitbully import bitbully_core

from benchmarks.timing import DATA
from kibitz import new_game
from kibitz.computer import solve


def timed(work, *arguments):
    started = process_time()
    return work(*arguments), process_time() - started


def compare(name, sample, peer):
    lines = (DATA / "connect4" / f"Test_{name}").read_text().splitlines()[:sample]
    peer.resetTranspositionTable()
    ours = theirs = 0
    for moves, score in map(str.split, lines):
        game, board = new_game("connect4"), bitbully_core.BoardCore()
        for move in moves:
            game.play(move)
            board.play(int(move) - 1)
        solution, seconds = timed(solve, game)
        assert solution.value * (22 - (len(moves) + solution.plies + 1) // 2) == int(score), moves
        ours += seconds
        theirs += timed(peer.mtdf, board, 0)[1]
    ours_ms, theirs_ms = 1000 * ours / len(lines), 1000 * theirs / len(lines)
    print(f"{name}: {len(lines)} exact, {ours_ms:.3f} ms each, {ours / theirs:.2f} times bitbully's {theirs_ms:.3f} ms")


def main(hard=100, hardest=20):
    peer = bitbully_core.BitBullyCore()
    samples = {"L3_R1": None, "L2_R1": None, "L2_R2": None, "L1_R1": None, "L1_R2": int(hard), "L1_R3": int(hardest)}
    for name, sample in samples.items():
        compare(name, sample, peer)
    solution, seconds = timed(solve, new_game("connect4"))
    print(f"The empty board: {solution} in {seconds:.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
