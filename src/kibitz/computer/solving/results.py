"""Proves who wins, without how soon, which takes a fraction of the work."""

from kibitz.computer.analyser import Line, Recall
from kibitz.computer.budget import Budget
from kibitz.computer.solving.errors import BudgetExceeded
from kibitz.computer.solving.provers import prover_for
from kibitz.computer.solving.verdicts import Verdict
from kibitz.games import Game
from kibitz.games.line import LineGame

_MOST_SPAN = 12
_MOST_EMPTY_CELLS = 48


def is_solvable(game: Game) -> bool:
    return game._follows(LineGame) and game.seats == 2


def result_of(game: Game, guess: Line, budget: Budget, recall: Recall) -> Line | None:
    """A best move with its result, or None if the budget does not reach it. In a lost position the guess's will do."""
    if game.span > _MOST_SPAN or (prover := prover_for(game, recall)).left > _MOST_EMPTY_CELLS:
        return None
    try:
        bound, move = prover.test([], budget, 1)
        if bound == 0:
            bound, move = prover.test([], budget, 0)
    except BudgetExceeded:
        return None
    mate = Verdict(move, bound, bound).mate(prover.left)
    return Line(guess.moves[:1] if bound < 0 else [prover.name(move)], None if mate else 0, mate, exact=not mate)
