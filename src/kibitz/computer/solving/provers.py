"""The two solvers behind one interface: proofs about a position, and about those that follow from it."""

from abc import ABC, abstractmethod
from functools import cache
from typing import cast, final

from kibitz.computer.analyser import Recall
from kibitz.computer.budget import Budget
from kibitz.computer.connect4 import book
from kibitz.computer.connect4.rack import STANDARD, Rack, fits
from kibitz.computer.connect4.solver import Solver
from kibitz.computer.connect4.transposition_table import TranspositionTable
from kibitz.computer.solving.any_board import AnyBoardSolver, Bounds, with_stone
from kibitz.computer.solving.errors import BudgetExceeded
from kibitz.computer.solving.windows import Windows
from kibitz.games import Game
from kibitz.games.game import View
from kibitz.games.line import LineGame
from kibitz.games.line.notation import cell_name


class Prover(ABC):
    """A move is a number, and a path is some moves from the game's position that do not end the game."""

    left: int  # empty cells

    @abstractmethod
    def moves(self) -> list[int]:
        """All the legal ones, likeliest first."""

    @abstractmethod
    def name(self, move: int) -> str: ...

    @abstractmethod
    def wins_at_once(self) -> list[int]: ...

    @abstractmethod
    def known_win(self, path: list[int]) -> int | None:
        """A winning move after the path, if a book has one."""

    @abstractmethod
    def is_known_lost(self) -> bool: ...

    @abstractmethod
    def test(self, path: list[int], budget: Budget, target: int) -> tuple[int, int]:
        """A `scores.Test` of the position after the path. What it proves is kept, even if it raises BudgetExceeded."""


def prover_for(game: Game, recall: Recall | None = None) -> Prover:
    """For an unfinished line game of two seats."""
    line = cast(LineGame, game)  # its rules are read directly, since a view takes as long as solving a late position
    rows, cols = line._grid.rows, line._grid.cols
    if line._gravity and line._k == 4 and not line._exact and fits(rows, cols):
        rack = STANDARD if rows == STANDARD.rows and cols == STANDARD.cols else _rack(rows, cols)
        return RackProver(rack, game.history, TranspositionTable() if recall is None else recall.of(TranspositionTable))
    return _AnyBoardProver(game.view(), game.turn)


@final
class RackProver(Prover):
    def __init__(self, rack: Rack, history: list[str], table: TranspositionTable) -> None:
        self.rack = rack
        self._played = [_column(move) for move in history]
        self._own, self._taken = rack.position(self._played)
        self._table = table
        self._solver: Solver | None = None
        self.left = rack.rows * rack.cols - len(history)

    def moves(self) -> list[int]:
        columns = self._columns(self.rack.playable(self._taken))
        return sorted(columns, key=lambda col: abs(2 * col + 1 - self.rack.cols))

    def name(self, move: int) -> str:
        return str(move + 1)

    def wins_at_once(self) -> list[int]:
        return self._columns(self.rack.playable(self._taken) & self.rack.threats(self._own, self._taken))

    def known_win(self, path: list[int]) -> int | None:
        own, taken = self.rack.position(path, self._own, self._taken)
        return book.winning_column(own, taken) if self.rack is STANDARD else None

    def is_known_lost(self) -> bool:
        if self.rack is not STANDARD or not self._played:
            return False
        own, taken = STANDARD.position(self._played[:-1])
        return book.winning_column(own, taken) == self._played[-1]

    def test(self, path: list[int], budget: Budget, target: int) -> tuple[int, int]:
        if self._solver is None or self._solver.budget is not budget:
            self._solver = Solver(self.rack, budget, self._table)
        own, taken = self.rack.position(path, self._own, self._taken)
        return self._solver.test(own, taken, target)

    def _columns(self, cells: int) -> list[int]:
        return [col for col in range(self.rack.cols) if cells & self.rack.column(col)]


@final
class _AnyBoardProver(Prover):
    def __init__(self, view: View, seat: int) -> None:
        self._view = view
        self._seat = seat
        self._bounds: Bounds = {}
        self._windows: Windows | None = None
        self.left = self._set_up().left

    def moves(self) -> list[int]:
        windows = self._set_up()
        return list(dict.fromkeys([*windows.candidates(self._seat), *windows.playable_cells()]))

    def name(self, move: int) -> str:
        row, col = self._set_up().grid.coordinates(move)
        return str(col + 1) if self._view["gravity"] else cell_name(row, col, self._view["rows"])

    def wins_at_once(self) -> list[int]:
        return list(self._set_up().winning_cells(self._seat))

    def known_win(self, path: list[int]) -> int | None:
        return None

    def is_known_lost(self) -> bool:
        return False

    def test(self, path: list[int], budget: Budget, target: int) -> tuple[int, int]:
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
    return Rack(rows, cols)


def _column(move: str) -> int:
    """Compiled, `ord` is many times quicker than `int`."""
    return ord(move[0]) - ord("1") if len(move) == 1 else int(move) - 1
