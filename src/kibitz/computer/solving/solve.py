"""Hands a game to the solver that suits it."""

from dataclasses import dataclass
from functools import partial

from kibitz.computer.analyser import Recall
from kibitz.computer.arguments import as_game
from kibitz.computer.budget import UNLIMITED, Budget
from kibitz.computer.connect4.rack import STANDARD
from kibitz.computer.solving.provers import RackProver, prover_for
from kibitz.computer.solving.scores import plies_to_end, settle
from kibitz.games import Game
from kibitz.games.chess import is_compiled
from kibitz.games.errors import GameOverError
from kibitz.games.line import LineGame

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
    if not as_game(game)._follows(LineGame):
        raise ValueError("only line games can be solved, such as tictactoe and connect4")
    if game.seats != 2:
        raise ValueError(f"only games of two seats can be solved, and this has {game.seats}")
    if nodes is not None and not nodes >= 1:
        raise ValueError(f"nodes must be at least 1, not {nodes!r}")
    if game.outcome:
        raise GameOverError
    prover = prover_for(game, Recall())
    if nodes is None and not (
        isinstance(prover, RackProver) and prover.left + game.ply <= STANDARD.rows * STANDARD.cols
    ):
        nodes = DEFAULT_NODES
    score, move = settle(partial(prover.test, [], _budget(nodes)), prover.left, prover.known_win([]))
    return Solution((score > 0) - (score < 0), plies_to_end(score, prover.left), prover.name(move))


def _budget(nodes: int | None) -> Budget:
    # Compiled code ignores Ctrl-C until it calls some Python code, however little.
    return Budget(None if nodes is None else int(min(nodes, UNLIMITED)), interrupted=lambda: False)
