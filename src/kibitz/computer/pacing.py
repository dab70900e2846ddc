"""How much of a clock to spend on one move."""

_MOVES_AHEAD = 25
_RESERVE_S = 0.1  # for the move to reach whoever keeps the clock
_LEAST_S = 0.005


def seconds_for_move(remaining_s: float, increment_s: float) -> float:
    """A share of what is left and most of the increment, but never so much that the flag could fall."""
    return _affordable((remaining_s - _RESERVE_S) / _MOVES_AHEAD + 0.75 * increment_s, remaining_s)


def most_seconds_for_move(remaining_s: float, increment_s: float) -> float:
    """For a search that saves time on easy moves, and so may overrun on hard ones."""
    return _affordable(3 * seconds_for_move(remaining_s, increment_s), remaining_s)


def _affordable(seconds: float, remaining_s: float) -> float:
    return max(_LEAST_S, min(seconds, (remaining_s - _RESERVE_S) / 3))
