"""Whether a stone wins. Each rule touches only the lines through that stone."""

from typing import Protocol

from kibitz.games.line.grid import Grid


class WinRule(Protocol):
    def add(self, cell: int, seat: int) -> bool:
        """Note a stone just put on the grid, and say whether it wins."""

    def remove(self, cell: int, seat: int) -> None:
        """Forget a stone."""

    def copy_onto(self, grid: Grid) -> "WinRule":
        """The same rule, for a copy of its grid."""


class WholeLine:
    """For a square board won by a whole row, column or diagonal: a counter per seat and line, O(1)."""

    def __init__(self, grid: Grid, counts: list[list[int]]) -> None:
        self._grid = grid
        self._counts = counts

    @classmethod
    def empty(cls, grid: Grid, seats: int) -> WinRule:
        return cls(grid, [[0] * (2 * grid.rows + 2) for _ in range(seats)])

    def copy_onto(self, grid: Grid) -> WinRule:
        return WholeLine(grid, list(map(list.copy, self._counts)))

    def add(self, cell: int, seat: int) -> bool:
        counts, won = self._counts[seat], False
        for line in self._lines_through(cell):
            counts[line] += 1
            won |= counts[line] == self._grid.rows
        return won

    def remove(self, cell: int, seat: int) -> None:
        for line in self._lines_through(cell):
            self._counts[seat][line] -= 1

    def _lines_through(self, cell: int) -> list[int]:
        size = self._grid.rows
        row, col = self._grid.coordinates(cell)
        lines = [row, size + col]
        if row == col:
            lines.append(2 * size)
        if row + col == size - 1:
            lines.append(2 * size + 1)
        return lines


class RunOfK:
    """For any board: a look along the four directions, O(k)."""

    def __init__(self, grid: Grid, k: int, exact: bool) -> None:
        self._grid = grid
        self._k = k
        self._exact = exact

    def add(self, cell: int, seat: int) -> bool:
        return bool(winning_runs(self._grid, cell, self._k, self._exact))

    def remove(self, cell: int, seat: int) -> None:
        """The grid is this rule's only state."""

    def copy_onto(self, grid: Grid) -> WinRule:
        return RunOfK(grid, self._k, self._exact)


def winning_runs(grid: Grid, cell: int, k: int, exact: bool) -> list[range]:
    runs = [grid.run(cell, step, reach=k) for step in grid.steps]
    return [run for run in runs if (len(run) == k if exact else len(run) >= k)]
