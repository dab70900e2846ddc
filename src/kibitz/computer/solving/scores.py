"""Exact scores, and how to find one by asking only whether it reaches a target.

A score is the mover's: 0 for a draw, 1 for a win with the winner's last possible stone, 2 for a win one turn sooner,
and so on, negated for a loss. It does not depend on how a position was reached.
"""

from collections.abc import Callable

# Given a target: a score that a move is proved to reach, at or above the target, and that move.
# Failing that: a score below the target that no move exceeds, and any move.
Test = Callable[[int], tuple[int, int]]


def settle(test: Test, left: int, winning_move: int | None = None) -> tuple[int, int]:
    """The score of a position with `left` empty cells, and a move that gets it. A known winning move saves work."""
    most = (left + 1) // 2
    least, move = (-(left // 2) - 1, 0) if winning_move is None else (1, winning_move)
    while least < most:
        target = next_target(least, most, left)
        bound, tried = test(target)
        if bound >= target:
            least, move = bound, tried
        else:
            most = bound
    return least, move


def next_target(least: int, most: int, left: int) -> int:
    """Quick wins and losses are cheap to prove or rule out, so this closes in on a draw from both ends."""
    edge = max(most, -least)
    reach = edge - min(max((left + 1) // 2 - edge, 0), edge) // 2
    return min(max(reach if edge == most else 1 - reach, least + 1), most)


def plies_to_end(score: int, left: int) -> int:
    if score > 0:
        return 2 * ((left + 1) // 2 - score) + 1
    return 2 * (left // 2 + score) + 2 if score < 0 else left
