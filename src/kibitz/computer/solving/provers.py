"""The two solvers behind one interface: proofs about a position, and about those that follow from it."""

from collections.abc import Sequence
from functools import cache
from typing import Protocol

from kibitz.computer.analyser import Recall
from kibitz.computer.budget import Budget
from kibitz.computer.connect4 import book
from kibitz.computer.connect4.rack import STANDARD, Rack, fits
from kibitz.computer.connect4.solver import Solver
from kibitz.computer.connect4.transposition_table import TranspositionTable
from kibitz.computer.solving.any_board import AnyBoardSolver, Bounds, with_stone
from kibitz.computer.solving.scores import BudgetExceeded
from kibitz.computer.solving.windows import Windows
from kibitz.games import Game
from kibitz.games.game import View
from kibitz.games.line.notation import cell_name


class Prover(Protocol):
    """A move is a number, and a path is some moves from the game's position that do not end the game."""

    left: int  # empty cells

    def moves(self) -> list[int]:
        """All the legal ones, likeliest first."""

    def name(self, move: int) -> str: ...

    def wins_at_once(self) -> list[int]: ...

    def known_win(self, path: Sequence[int]) -> int | None:
        """A winning move after the path, if a book has one."""

    def is_known_lost(self) -> bool: ...

    def test(self, path: Sequence[int], budget: Budget, target: int) -> tuple[int, int]:
        """A `scores.Test` of the position after the path. What it proves is kept, even if it raises BudgetExceeded."""


def prover_for(game: Game, recall: Recall) -> Prover:
    """For an unfinished line game of two seats."""
    view = game.view()
    if view["gravity"] and view["k"] == 4 and not view["exact"] and fits(view["rows"], view["cols"]):
        return RackProver(_rack(view["rows"], view["cols"]), game.history, recall.of(TranspositionTable))
    return _AnyBoardProver(view, game.turn)


class RackProver:
    def __init__(self, rack: Rack, history: list[str], table: TranspositionTable) -> None:
        self._rack = rack
        self._played = [int(move) - 1 for move in history]
        self._table = table
        self.left: int = rack.rows * rack.cols - len(history)

    def moves(self) -> list[int]:
        columns = self._columns(self._rack.playable(self._position([])[1]))
        return sorted(columns, key=lambda col: abs(2 * col + 1 - self._rack.cols))

    def name(self, move: int) -> str:
        return str(move + 1)

    def wins_at_once(self) -> list[int]:
        own, taken = self._position([])
        return self._columns(self._rack.playable(taken) & self._rack.threats(own, taken))

    def known_win(self, path: Sequence[int]) -> int | None:
        return book.winning_column(*self._position(path)) if self._rack is STANDARD else None

    def is_known_lost(self) -> bool:
        if self._rack is not STANDARD or not self._played:
            return False
        return book.winning_column(*STANDARD.position(self._played[:-1])) == self._played[-1]

    def test(self, path: Sequence[int], budget: Budget, target: int) -> tuple[int, int]:
        own, taken = self._position(path)
        return Solver(self._rack, budget, self._table).test(own, taken, target)

    def _position(self, path: Sequence[int]) -> tuple[int, int]:
        return self._rack.position([*self._played, *path])

    def _columns(self, cells: int) -> list[int]:
        return [col for col in range(self._rack.cols) if cells & self._rack.column(col)]


class _AnyBoardProver:
    def __init__(self, view: View, seat: int) -> None:
        self._view = view
        self._seat = seat
        self._bounds: Bounds = {}
        self._windows: Windows | None = None
        self.left: int = self._set_up().left

    def moves(self) -> list[int]:
        windows = self._set_up()
        return list(dict.fromkeys([*windows.candidates(self._seat), *windows.playable_cells()]))

    def name(self, move: int) -> str:
        row, col = self._set_up().grid.coordinates(move)
        return str(col + 1) if self._view["gravity"] else cell_name(row, col, self._view["rows"])

    def wins_at_once(self) -> list[int]:
        return list(self._set_up().winning_cells(self._seat))

    def known_win(self, path: Sequence[int]) -> int | None:
        return None

    def is_known_lost(self) -> bool:
        return False

    def test(self, path: Sequence[int], budget: Budget, target: int) -> tuple[int, int]:
        windows, key = self._set_up(), 0
        stones = [(cell, (self._seat + ply) % 2) for ply, cell in enumerate(path)]
        for cell, seat in stones:
            windows.place(cell, seat)
            key = with_stone(key, cell, seat)
        try:
            result = AnyBoardSolver(windows, (self._seat + len(path)) % 2, budget, self._bounds).test(target, key)
        except BudgetExceeded:
            self._windows = None  # the search's stones are still on it
            raise
        for cell, seat in stones:
            windows.remove(cell, seat)
        return result

    def _set_up(self) -> Windows:
        if self._windows is None:
            view = self._view
            self._windows = Windows(view["board"], view["k"], view["gravity"], view["exact"])
        return self._windows


@cache
def _rack(rows: int, cols: int) -> Rack:
    return STANDARD if (rows, cols) == (STANDARD.rows, STANDARD.cols) else Rack(rows, cols)
