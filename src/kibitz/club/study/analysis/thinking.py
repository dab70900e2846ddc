"""A worker's part in an analysis: the lines, with their notation."""

from copy import copy
from dataclasses import dataclass

from kibitz.club.engine.analysts import with_engine
from kibitz.computer.analyser import Line
from kibitz.computer.analysis import analyse_within
from kibitz.computer.budget import Budget
from kibitz.computer.reviewing.scoring import chance_of
from kibitz.computer.uci_client import UciEngine
from kibitz.games import Game

_LONGEST_UCI_S = 1.0  # it cannot be hurried, and a hint may be waiting


@dataclass(frozen=True, slots=True)
class AnalysedLine:
    """Scores are the mover's, and so is `chance`, of winning, from 0 to 100."""

    moves: list[str]
    notation: list[str]
    score_cp: int | None
    mate: int | None
    chance: float
    depth: int
    exact: bool


def think(uci_path: str | None, game: Game, count: int, seconds: float, budget: Budget) -> list[AnalysedLine]:
    def search(engine: UciEngine | None) -> list[Line]:
        if engine:
            return engine.analyse(game, count, min(seconds, _LONGEST_UCI_S))
        was_spent_on_a_failure = uci_path and budget.share_used() > 0.5
        return analyse_within(game, count, Budget(seconds=seconds) if was_spent_on_a_failure else budget)

    return [_written(game, line) for line in with_engine(uci_path, search)]


def _written(game: Game, line: Line) -> AnalysedLine:
    after = copy(game)
    for move in line.moves:
        after.replay(move)
    notation = after.history[game.ply :]
    return AnalysedLine(
        line.moves, notation, line.score_cp, line.mate, round(chance_of(line), 1), line.depth, line.exact
    )
