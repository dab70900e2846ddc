"""Narrows level 8's choice on the 7 by 6 board to the moves that the book or the solver proves best."""

from contextlib import suppress
from functools import partial

from kibitz.computer.budget import Budget
from kibitz.computer.connect4 import book
from kibitz.computer.connect4.rack import STANDARD, count
from kibitz.computer.connect4.solver import Solver
from kibitz.computer.connect4.transposition_table import TranspositionTable
from kibitz.computer.sharing import part_of
from kibitz.computer.solving.errors import BudgetExceeded
from kibitz.computer.solving.scores import settle

# A brief try for the exact score, so that a near win is not put off; then a long one for any win. Each stops when this
# share of the whole budget is gone, and the rest is for looking ahead, should they fail.
_BRIEF_NODES = 50_000
_BRIEF_SHARE = 0.15
_LONG_SHARE = 0.75


def best_moves(own: int, taken: int, moves: list[int], budget: Budget, table: TranspositionTable) -> list[int]:
    """The one move that wins, or holds out longest; or those of `moves` that draw; or those that may."""
    if (column := book.winning_column(own, taken)) is not None:
        return [_move(taken, column)]
    with suppress(BudgetExceeded):
        score, column = _settle(own, taken, Solver(STANDARD, part_of(budget, _BRIEF_SHARE, _BRIEF_NODES), table))
        if score:
            return [_move(taken, column)]
    try:
        column = prove_win(own, taken, part_of(budget, _LONG_SHARE), table)
    except BudgetExceeded:
        return moves
    if column is not None:
        return [_move(taken, column)]
    return _defences(own, taken, moves, part_of(budget, _LONG_SHARE), table)


def prove_win(own: int, taken: int, budget: Budget, table: TranspositionTable | None = None) -> int | None:
    """A winning column, not always the quickest, or None if there is none. Raises BudgetExceeded.

    A position and its mirror image take the same work, so the book need only be checked for one of them.
    """
    key = STANDARD.key(own, taken)
    if STANDARD.mirror(key) < key:
        column = prove_win(STANDARD.mirror(own), STANDARD.mirror(taken), budget, table)
        return None if column is None else STANDARD.cols - 1 - column
    score, column = Solver(STANDARD, budget, table).test(own, taken, 1)
    return column if score > 0 else None


def _defences(own: int, taken: int, moves: list[int], budget: Budget, table: TranspositionTable) -> list[int]:
    solver, untested, draws = Solver(STANDARD, budget, table), moves.copy(), []
    with suppress(BudgetExceeded):
        for move in moves:
            if solver.test(own ^ taken, taken | move, 1)[0] <= 0:
                draws.append(move)
            untested.remove(move)
        if not draws:
            return [_move(taken, _settle(own, taken, solver)[1])]
    return draws or untested or moves


def _move(taken: int, column: int) -> int:
    return STANDARD.playable(taken) & STANDARD.column(column)


def _settle(own: int, taken: int, solver: Solver) -> tuple[int, int]:
    return settle(partial(solver.test, own, taken), count(STANDARD.cells ^ taken))
