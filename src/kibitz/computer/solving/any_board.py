"""Proves scores in any two-seat line game, by alpha-beta with a null window."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.budget import Budget
from kibitz.computer.solving.errors import BudgetExceeded
from kibitz.computer.solving.windows import Windows

Bounds = dict[int, tuple[int, int]]  # the least and the most that each position is proved to score

_DEEPEST: Final = 250  # keeps clear of Python's recursion limit
_TABLE_BYTES: Final = 200_000_000
_WORK_PER_NODE: Final = 16  # so that a node takes about as long here as in Connect Four


def with_stone(key: int, cell: i64, seat: i64) -> int:
    return key | 1 << int(2 * cell + seat)


@final
class AnyBoardSolver:
    """Keeps what it proves from one test to the next. One that has raised BudgetExceeded is of no more use."""

    def __init__(self, windows: Windows, seat: int, budget: Budget, bounds: Bounds | None = None) -> None:
        self._windows = windows
        self._seat: i64 = seat
        self._budget = budget
        self._left_at_root: i64 = windows.left
        self._bounds: Bounds = {} if bounds is None else bounds
        self._most_entries = _TABLE_BYTES // (160 + windows.size // 4)
        self._proving_cell: i64 = 0

    def test(self, target: i64, key: int = 0) -> tuple[int, int]:
        """A `scores.Test`, whose moves are cells. Solvers that share bounds tell their positions apart by `key`."""
        self._proving_cell = self._windows.playable_cells()[0]
        score = self._search(self._seat, key, target)
        return score, self._proving_cell

    def _search(self, seat: i64, key: int, target: i64) -> i64:
        """A bound on the score, on one side of `target`. `key` has a bit for each stone played since the root."""
        windows = self._windows
        left = windows.left
        if left == 0:
            return 0
        wins = windows.winning_cells(seat)
        if len(wins):
            self._proving_cell = wins[0]
            return (left + 1) >> 1
        blocks = windows.winning_cells(1 - seat)
        if len(blocks) > 1:
            self._proving_cell = blocks[0]
            return -(left >> 1)
        self._spend(windows.size)
        least, most = -windows.best_hope(1 - seat, False), windows.best_hope(seat, True)
        if key in self._bounds:
            known_least, known_most = self._bounds[key]
            least, most = max(least, i64(known_least)), min(most, i64(known_most))
        if most < target:
            return most
        if least >= target and left < self._left_at_root:  # the root must name a move
            return least
        if not len(blocks):
            self._spend(windows.size * windows.k)
        score = self._try_cells(blocks if len(blocks) else windows.candidates(seat), seat, key, target)
        if len(self._bounds) > self._most_entries:
            self._bounds.clear()
        self._bounds[key] = (score, most) if score >= target else (least, score)
        return score

    def _try_cells(self, cells: vec[i64], seat: i64, key: int, target: i64) -> i64:
        windows = self._windows
        if self._left_at_root - windows.left > _DEEPEST:
            raise BudgetExceeded(self._budget.spent)
        best = -windows.size
        for cell in cells:
            windows.place(cell, seat)
            score = -self._search(1 - seat, with_stone(key, cell, seat), 1 - target)
            windows.remove(cell, seat)
            if score >= target:
                self._proving_cell = cell
                return score
            best = max(best, score)
            self._spend(windows.size)
        return best

    def _spend(self, work: i64) -> None:
        spent = self._budget.spent
        if not self._budget.spend(1 + work // _WORK_PER_NODE):
            raise BudgetExceeded(spent)
