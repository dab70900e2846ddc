"""The strategy for the mini-games. Lower levels look less far, and sometimes do not look."""

from random import Random
from typing import NamedTuple

from kibitz.computer.analyser import Recall
from kibitz.computer.budget import UNLIMITED, Budget
from kibitz.computer.mini.search import DEEPEST, WIN, Search
from kibitz.games import Game
from kibitz.games.mini import MiniGame
from kibitz.games.mini.rules import crosses, moves


class _Level(NamedTuple):
    depth: int
    nodes: int
    carelessness: float  # the share of its moves that it makes at random


_LEVELS = {
    1: _Level(1, 10_000, 1),
    2: _Level(1, 10_000, 0.55),
    3: _Level(1, 10_000, 0.3),
    4: _Level(2, 20_000, 0.15),
    5: _Level(3, 40_000, 0.06),
    6: _Level(4, 80_000, 0),
    7: _Level(6, 250_000, 0),
    8: _Level(DEEPEST, UNLIMITED, 0),
}


def play_mini(game: Game, level: int, budget: Budget, rng: Random, recall: Recall) -> str:
    assert isinstance(game, MiniGame)
    board, goal = game._board, game._goal
    depth, nodes, carelessness = _LEVELS[level]
    legal = moves(board, goal)
    rng.shuffle(legal)
    if len(legal) == 1 or rng.random() < carelessness:
        return next((move for move in legal if crosses(move, board.turn, goal)), legal[0]).uci
    budget.cap(nodes)
    for searched, best in Search(board, goal, budget).rankings(legal, 1, depth):
        move, score = best[0]
        # A win found beyond the depth may not be the quickest, and to keep choosing such wins may never end the game.
        if WIN - abs(score) <= searched + 1:
            break
    return move.uci
