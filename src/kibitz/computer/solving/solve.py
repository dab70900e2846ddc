"""Hands a game to the solver that suits it."""

from dataclasses import dataclass
from functools import lru_cache

from kibitz.computer.arguments import as_game
from kibitz.computer.budget import UNLIMITED
from kibitz.computer.solving.best_result import best_result
from kibitz.games import Game
from kibitz.games.errors import GameOverError
from kibitz.games.line import LineGame


@dataclass(frozen=True, slots=True)
class Solution:
    """What best play gives: the winner hurries, and the loser holds out."""

    value: int  # 1, 0 or -1: the mover wins, draws or loses
    plies: int  # to the end of the game, which for a draw is a full board
    move: str


_solution = lru_cache(1024)(Solution)  # making a frozen one takes a tenth of a late position's time


def solve(game: Game, nodes: int | None = None) -> Solution:
    """The exact result of an unfinished two-seat line game, which is left as it was.

    Raises BudgetExceeded rather than guess, and ValueError for any other game.
    """
    if type(game) is not LineGame and not as_game(game)._follows(LineGame):
        raise ValueError("only line games can be solved, such as tictactoe and connect4")
    if game.seats != 2:
        raise ValueError(f"only games of two seats can be solved, and this has {game.seats}")
    if nodes is not None and not nodes >= 1:
        raise ValueError(f"nodes must be at least 1, not {nodes!r}")
    if game.outcome:
        raise GameOverError
    return _solution(*best_result(game, None if nodes is None else int(min(nodes, UNLIMITED)), _never))


def _never() -> bool:
    """Compiled code ignores Ctrl-C until it calls some Python code, however little."""
    return False
