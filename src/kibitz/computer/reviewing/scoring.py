"""Lichess's published scale of winning chances, judgements and accuracy, which players already know."""

from math import exp
from typing import Literal

from kibitz.computer.analyser import Line

Judgement = Literal["inaccuracy", "mistake", "blunder"]

MOST_CP = 1000
DECIDED_CP = 700
_LEAST_LOST: dict[Judgement, int] = {"blunder": 15, "mistake": 10, "inaccuracy": 5}


def winning_chance(score_cp: int | None, mate: int | None = None) -> float:
    """From 0 to 100, for whoever has that score. A forced win counts as the greatest lead."""
    return 100 / (1 + exp(-0.00368208 * lead_cp(score_cp, mate)))


def lead_cp(score_cp: int | None, mate: int | None) -> int:
    if mate is not None:
        return MOST_CP if mate > 0 else -MOST_CP
    return max(-MOST_CP, min(score_cp or 0, MOST_CP))


def chance_of(line: Line) -> float:
    return winning_chance(line.score_cp, line.mate)


def points_lost(best: Line, played: Line) -> float:
    return max(0.0, chance_of(best) - chance_of(played))


def judgement_of(best: Line, played: Line) -> Judgement | None:
    """To allow a forced loss or let a forced win go is always a fault, but a small one if the game stays decided."""
    if best.score_cp is not None and played.mate is not None and played.mate < 0:
        return _by_margin(-best.score_cp)
    if best.mate is not None and best.mate > 0 and played.score_cp is not None:
        return _by_margin(played.score_cp)
    lost = points_lost(best, played)
    return next((judgement for judgement, least in _LEAST_LOST.items() if lost >= least), None)


def accuracy_of(lost: float) -> float:
    return max(0.0, 103.1668 * exp(-0.04354 * lost) - 3.1669)


def _by_margin(margin_cp: int) -> Judgement:
    return "inaccuracy" if margin_cp >= MOST_CP else "mistake" if margin_cp > DECIDED_CP else "blunder"
