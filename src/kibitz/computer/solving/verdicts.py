"""Proves the scores of a position's best few moves, or as much about them as a budget allows."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from kibitz.computer.budget import Budget
from kibitz.computer.solving.errors import BudgetExceeded
from kibitz.computer.solving.provers import Prover
from kibitz.computer.solving.scores import next_target, plies_to_end


@dataclass(slots=True)
class Verdict:
    """The least and the most that a move is proved to score for the seat that makes it."""

    move: int
    least: int
    most: int

    @property
    def is_exact(self) -> bool:
        return self.least == self.most

    def mate(self, left: int) -> int | None:
        """As in a Line. Unless it is exact, the end may come sooner."""
        if self.least > 0:
            return (plies_to_end(self.least, left) + 1) // 2
        return -plies_to_end(self.most, left) // 2 if self.most < 0 else None


def verdicts(prover: Prover, moves: Sequence[int], count: int, budget: Budget) -> list[Verdict]:
    """One for each move, the most hopeful first. If the budget lasts, the first `count` are the best, and exact.

    It always works on the least known of those, so the cheap proofs of every move come before the dear ones of any.
    """
    wins, known_win, is_lost = prover.wins_at_once(), prover.known_win([]), prover.is_known_lost()
    top, found = (prover.left + 1) // 2, []
    for move in moves:
        if move in wins:
            found.append(Verdict(move, top, top))
        else:
            loses = is_lost or prover.known_win([move]) is not None
            found.append(Verdict(move, 1 if move == known_win else -(prover.left // 2), -1 if loses else top - 1))
    with suppress(BudgetExceeded):
        while True:
            ranked = sorted(found, key=lambda verdict: (-verdict.most, -verdict.least))
            vaguest = max(ranked[:count], key=lambda verdict: verdict.most - verdict.least)
            if vaguest.is_exact:
                break
            _narrow(vaguest, prover, budget)
    return ranked


def best_play(prover: Prover, verdict: Verdict, budget: Budget) -> list[int]:
    """From a move whose score is exact to the end of the game, or as far as the budget reaches."""
    line, score = [verdict.move], verdict.least
    with suppress(BudgetExceeded):
        while len(line) < plies_to_end(verdict.least, prover.left):
            score = -score
            known = prover.known_win(line) if score == 1 else None
            line.append(prover.test(line, budget, score)[1] if known is None else known)
    return line


def _narrow(verdict: Verdict, prover: Prover, budget: Budget) -> None:
    """By a test of the position after it, where the scores are the opponent's."""
    target = next_target(-verdict.most, -verdict.least, prover.left - 1)
    bound, _ = prover.test([verdict.move], budget, target)
    if bound >= target:
        verdict.most = -bound
    else:
        verdict.least = -bound
