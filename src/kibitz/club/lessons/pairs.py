"""Chooses who plays whom in a class. It is pure."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from kibitz.computer.strategy import LEVELS
from kibitz.tables.glicko import Rating

_REMEMBERED_OPPONENTS = 4
_REPEAT_COST = 10**9  # far above the square of any gap in rating
_STARTING_LEVEL = 2
_POINTS_A_LEVEL = 150


class Pupil(NamedTuple):
    """`opponents` are ids, the latest first. None is the computer."""

    id: str
    rating: float
    opponents: Sequence[str | None] = ()


def choose(pupils: Sequence[Pupil]) -> list[tuple[str, str | None]]:
    """Pairs of ids, with None for the computer if the number is odd.

    Neighbours in strength are paired, and then any two pairs swap partners for as long as that lowers their cost.
    """
    ratings = {pupil.id: pupil.rating for pupil in pupils}
    recent = {pupil.id: list(dict.fromkeys(pupil.opponents))[:_REMEMBERED_OPPONENTS] for pupil in pupils}

    def staleness(one: str | None, other: str | None) -> int:
        return _REPEAT_COST // (1 + recent[one].index(other)) if one and other in recent[one] else 0

    @cache
    def cost(one: str | None, other: str | None) -> int:
        gap = round(ratings[one] - ratings[other]) if one and other else 0
        return gap**2 + staleness(one, other) + staleness(other, one)

    order: list[str | None] = [*sorted(ratings, key=lambda each: -ratings[each]), *[None] * (len(pupils) % 2)]
    pairs, is_settled = list(zip(order[::2], order[1::2], strict=True)), False
    while not is_settled:
        is_settled = True
        for i, j in combinations(range(len(pairs)), 2):
            (a, b), (c, d) = pairs[i], pairs[j]
            ways = [(pairs[i], pairs[j]), ((a, c), (b, d)), ((a, d), (b, c))]
            best = min(ways, key=lambda way: cost(*way[0]) + cost(*way[1]))
            is_settled &= best == ways[0]
            pairs[i], pairs[j] = best
    return [(one, other) for pair in pairs for one, other in [pair if pair[0] else pair[::-1]] if one]


def level_for(rating: float) -> int:
    """A club's ratings only compare its members, and most who have none are beginners, so they start low."""
    level = _STARTING_LEVEL + round((rating - Rating().rating) / _POINTS_A_LEVEL)
    return max(LEVELS[0], min(level, LEVELS[-1]))
