"""Choosing and solving moves. docs/computer.md lists what is public."""

from kibitz.computer.choose import choose_move
from kibitz.computer.solving.scores import BudgetExceeded
from kibitz.computer.solving.solve import Solution, solve

__all__ = ["BudgetExceeded", "Solution", "choose_move", "solve"]
