"""Finds wins and the scene of play on a board of any size, by searching it as text."""

import re
from collections.abc import Iterator

from kibitz.games.game import View
from kibitz.games.line.notation import cell_name

FREE = "."
WALL = "#"

Point = tuple[int, int]
Line = tuple[int, int, str]  # the first index, the step and the stones


class Diagram:
    def __init__(self, view: View) -> None:
        self.k: int = view["k"]
        self.gravity: bool = view["gravity"]
        self.exact: bool = view["exact"]
        self._rows: list[str] = view["board"]
        stride = len(self._rows[0]) + 1
        self._stride: int = stride
        self._text = text = WALL.join(self._rows)
        row, col = view["last_move"] or (view["rows"] // 2, view["cols"] // 2)
        self._last: int = row * stride + col
        self._lines: list[Line] = [(row * stride, 1, stones) for row, stones in enumerate(self._rows)]
        for step in (stride - 1, stride, stride + 1):  # walls part the diagonals that share a slice
            self._lines += [(first, step, text[first::step]) for first in range(step)]

    def move(self, point: Point) -> str:
        row, col = point
        return str(col + 1) if self.gravity else cell_name(row, col, len(self._rows))

    def wins(self, seat: int) -> Iterator[Point]:
        """Where the seat would win if it were to move."""
        stone = str(seat)
        half = stone * (self.k // 2)  # a winning cell has at least this on one side
        runs = re.compile(f"{half}{stone}*")
        for first, step, stones in self._lines_holding(half):
            for run in runs.finditer(stones):
                for gap in (run.start() - 1, run.end()):
                    if 0 <= gap < len(stones) and self._is_playable(first + gap * step):
                        length = len(stones) - len(stones[:gap].rstrip(stone)) - len(stones[gap + 1 :].lstrip(stone))
                        if length == self.k or (length > self.k and not self.exact):
                            yield divmod(first + gap * step, self._stride)

    def focus(self, seats: list[int]) -> Point:
        """A playable cell where the action is: by a run that is about to be unstoppable, or else by the last move."""
        for seat in seats if self.k > 3 and not self.gravity else ():
            run = str(seat) * (self.k - 2)
            for first, step, stones in self._lines_holding(run):
                if (at := max(stones.find(FREE + run + 2 * FREE), stones.find(2 * FREE + run + FREE))) >= 0:
                    return divmod(first + at * step, self._stride)
        around = (self._text.find(FREE, self._last), self._text.rfind(FREE, 0, self._last))
        index = min((index for index in around if index >= 0), key=lambda index: abs(index - self._last))
        while not self._is_playable(index):
            index += self._stride
        return divmod(index, self._stride)

    def region(self, centre: Point, side: int) -> tuple[Point, list[str]]:
        """The top left corner and the rows of at most `side` by `side` cells around a point."""
        top = max(0, min(centre[0] - side // 2, len(self._rows) - side))
        left = max(0, min(centre[1] - side // 2, len(self._rows[0]) - side))
        rows = [row[left : left + side] for row in self._rows[top : top + side]]
        if self.gravity and top + side < len(self._rows):  # wall off the columns that a stone would fall out of
            floor = self._rows[top + side][left:]
            rows = ["".join(WALL if floor[col] == FREE else stone for col, stone in enumerate(row)) for row in rows]
        return (top, left), rows

    def _lines_holding(self, run: str) -> list[Line]:
        """Looking for one stone first is far quicker on a large, empty board."""
        stone = run[0]
        return [line for line in self._lines if stone in line[2] and run in line[2]]

    def _is_playable(self, index: int) -> bool:
        below = index + self._stride
        return self._text[index] == FREE and not (self.gravity and self._text[below : below + 1] == FREE)
