"""The analyser for the mini-games."""

from collections.abc import Sequence

from kibitz.computer.analyser import Line, Recall
from kibitz.computer.budget import Budget
from kibitz.computer.mini.search import DECIDED, DEEPEST, WIN, Search
from kibitz.computer.ranking import centipawns, steadied
from kibitz.games import Game
from kibitz.games.mini import MiniGame
from kibitz.games.mini.rules import moves


def analyse_mini(game: Game, among: Sequence[str], count: int, budget: Budget, recall: Recall) -> list[Line]:
    assert isinstance(game, MiniGame)
    board, goal = game._board, game._goal
    candidates = [move for move in moves(board, goal) if not among or move.uci in among]
    search = Search(board, goal, budget)
    depth, best = steadied(search.rankings(candidates, count, DEEPEST), DECIDED)
    lines = []
    for move, score in best:
        if abs(score) > DECIDED:
            plies = WIN - abs(score)
            mate = (plies + 1) // 2 if score > 0 else -(plies // 2)
            lines.append(Line([each.uci for each in search.line(move, plies)], None, mate, depth, plies <= depth))
        else:
            lines.append(Line([each.uci for each in search.line(move, depth)], centipawns(score, 1), None, depth))
    return lines
