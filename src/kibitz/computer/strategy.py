"""The interface of a strategy, which chooses a move in one kind of game, and the levels that it plays at."""

from random import Random
from typing import Protocol

from kibitz.computer.analyser import Recall
from kibitz.computer.budget import Budget
from kibitz.games import Game

LEVELS = range(1, 9)


class Strategy(Protocol):
    def __call__(self, game: Game, level: int, budget: Budget, rng: Random, recall: Recall, /) -> str:
        """One of an unfinished game's `legal_moves`, however small the budget. The game is left as it was.

        The choice depends on the arguments alone: what is learnt for the game's next move is kept in `recall`.
        """
