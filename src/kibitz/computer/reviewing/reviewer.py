"""Reviews a game in short steps: a glance at every position, then deeper looks where a judgement is in doubt."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from math import ceil
from statistics import fmean
from typing import TYPE_CHECKING

from kibitz.computer.analyser import Line, Recall
from kibitz.computer.analysis import analyse, analyse_within
from kibitz.computer.arguments import as_game, budget_of, descriptor_of
from kibitz.computer.budget import UNLIMITED, Budget
from kibitz.computer.reviewing.findings import Finding, doubts, first_seats_chances, is_proved, weighed, with_hindsight
from kibitz.computer.reviewing.reasons import explain
from kibitz.computer.reviewing.report import Report, ReviewedMove
from kibitz.computer.reviewing.scoring import accuracy_of, judgement_of, points_lost
from kibitz.computer.solving.results import is_solvable, result_of
from kibitz.computer.spelling import spelt
from kibitz.games import Game

if TYPE_CHECKING:
    from kibitz.computer.uci_client import UciEngine

_NODES_A_POSITION = 140_000
_NODES_A_GAME = 5_500_000
_NODES_A_STEP = 300_000
_BRIEF_STEPS = 74  # in a whole review, so that each adds 0.01 to its `share_done`
_GROWTH = 4  # how many times the nodes of one look at a position the next has
_MOST_LOOKS = 3
_CLEAR_LEAD_CP = 700  # from which a lead is not stretched
_SOLVER_SPEED = 5  # how many of its nodes count as one
_NODES_A_PROOF = 3_000_000
_MOST_FAILED_PROOFS = 3  # earlier positions are only harder


def review(game: Game, nodes: int | None = None, engine: "UciEngine | None" = None) -> Report:
    """Judges every move of any game, finished or not, which is left as it was. The result is repeatable.

    `nodes` is the work for each position on average. By default it is less in a long game, to bound the whole.
    """
    reviewer = Reviewer(game, nodes)
    while not reviewer.is_done:
        reviewer.step(engine)
    return reviewer.report()


class Reviewer:
    """A review under way. Call `step` until `is_done`, then `report`. It may be pickled between steps.

    The first `given` moves were on the board from the start, so they are nobody's fault and nobody's credit.
    """

    def __init__(self, game: Game, nodes: int | None = None, given: int = 0) -> None:
        self._given = given
        self._game = _as_on_the_board(as_game(game))
        positions = self._game.ply + 1
        if nodes is None:
            self._nodes = min(_NODES_A_POSITION * positions, _NODES_A_GAME)
        else:
            budget_of(None, nodes)
            self._nodes = ceil(min(nodes * positions, UNLIMITED))
        self._glance_nodes = ceil(self._nodes / positions / _GROWTH)
        self._proof_nodes = _NODES_A_PROOF if nodes is None else min(_NODES_A_PROOF, self._nodes * _SOLVER_SPEED)
        self._spent = self._failed_proofs = 0
        self._findings: dict[int, Finding] = {}
        self._next = list(reversed(range(positions)))  # the plies to look at

    @property
    def is_done(self) -> bool:
        return not self._next

    @property
    def share_done(self) -> float:
        """From 0 to 1. It never falls."""
        glanced = len(self._findings) / (self._game.ply + 1)
        return 1.0 if self.is_done else 0.25 * glanced + 0.74 * min(self._spent / self._nodes, 1)

    def step(self, engine: "UciEngine | None" = None, *, brief: bool = False) -> None:
        """About a second's work at most, with the default nodes. If the engine fails, it may be taken again.

        A `brief` one is about a hundredth of the whole. Its searches learn less from each other, so scores may differ.
        """
        nodes = min(_NODES_A_STEP, self._nodes // _BRIEF_STEPS) if brief else _NODES_A_STEP
        # From the end backwards, since what a search learns of one position is most use in those that lead to it.
        # The first step is one glance, so that a crowd of reviews all begin at once.
        recall, until = Recall(), self._spent + (nodes if self._findings else 0)
        for position, made in _backwards(self._game, self._next.copy()):
            self._findings[position.ply] = self._look(position, made, engine, recall)
            del self._next[0]
            if self._spent >= until:
                break
        self._next = self._next or self._most_doubtful()

    def report(self) -> Report:
        if not self.is_done:
            raise ValueError("the review has steps left to take")
        findings = with_hindsight(self._in_order())
        lines, positions = weighed(findings), _backwards(self._game, reversed(range(self._game.ply)))
        moves = [_reviewed(position, *lines[position.ply]) for position, _ in positions][::-1]
        given, made = moves[: self._given], moves[self._given :]
        moves = [*(replace(move, judgement=None, lost=0.0, reason=None) for move in given), *made]
        by_seat = [[accuracy_of(move.lost) for move in made if move.seat == seat] for seat in range(self._game.seats)]
        accuracy = [round(fmean(own), 1) if own else None for own in by_seat]
        return Report(moves, accuracy, [round(chance, 1) for chance in first_seats_chances(findings)])

    def _in_order(self) -> list[Finding]:
        return [self._findings[ply] for ply in range(self._game.ply + 1)]

    def _nodes_after(self, looks: int) -> int:
        return int(self._glance_nodes * _GROWTH**looks)

    def _most_doubtful(self) -> list[int]:
        """A step's worth of plies, latest first, or none if the nodes are spent."""
        findings = self._in_order()
        worth = {
            ply: doubt / _GROWTH**finding.looks
            for ply, (finding, doubt) in enumerate(zip(findings, doubts(findings), strict=True))
            if ply >= self._given and finding.looks < _MOST_LOOKS and not is_proved(finding.best)
        }
        chosen, planned = list[int](), 0
        for ply in sorted(worth, key=lambda ply: -worth[ply]):
            planned += self._nodes_after(findings[ply].looks)
            if self._spent + planned > self._nodes or (chosen and planned > _NODES_A_STEP):
                break
            chosen.append(ply)
        return sorted(chosen, reverse=True)

    def _look(self, position: Game, made: str | None, engine: "UciEngine | None", recall: Recall) -> Finding:
        seats = position.active_seats
        if outcome := position.outcome:
            result = Line([], 0, None, exact=True) if outcome.winner is None else Line([], None, 1, exact=True)
            seat = position.turn if outcome.winner is None else outcome.winner
            return Finding(seat, seats, None, result, None, looks=1)
        looks = earlier.looks if (earlier := self._findings.get(position.ply)) else 0
        move = earlier.move if earlier else made and spelt(position, made)
        nodes = self._nodes_after(looks)
        best, played = self._search(position, nodes, engine, recall), None
        if earlier and engine is None and best.score_cp is not None and not best.exact:
            # A search errs differently at each depth, so the last look still counts for something.
            best = replace(best, score_cp=round(0.7 * best.score_cp + 0.3 * (earlier.best.score_cp or 0)))
        if move and len(seats) > 2:
            played = best if move == best.moves[0] else self._search(position, nodes, engine, recall, [move])
        if (solvable := is_solvable(position)) and not earlier and not is_proved(best):
            best = self._proved(position, best, recall)
        return Finding(position.turn, seats, move, best, played, looks + 1, solvable)

    def _proved(self, position: Game, guess: Line, recall: Recall) -> Line:
        if self._failed_proofs == _MOST_FAILED_PROOFS or self._spent > max(self._nodes, _NODES_A_GAME):
            return guess
        budget = Budget(self._proof_nodes)
        proof = result_of(position, guess, budget, recall)
        self._spent += budget.spent // _SOLVER_SPEED
        self._failed_proofs += proof is None
        return proof or guess

    def _search(
        self, position: Game, nodes: int, engine: "UciEngine | None", recall: Recall, among: Sequence[str] = ()
    ) -> Line:
        if engine is None:
            budget = Budget(nodes)
            [line] = analyse_within(position, 1, budget, among, recall)
            line, nodes = _stretched(position, line), budget.spent
        else:
            [line] = analyse(position, 1, nodes=nodes, engine=engine)
        self._spent += nodes + position.span**2  # reading a huge board is work too
        return line


def _stretched(game: Game, line: Line) -> Line:
    descriptor = descriptor_of(game)
    if not (descriptor and line.score_cp):
        return line
    stretch = descriptor.lead_stretch * max(0, 1 - abs(line.score_cp) / _CLEAR_LEAD_CP)
    return replace(line, score_cp=round(line.score_cp * (1 + stretch)))


def _as_on_the_board(game: Game) -> Game:
    """A copy, without any ending that the last move did not bring about, such as a resignation."""
    game = copy(game)
    if (last := game.last_move) is not None:
        game.undo()
        game.play(last)
    return game


def _backwards(game: Game, plies: Iterable[int]) -> Iterator[tuple[Game, str | None]]:
    """One copy of the game at each of some falling plies, with the notation of the move that was made there."""
    position, history = copy(game), game.history
    for ply in plies:
        position.undo(position.ply - ply)
        yield position, history[ply] if ply < len(history) else None


def _reviewed(position: Game, best: Line, played: Line) -> ReviewedMove:
    move, *refutation = played.moves
    is_best = move == best.moves[0]
    judgement = None if is_best else judgement_of(best, played)
    return ReviewedMove(
        move=move,
        seat=position.turn,
        judgement=judgement,
        best=best.moves[0],
        line=best.moves,
        refutation=refutation,
        lost=0.0 if is_best else round(points_lost(best, played), 2),
        score_cp=played.score_cp,
        mate=played.mate,
        reason=explain(position, best, played) if judgement else None,
    )
