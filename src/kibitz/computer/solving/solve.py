"""Hands a game to the solver that suits it."""

from dataclasses import dataclass
from functools import cache, partial

from kibitz.computer.budget import UNLIMITED, Budget
from kibitz.computer.connect4 import book
from kibitz.computer.connect4.rack import STANDARD, Rack, fits
from kibitz.computer.connect4.solver import Solver
from kibitz.computer.solving.any_board import AnyBoardSolver
from kibitz.computer.solving.scores import plies_to_end, settle
from kibitz.computer.solving.windows import Windows
from kibitz.games import Game
from kibitz.games.chess import is_compiled
from kibitz.games.errors import GameOverError
from kibitz.games.game import View
from kibitz.games.line import LineGame
from kibitz.games.line.notation import cell_name

# Some seconds' work. Four in a row under gravity has no default limit on a board of up to 42 cells.
DEFAULT_NODES = 20_000_000 if is_compiled() else 500_000


@dataclass(frozen=True, slots=True)
class Solution:
    """What best play gives: the winner hurries, and the loser holds out."""

    value: int  # 1, 0 or -1: the mover wins, draws or loses
    plies: int  # to the end of the game, which for a draw is a full board
    move: str


def solve(game: Game, nodes: int | None = None) -> Solution:
    """The exact result of an unfinished two-seat line game, which is left as it was.

    Raises BudgetExceeded rather than guess, and ValueError for any other game.
    """
    if not game._follows(LineGame):
        raise ValueError("only line games can be solved, such as tictactoe and connect4")
    if game.seats != 2:
        raise ValueError(f"only games of two seats can be solved, and this has {game.seats}")
    if nodes is not None and not nodes >= 1:
        raise ValueError(f"nodes must be at least 1, not {nodes!r}")
    if game.outcome:
        raise GameOverError
    view = game.view()
    left = view["rows"] * view["cols"] - game.ply
    if view["gravity"] and view["k"] == 4 and not view["exact"] and fits(view["rows"], view["cols"]):
        score, move = _on_a_rack(_rack(view["rows"], view["cols"]), game.history, left, nodes)
    else:
        score, move = _on_any_board(view, game.turn, left, nodes)
    return Solution((score > 0) - (score < 0), plies_to_end(score, left), move)


def _on_a_rack(rack: Rack, history: list[str], left: int, nodes: int | None) -> tuple[int, str]:
    if nodes is None and rack.rows * rack.cols > STANDARD.rows * STANDARD.cols:
        nodes = DEFAULT_NODES
    own, taken = rack.position([int(move) - 1 for move in history])
    known = book.winning_column(own, taken) if rack is STANDARD else None
    score, column = settle(partial(Solver(rack, _budget(nodes)).test, own, taken), left, known)
    return score, str(column + 1)


def _on_any_board(view: View, seat: int, left: int, nodes: int | None) -> tuple[int, str]:
    windows = Windows(view["board"], view["k"], view["gravity"], view["exact"])
    score, cell = settle(AnyBoardSolver(windows, seat, _budget(nodes or DEFAULT_NODES)).test, left)
    row, col = windows.grid.coordinates(cell)
    return score, str(col + 1) if view["gravity"] else cell_name(row, col, view["rows"])


@cache
def _rack(rows: int, cols: int) -> Rack:
    return STANDARD if (rows, cols) == (STANDARD.rows, STANDARD.cols) else Rack(rows, cols)


def _budget(nodes: int | None) -> Budget:
    # Compiled code ignores Ctrl-C until it calls some Python code, however little.
    return Budget(None if nodes is None else int(min(nodes, UNLIMITED)), interrupted=lambda: False)
