"""The work of `solve`, compiled: a late position is searched in less time than a few lines of Python take."""

from collections.abc import Callable
from typing import Final

from kibitz.computer.budget import Budget
from kibitz.computer.connect4.rack import STANDARD
from kibitz.computer.solving.provers import RackProver, prover_for
from kibitz.computer.solving.scores import plies_to_end, settle
from kibitz.games import Game
from kibitz.games.chess import is_compiled

# Some seconds' work. Four in a row under gravity has no default limit on a board of up to 42 cells.
_DEFAULT_NODES: Final = 20_000_000 if is_compiled() else 500_000


def best_result(game: Game, nodes: int | None, interrupted: Callable[[], bool]) -> tuple[int, int, str]:
    """The fields of a Solution. Raises BudgetExceeded."""
    prover = prover_for(game)
    if nodes is None and not (
        isinstance(prover, RackProver) and prover.rack.rows * prover.rack.cols <= STANDARD.rows * STANDARD.cols
    ):
        nodes = _DEFAULT_NODES
    budget = Budget(nodes, None, interrupted)
    score, move = settle(lambda target: prover.test([], budget, target), prover.left, prover.known_win([]))
    return int(score > 0) - int(score < 0), plies_to_end(score, prover.left), prover.name(move)
