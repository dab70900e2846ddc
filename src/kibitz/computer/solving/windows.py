"""A two-seat line game's board, seen as windows: the runs of k cells in which it could be won."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kibitz.games.line.grid import EMPTY, Grid, stone_of

_EMPTY: Final = 2
_WALL: Final = 3
_CERTAIN: Final[i64] = 1 << 30


def _chance(missing: i64) -> i64:
    """Of filling a window by tossing a coin for each missing stone, rounded up."""
    return _CERTAIN >> min(missing, i64(30))


@final
class Windows:
    """Cells are numbered as in a Grid. A window's number is four times its first cell, plus its direction."""

    def __init__(self, board: list[str], k: int, gravity: bool, exact: bool) -> None:
        self.grid = grid = Grid(len(board), len(board[0]))
        self.k: i64 = k
        self.size: i64 = len(grid.cells)
        self.left: i64 = grid.rows * grid.cols
        self._gravity = gravity
        self._exact = exact
        self._stride: i64 = grid.stride
        self._steps = vec[i64](grid.steps)
        self._cells = vec[i64]([_EMPTY if stone == EMPTY else _WALL for stone in grid.cells])
        self._stones = vec[i64]([0] * (8 * self.size))  # for each window, each seat's
        self._windows = self._all_windows()
        for row, line in enumerate(board):
            for col, stone in enumerate(line.encode()):
                if stone != EMPTY:
                    self.place(grid.cell(row, col), stone - stone_of(0))

    def place(self, cell: i64, seat: i64) -> None:
        self._cells[cell] = seat
        self._tally(cell, seat, 1)

    def remove(self, cell: i64, seat: i64) -> None:
        self._cells[cell] = _EMPTY
        self._tally(cell, seat, -1)

    def playable_cells(self) -> vec[i64]:
        return vec[i64]([cell for cell in range(self.size) if self._is_playable(cell)])

    def winning_cells(self, seat: i64) -> vec[i64]:
        found = vec[i64]()
        for window in self._windows:
            if self._stones[2 * window + seat] == self.k - 1 and self._is_open(window, seat):
                cell = window >> 2
                while self._cells[cell] != _EMPTY:
                    cell += self._steps[window & 3]
                if self._is_playable(cell) and cell not in found:
                    found = append(found, cell)
        return found

    def best_hope(self, seat: i64, is_to_move: bool) -> i64:
        """A score that this seat cannot exceed, given that if it is to move it has no win at once."""
        fewest_missing, chances = self.size, i64(0)
        for window in self._windows:
            if self._is_open(window, seat):
                missing = self.k - self._stones[2 * window + seat]
                fewest_missing = min(fewest_missing, missing)
                chances += _chance(missing)
        turns = self.left >> 1
        if is_to_move:
            turns, chances, fewest_missing = (self.left + 1) >> 1, 2 * chances, max(fewest_missing, i64(2))
        # Erdős and Selfridge: an opponent free to play anywhere can block all windows whose chances sum to less than 1.
        if chances < _CERTAIN and not self._gravity:
            return 0
        return max(turns + 1 - fewest_missing, i64(0))

    def candidates(self, seat: i64) -> vec[i64]:
        """The cells worth playing, likeliest first."""
        worth = vec[i64]([0] * self.size)
        for window in self._windows:
            gain: i64 = 0
            if self._is_open(window, seat):
                gain += _chance(self.k - self._stones[2 * window + seat])
            if self._is_open(window, 1 - seat):
                gain += _chance(self.k - self._stones[2 * window + 1 - seat])
            if gain:
                for i in range(self.k):
                    worth[(window >> 2) + i * self._steps[window & 3]] += gain
        ranked = sorted([cell - worth[cell] * self.size for cell in self.playable_cells()])
        cells = vec[i64]([rank % self.size for rank in ranked])
        if self._gravity or self._exact or not worth[cells[0]]:
            return cells
        # Here a stone never harms its owner, so a cell in no open window is no better than any other.
        return vec[i64]([cell for cell in cells if worth[cell]])

    def _all_windows(self) -> vec[i64]:
        windows = vec[i64]()
        for direction in range(i64(4)):
            step = self._steps[direction]
            room = vec[i64]([0] * self.size)
            for cell in range(self.size - 1, -1, -1):
                if self._cells[cell] != _WALL:
                    room[cell] = room[cell + step] + 1
                    if room[cell] >= self.k:
                        windows = append(windows, 4 * cell + direction)
        return windows

    def _tally(self, cell: i64, seat: i64, change: i64) -> None:
        self.left -= change
        for direction in range(i64(4)):
            first = cell
            for _ in range(self.k):
                if self._cells[first] == _WALL:
                    break
                self._stones[8 * first + 2 * direction + seat] += change
                first -= self._steps[direction]

    def _is_playable(self, cell: i64) -> bool:
        return self._cells[cell] == _EMPTY and not (self._gravity and self._cells[cell + self._stride] == _EMPTY)

    def _is_open(self, window: i64, seat: i64) -> bool:
        """Whether filling it could still win for this seat."""
        if self._stones[2 * window + 1 - seat]:
            return False
        if not self._exact:
            return True
        first, step = window >> 2, self._steps[window & 3]
        return self._cells[first - step] != seat and self._cells[first + self.k * step] != seat
