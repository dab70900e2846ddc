"""Every line game, as one class with parameters."""

from itertools import compress

from kibitz.games.errors import IllegalMoveError, InvalidValueError, require_within
from kibitz.games.game import Game, View
from kibitz.games.line.grid import EMPTY, Grid, stone_of
from kibitz.games.line.notation import cell_name, cell_names, read_cell, read_column
from kibitz.games.line.win_rules import RunOfK, WholeLine, WinRule, winning_runs
from kibitz.games.outcome import Outcome, Reason

MAX_SIDE = 1000
MAX_SEATS = 6


class LineGame(Game):
    """Seats take turns to place a stone; `k` in a row wins, or with `exact`, `k` and no more."""

    def __init__(
        self, *, rows: int, cols: int, k: int, seats: int = 2, gravity: bool = False, exact: bool = False
    ) -> None:
        require_within("rows", rows, 1, MAX_SIDE)
        require_within("cols", cols, 1, MAX_SIDE)
        require_within("seats", seats, 2, MAX_SEATS)
        if not 2 <= k <= max(rows, cols):
            raise InvalidValueError(
                "{option} must be at least 2 and fit on a board of {rows} by {cols}, not {value}",
                key="line_does_not_fit",
                option="k",
                rows=rows,
                cols=cols,
                value=k,
            )
        super().__init__(seats)
        self._k = k
        self._gravity = gravity
        self._exact = exact
        self._grid = Grid(rows, cols)
        self._heights = [0] * cols
        self._placed: list[int] = []
        self._won: list[bool] = []  # whether each stone made a line
        self._rule: WinRule = WholeLine.empty(self._grid, seats) if rows == cols == k else RunOfK(self._grid, k, exact)

    @property
    def span(self) -> int:
        return max(self._grid.rows, self._grid.cols)

    def place(self, row: int, col: int) -> Outcome | None:
        """Play on a cell, counted from 0 at the top left. With gravity, it must be where a stone lands."""
        self._require_unfinished()
        grid = self._grid
        if not (0 <= row < grid.rows and 0 <= col < grid.cols):
            raise IllegalMoveError(f"row {row}, column {col} is off the board, which is {grid.rows} by {grid.cols}")
        if grid.cells[grid.cell(row, col)] != EMPTY:
            raise IllegalMoveError(f"row {row}, column {col} is taken")
        if self._gravity and row != self._landing_row(col):
            raise IllegalMoveError(f"a stone in column {col} falls to row {self._landing_row(col)}")
        return self.play(self._name(row, col))

    def _quick_copies(self) -> dict[str, object]:
        grid = self._grid.copy()
        return super()._quick_copies() | {
            "_k": self._k,
            "_gravity": self._gravity,
            "_exact": self._exact,
            "_grid": grid,
            "_heights": self._heights.copy(),
            "_placed": self._placed.copy(),
            "_won": self._won.copy(),
            "_rule": self._rule.copy_onto(grid),
        }

    def _legal_moves(self) -> list[str]:
        rows, cols = self._grid.rows, self._grid.cols
        if self._gravity:
            return [str(col) for col, height in enumerate(self._heights, 1) if height < rows]
        return list(compress(cell_names(rows, cols), self._grid.vacancies()))

    def _push(self, move: str) -> str:
        row, col = self._read(move)
        cell = self._grid.cell(row, col)
        self._grid.cells[cell] = stone_of(self._turn)
        self._heights[col] += 1
        self._placed.append(cell)
        self._won.append(self._rule.add(cell, self._turn))
        return self._name(row, col)

    def _pop(self) -> None:
        cell = self._placed.pop()
        self._won.pop()
        self._rule.remove(cell, self._turn)
        self._heights[self._grid.coordinates(cell)[1]] -= 1
        self._grid.cells[cell] = EMPTY

    def _judge(self) -> Outcome | None:
        if self._won[-1]:
            return Outcome(self._movers[-1], Reason.LINE)
        if len(self._placed) == self._grid.rows * self._grid.cols:
            return Outcome(None, Reason.BOARD_FULL)
        return None

    def _view(self, ply: int) -> View:
        grid = self._grid
        if ply < len(self._placed):
            grid = Grid(grid.rows, grid.cols)
            for cell in self._placed[:ply]:
                grid.cells[cell] = self._grid.cells[cell]
        last = self._placed[ply - 1] if ply else None
        runs = winning_runs(grid, last, self._k, self._exact) if last is not None and self._won[ply - 1] else []
        return {
            "rows": grid.rows,
            "cols": grid.cols,
            "k": self._k,
            "gravity": self._gravity,
            "exact": self._exact,
            "board": grid.lines(),
            "last_move": None if last is None else list(grid.coordinates(last)),
            "line": [list(grid.coordinates(cell)) for cell in sorted(set().union(*runs))] if runs else [],
        }

    def _read(self, move: str) -> tuple[int, int]:
        """The free cell that a move puts a stone on."""
        if not self._gravity:
            row, col = read_cell(move, self._grid.rows)
            self._require_free(row, col, move)
            return row, col
        col = read_column(move)
        if not 0 <= col < self._grid.cols:
            raise IllegalMoveError(
                "there is no column {column}: they run from 1 to {cols}",
                key="no_such_column",
                column=col + 1,
                cols=self._grid.cols,
            )
        if self._landing_row(col) < 0:
            raise IllegalMoveError("column {column} is full", key="column_full", column=col + 1)
        return self._landing_row(col), col

    def _require_free(self, row: int, col: int, move: str) -> None:
        grid = self._grid
        if not (0 <= row < grid.rows and 0 <= col < grid.cols):
            raise IllegalMoveError(
                "{cell} is off the board, which is {rows} by {cols}",
                key="cell_off_board",
                cell=move.strip(),
                rows=grid.rows,
                cols=grid.cols,
            )
        if grid.cells[grid.cell(row, col)] != EMPTY:
            raise IllegalMoveError("{cell} is taken", key="cell_taken", cell=move.strip())

    def _landing_row(self, col: int) -> int:
        return self._grid.rows - 1 - self._heights[col]

    def _name(self, row: int, col: int) -> str:
        return str(col + 1) if self._gravity else cell_name(row, col, self._grid.rows)
