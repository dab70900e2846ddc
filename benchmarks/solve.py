"""`solve` beside bitbully without its books. Usage: python -m benchmarks.solve [L1_R2_SAMPLE [L1_R3_SAMPLE]]

Ours is timed whole: reading the game, making a table and naming a move. bitbully is timed on its search alone, and
keeps its table through each set. A set is timed in one go, since reading the clock takes a good part of a late
position's time, and a quick set's time is the median of several passes.
"""

import sys
from statistics import median
from time import process_time

from bitbully import bitbully_core

from benchmarks.timing import DATA
from kibitz import new_game
from kibitz.computer import solve

MOST_PASSES = 25
REPEAT_WITHIN_S = 1


def timed(work, *arguments):
    started = process_time()
    return work(*arguments), process_time() - started


def set_up(moves):
    game, board = new_game("connect4"), bitbully_core.BoardCore()
    for move in moves:
        game.play(move)
        board.play(int(move) - 1)
    return game, board


def compare(name, sample, peer):
    lines = [line.split() for line in (DATA / "connect4" / f"Test_{name}").read_text().splitlines()[:sample]]
    games, boards = zip(*(set_up(moves) for moves, _ in lines), strict=True)
    ours, theirs = [], []
    while len(ours) < MOST_PASSES and sum(ours + theirs) < REPEAT_WITHIN_S:
        peer.resetTranspositionTable()
        solutions, seconds = timed(lambda: [solve(game) for game in games])
        ours.append(seconds)
        theirs.append(timed(lambda: [peer.mtdf(board, 0) for board in boards])[1])
    for solution, (moves, score) in zip(solutions, lines, strict=True):
        assert solution.value * (22 - (len(moves) + solution.plies + 1) // 2) == int(score), moves
    ours_ms, theirs_ms = 1000 * median(ours) / len(lines), 1000 * median(theirs) / len(lines)
    ratio = ours_ms / theirs_ms
    print(f"{name}: {len(lines)} exact, {ours_ms:.4f} ms each, {ratio:.2f} times bitbully's {theirs_ms:.4f} ms")


def main(hard=100, hardest=20):
    peer = bitbully_core.BitBullyCore()
    samples = {"L3_R1": None, "L2_R1": None, "L2_R2": None, "L1_R1": None, "L1_R2": int(hard), "L1_R3": int(hardest)}
    for name, sample in samples.items():
        compare(name, sample, peer)
    solution, seconds = timed(solve, new_game("connect4"))
    print(f"The empty board: {solution} in {seconds:.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
