"""Finds the best few moves by looking ever deeper, with any search that can score one move."""

from bisect import insort
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from kibitz.computer.budget import Budget

_Move = TypeVar("_Move")

NO_FLOOR = -(1 << 60)
_MOST_CP = 2000


def rankings(
    moves: Sequence[_Move], count: int, depths: Iterable[int], score: Callable[[_Move, int, int], int], budget: Budget
) -> Iterator[tuple[int, list[tuple[_Move, int]]]]:
    """Each depth that the budget lets it finish, with the best `count` moves and their scores, best first.

    `score` takes a move, a depth and a floor, at or below which it need not be accurate. The first depth is given even
    if it is cut short, and then the moves that it did not reach score 0.
    """
    order = list(moves)
    for index, depth in enumerate(depths):
        best: list[tuple[_Move, int]] = []
        for move in order:
            floor = best[-1][1] if len(best) == count else NO_FLOOR
            found = 0 if budget.exhausted else score(move, depth, floor)
            if budget.exhausted:
                if index:
                    return
                if floor >= 0:
                    break
                found = 0
            if found > floor:
                insort(best, (move, found), key=lambda entry: -entry[1])
                del best[count:]
        yield depth, best
        order = list(dict.fromkeys([*dict(best), *order]))


def steadied(
    deepening: Iterable[tuple[int, list[tuple[_Move, int]]]], decided: int
) -> tuple[int, list[tuple[_Move, int]]]:
    """The last of some `rankings`, or the first whose scores are all wins and losses, which are those past `decided`.

    A search flatters whoever it lets move last, so the other scores are taken halfway back to the depth before.
    """
    tops = []
    for deepest in deepening:
        depth, best = deepest
        tops.append(best[0][1])
        if all(abs(score) > decided for _, score in best):
            break
    before, last = tops[-2:][0], tops[-1]
    shift = (before - last) // 2 if max(abs(before), abs(last)) < decided else 0
    return depth, [(move, score if abs(score) > decided else score + shift) for move, score in best]


def centipawns(score: int, worth: float) -> int:
    """A search's own points, each of which is `worth` so many. Nothing short of a proof counts for more than 2,000."""
    return max(-_MOST_CP, min(round(score * worth), _MOST_CP))
