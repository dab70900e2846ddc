"""What level 8 asks of the solver, on the 7 by 6 board."""

from kibitz.computer.budget import Budget
from kibitz.computer.connect4.rack import STANDARD
from kibitz.computer.connect4.solver import Solver


def prove_win(own: int, taken: int, budget: Budget) -> int | None:
    """A winning column, not always the quickest, or None if there is none. Raises BudgetExceeded.

    A position and its mirror image take the same work, so the book need only be checked for one of them.
    """
    key = STANDARD.key(own, taken)
    if STANDARD.mirror(key) < key:
        column = prove_win(STANDARD.mirror(own), STANDARD.mirror(taken), budget)
        return None if column is None else STANDARD.cols - 1 - column
    score, column = Solver(STANDARD, budget).test(own, taken, 1)
    return column if score > 0 else None
