"""Why a move in a line game was a fault."""

from copy import copy

from kibitz.computer.analyser import Line
from kibitz.computer.reviewing.reasons import explain_any, reason
from kibitz.computer.reviewing.report import Reason
from kibitz.games import Game


def explain_line(game: Game, best: Line, played: Line) -> Reason | None:
    if _winner(game, best.moves[:1]) == game.turn:
        return reason("missed_line")
    one_round = played.moves[: len(game.active_seats)]
    if _winner(game, one_round) not in (None, game.turn):
        was_there = one_round[-1] == best.moves[0] != played.moves[0]
        return reason("missed_block" if was_there else "allows_line")
    return explain_any(game, best, played)


def _winner(game: Game, moves: list[str]) -> int | None:
    trial = copy(game)
    for move in moves:
        trial.play(move)
    return trial.outcome.winner if trial.outcome else None
