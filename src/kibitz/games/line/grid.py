"""The stones on a line game's board."""

from typing import Final

EMPTY: Final = ord(".")
_WALL: Final = ord("#")
_IS_EMPTY: Final = bytes(byte == EMPTY for byte in range(256))


def stone_of(seat: int) -> int:
    return ord("0") + seat


class Grid:
    """One byte a cell, row by row from the top, inside a wall so that no walk needs a bounds check."""

    def __init__(self, rows: int, cols: int, cells: bytearray | None = None) -> None:
        self.rows = rows
        self.cols = cols
        self.stride = cols + 1
        self.steps = (1, self.stride, self.stride + 1, self.stride - 1)
        self.cells = cells or self._empty_cells()

    def copy(self) -> "Grid":
        return Grid(self.rows, self.cols, self.cells.copy())

    def cell(self, row: int, col: int) -> int:
        return (row + 1) * self.stride + col + 1

    def coordinates(self, cell: int) -> tuple[int, int]:
        return divmod(cell - self.stride - 1, self.stride)

    def run(self, cell: int, step: int, reach: int) -> range:
        """The unbroken line of like stones through a cell, looking at most `reach` cells each way."""
        cells, stone = self.cells, self.cells[cell]
        first = last = cell
        while first > cell - reach * step and cells[first - step] == stone:
            first -= step
        while last < cell + reach * step and cells[last + step] == stone:
            last += step
        return range(first, last + 1, step)

    def vacancies(self) -> bytearray:
        """For each cell, row by row, 1 if it is empty and otherwise 0."""
        return self.cells.translate(_IS_EMPTY, delete=bytes([_WALL]))

    def lines(self) -> list[str]:
        return self.cells[self.cell(0, 0) : self.cell(self.rows - 1, self.cols)].decode().split(chr(_WALL))

    def _empty_cells(self) -> bytearray:
        wall = bytes([_WALL])
        margin = wall * (self.stride + 1)
        return bytearray(margin + (bytes([EMPTY]) * self.cols + wall) * self.rows + margin)
