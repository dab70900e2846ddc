"""Choosing, analysing, reviewing and solving moves. docs/computer.md lists what is public."""

from kibitz.computer.analysis import Line, analyse
from kibitz.computer.choose import choose_move
from kibitz.computer.reviewing.report import Reason, Report, ReviewedMove
from kibitz.computer.reviewing.reviewer import review
from kibitz.computer.solving.errors import BudgetExceeded
from kibitz.computer.solving.solve import Solution, solve
from kibitz.computer.uci_client import UciEngine
from kibitz.computer.uci_process import EngineError

__all__ = [
    "BudgetExceeded",
    "EngineError",
    "Line",
    "Reason",
    "Report",
    "ReviewedMove",
    "Solution",
    "UciEngine",
    "analyse",
    "choose_move",
    "review",
    "solve",
]
