"""The strategy for line games, which hands Connect Four's board to its own opponent."""

from random import Random

from kibitz.computer.analyser import Recall
from kibitz.computer.budget import Budget
from kibitz.computer.connect4 import strategy as connect4
from kibitz.computer.line.levels import play_line
from kibitz.games import Game


def play(game: Game, level: int, budget: Budget, rng: Random, recall: Recall) -> str:
    if connect4.suits(game):
        return connect4.play(game, level, budget, rng, recall)
    return play_line(game, level, budget, rng)
