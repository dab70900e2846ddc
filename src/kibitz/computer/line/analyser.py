"""The analyser for line games: it proves what it can, and estimates the rest."""

from collections.abc import Sequence
from dataclasses import replace

from kibitz.computer.analyser import Line, Recall
from kibitz.computer.budget import Budget
from kibitz.computer.connect4 import estimates as connect4
from kibitz.computer.connect4.strategy import suits
from kibitz.computer.line.board import MAX_SIDE
from kibitz.computer.line.estimates import estimate
from kibitz.computer.sharing import part_of
from kibitz.computer.solving.provers import Prover, prover_for
from kibitz.computer.solving.scores import plies_to_end
from kibitz.computer.solving.verdicts import Verdict, best_play, verdicts
from kibitz.games import Game

# By the empty cells: with so few it is solved whatever the budget, and with so many only a near end can be proved.
_FEW_CELLS = 9
_MANY_CELLS = 43
_PROVING_SHARE = 0.8
_PROVING_SHARE_OF_MANY = 0.2
_LOST_MOVES = 7  # how many to tell apart by their looks, when there is nothing better


def analyse_line(game: Game, among: Sequence[str], count: int, budget: Budget, recall: Recall) -> list[Line]:
    if game.seats != 2 or game.span > MAX_SIDE:
        return estimate(game, among, count, budget)
    prover = prover_for(game, recall)
    if prover.left <= _FEW_CELLS:
        budget = Budget()
    share = _PROVING_SHARE if prover.left < _MANY_CELLS else _PROVING_SHARE_OF_MANY
    moves = [move for move in prover.moves() if not among or prover.name(move) in among]
    found = verdicts(prover, moves, count, part_of(budget, share))
    is_solved = all(verdict.is_exact for verdict in found[:count])
    exact = [verdict for verdict in found if verdict.is_exact][:count]
    following = budget if is_solved else part_of(budget, share + 0.05)
    lines = [_proved(prover, verdict, following) for verdict in exact]
    if is_solved:
        return lines
    return lines + _estimated(game, prover, [verdict for verdict in found if not verdict.is_exact], count, budget)


def _proved(prover: Prover, verdict: Verdict, budget: Budget) -> Line:
    moves, mate = [prover.name(move) for move in best_play(prover, verdict, budget)], verdict.mate(prover.left)
    return Line(moves, None if mate else 0, mate, plies_to_end(verdict.least, prover.left), exact=True)


def _estimated(game: Game, prover: Prover, unsettled: list[Verdict], count: int, budget: Budget) -> list[Line]:
    """`unsettled` is in order of hope."""
    hopeful = [verdict for verdict in unsettled if verdict.most >= 0]
    if len(hopeful) < count:
        hopeful = unsettled[: max(count, _LOST_MOVES)]
        count = len(hopeful)
    by_name = {prover.name(verdict.move): verdict for verdict in hopeful}
    guesses = (connect4.estimate if suits(game) else estimate)(game, list(by_name), count, budget)
    lines = {line.moves[0]: line for line in guesses}
    for name, verdict in by_name.items():
        if verdict.least > 0:
            lines.setdefault(name, Line([name], 0, None))
    return [_within(by_name[name], line, prover.left) for name, line in lines.items()]


def _within(verdict: Verdict, line: Line, left: int) -> Line:
    """An estimate, corrected by what has been proved."""
    if line.score_cp is None:
        return line
    if mate := verdict.mate(left):
        return replace(line, score_cp=None, mate=mate)
    if (verdict.least == 0 and line.score_cp < 0) or (verdict.most == 0 and line.score_cp > 0):
        return replace(line, score_cp=0)
    return line
