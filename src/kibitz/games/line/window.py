"""Chooses the part of a board to show, when the whole is too big to take in."""

from collections.abc import Sequence
from typing import NamedTuple

from kibitz.games.game import View

_MOST_SHOWN = 64
_LEAST_SHOWN = 19
_SURROUND = 3


class Window(NamedTuple):
    rows: range
    cols: range
    caption: str  # empty if it is the whole board


def window(view: View, marked: Sequence[tuple[int, int]] = ()) -> Window:
    """It holds every stone and marked cell if it can, and otherwise what is near the first mark or the last move."""
    height, width = view["rows"], view["cols"]
    if max(height, width) <= _MOST_SHOWN:
        return Window(range(height), range(width), "")
    cells = [*marked]
    for row, stones in enumerate(view["board"]):
        if stones.count(".") < width:
            cells += [(row, width - len(stones.lstrip("."))), (row, len(stones.rstrip(".")) - 1)]
    focus = marked[0] if marked else view["last_move"] or (height - 1, 0)
    rows, cols = zip(focus, *cells, strict=True)
    return Window(_stretch(rows, height), _stretch(cols, width), f"Part of a board of {height} by {width}")


def _stretch(wanted: Sequence[int], length: int) -> range:
    """Around all of `wanted`, or else the first."""
    low, high = min(wanted), max(wanted) + 1
    count = min(length, _MOST_SHOWN, max(_LEAST_SHOWN, high - low + 2 * _SURROUND))
    start = (low + high - count) // 2 if high - low <= count else wanted[0] - count // 2
    start = max(0, min(start, length - count))
    return range(start, start + count)
