"""How much of a clock to spend on one move."""

_MOVES_AHEAD = 25
_RESERVE_S = 0.1  # for the move to reach whoever keeps the clock
_LEAST_S = 0.005


def seconds_for_move(remaining_s: float, increment_s: float) -> float:
    """A share of what is left and most of the increment, but never so much that the flag could fall."""
    usable_s = remaining_s - _RESERVE_S
    return max(_LEAST_S, min(usable_s / _MOVES_AHEAD + 0.75 * increment_s, usable_s / 3))
