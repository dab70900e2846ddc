"""What every game's picture shares: the document, a board's frame, arrows and marked squares.

A picture has no ids, styles, scripts or links, so any number can share a page, under any content security policy.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from math import atan2, degrees, hypot
from reprlib import repr as brief
from typing import Protocol

from kibitz.games.game import Marks, View

CELL = 100  # a square's side, in the picture's units
Point = tuple[int, int]
# The middle of the square with that name, or None if the board has none.
Locator = Callable[[str], Point | None]

_COLOURS = {"G": "#15781b", "R": "#c4231a", "Y": "#e68f00", "B": "#1450c8"}
_SQUARE = "([a-z]{1,4}[0-9]{1,4}|[0-9]{1,4})"
_ARROW_MARK = re.compile(f"([GRYB]?){_SQUARE}(?:(?=[a-z]){_SQUARE}[qrbn]?)?")  # a move that names one square is a ring
_SQUARE_MARK = re.compile(f"([GRYB]?){_SQUARE}")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_MOST_LABELS = 26


class Picture(Protocol):
    """Draws a view as `Game.svg` promises."""

    def __call__(
        self, view: View, /, *, arrows: Marks, squares: Marks, flipped: bool, size: int | None, title: str | None
    ) -> str: ...


class Markup:
    """Arrows and marked squares, read from PGN's notation: a colour's initial, if not green, then the squares."""

    def __init__(self, arrows: Marks, squares: Marks) -> None:
        self._marks = [
            *_read(squares, _SQUARE_MARK, "a square, such as e4 or Re4"),
            *_read(arrows, _ARROW_MARK, "an arrow, such as e2e4 or Re2e4"),
        ]

    @property
    def squares(self) -> list[str]:
        return [name for _, *names in self._marks for name in names]

    def drawn(self, locate: Locator) -> str:
        shapes = []
        for colour, *names in self._marks:
            tail, head = (_located(name, locate) for name in (names[0], names[-1]))
            shapes.append(_ring(head, colour) if tail == head else _arrow(tail, head, colour))
        return "".join(shapes)


def framed(
    board: str, columns: Sequence[str], rows: Sequence[str], *, ground: str, ink: str, caption: str = ""
) -> tuple[str, int, int]:
    """A board whose top left corner is the origin, in a frame that names its lines, with the frame's size."""
    width, height = len(columns) * CELL, len(rows) * CELL
    span = max(len(columns), len(rows))
    letter = 12 + span * 2  # so that it reads alike at any span
    margin = round(letter * (1 + 0.6 * max(map(len, [" ", *rows]))))
    step = 1 if span <= _MOST_LABELS else 4
    below = height + margin // 2 + letter // 3
    labels = [(col * CELL + CELL // 2, below, columns[col]) for col in range(0, len(columns), step)]
    labels += [(-margin // 2, row * CELL + CELL // 2 + letter // 3, rows[row]) for row in range(0, len(rows), step)]
    labels.append((width // 2, -margin // 2 + letter // 3, caption))
    texts = "".join(f'<text x="{x}" y="{y}">{as_text(label)}</text>' for x, y, label in labels if label)
    width, height = width + 2 * margin, height + 2 * margin
    body = (
        f'<rect width="{width}" height="{height}" rx="{letter // 2}" fill="{ground}"/>'
        f'<g transform="translate({margin} {margin})">'
        f'<g font-family="sans-serif" font-size="{letter}" text-anchor="middle" fill="{ink}">{texts}</g>{board}</g>'
    )
    return body, width, height


def document(body: str, width: int, height: int, *, size: int, title: str, description: str) -> str:
    """`size` is the longer side, in pixels."""
    if isinstance(size, bool) or not isinstance(size, int) or size < 1:
        raise ValueError(f"size is a whole number of pixels, at least 1, not {brief(size)}")
    across, down = (max(1, round(side * size / max(width, height))) for side in (width, height))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{across}" height="{down}"'
        f' role="img" direction="ltr"><title>{as_text(title)}</title><desc>{as_text(description)}</desc>{body}</svg>'
    )


def text_picture(text: str, *, size: int | None, title: str) -> str:
    """For a game that has no picture of its own."""
    lines = text.splitlines() or [""]
    body = "".join(
        f'<text x="16" y="{30 + 22 * index}" xml:space="preserve">{as_text(line)}</text>'
        for index, line in enumerate(lines)
    )
    width, height = 32 + 10 * max(map(len, lines)), 28 + 22 * len(lines)
    body = (
        f'<rect width="{width}" height="{height}" rx="8" fill="#f6f1e4"/>'
        f'<g font-family="monospace" font-size="16" fill="#2e1f0e">{body}</g>'
    )
    size = max(width, height) if size is None else size
    return document(body, width, height, size=size, title=title, description=text)


def as_text(text: str) -> str:
    return escape(_NOT_IN_XML.sub("\ufffd", text))


def mark_texts(marks: object) -> list[str]:
    """Of None, one mark or several. A mark may be a move or a pair of squares, and one text may hold several."""
    if isinstance(marks, str):
        return marks.replace(",", " ").split()
    if not isinstance(marks, Iterable):
        return [] if marks is None else [str(marks)]
    texts = ["".join(map(str, mark)) if type(mark) in (tuple, list) else str(mark) for mark in marks]
    # A set has no order, and the same call should give the same result.
    return sorted(texts) if isinstance(marks, set | frozenset) else texts


def _read(marks: Marks, pattern: re.Pattern[str], wanted: str) -> Iterator[tuple[str, ...]]:
    """Each mark's colour and squares."""
    for mark in mark_texts(marks):
        match = pattern.fullmatch(mark)
        if not match:
            raise ValueError(f"cannot read {brief(mark)} as {wanted}: the colours are G, R, Y and B")
        yield _COLOURS[match[1] or "G"], *filter(None, match.groups()[1:])


def _located(name: str, locate: Locator) -> Point:
    point = locate(name)
    if point is None:
        raise ValueError(f"cannot mark {name}: the picture has no such square")
    return point


def _ring(middle: Point, colour: str) -> str:
    x, y = middle
    return (
        f'<circle class="mark" cx="{x}" cy="{y}" r="45" fill="none" stroke="{colour}" stroke-width="8" opacity=".85"/>'
    )


def _arrow(tail: Point, head: Point, colour: str) -> str:
    across, down = head[0] - tail[0], head[1] - tail[1]
    tip = round(hypot(across, down)) - 6
    return (
        f'<path class="arrow" transform="translate({tail[0]} {tail[1]}) rotate({degrees(atan2(down, across)):.2f})"'
        f' d="M24-8H{tip - 42}V-25L{tip} 0L{tip - 42} 25V8H24a8 8 0 0 1 0-16z" fill="{colour}" opacity=".8"/>'
    )
