"""Looks a fixed number of plies ahead, and judges what it sees there by rules of thumb."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.budget import Budget
from kibitz.computer.connect4.rack import SLOTS, STANDARD, count

WIN: Final[i64] = 100_000

# Beside these, a stone is worth one point for each line of four through it.
_THREAT: Final[i64] = 8
_THREAT_ON_OWN_ROW: Final[i64] = 16

_COLUMNS_FROM_CENTRE: Final = vec[i64]([STANDARD.column(col) for col in (3, 2, 4, 1, 5, 0, 6)])


def _worth(threats: i64, dangers: i64, left: i64) -> i64:
    """Of the threats of the player who moves with `left` cells empty. One just above the opponent's never counts."""
    threats &= ~(dangers << 1)
    return _THREAT * count(threats) + _THREAT_ON_OWN_ROW * count(threats & STANDARD.parity_rows(left))


@final
class Lookahead:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._refutations = vec[i64]([0] * SLOTS)  # by the number of empty cells, the last move to cause a cut

    def score(self, own: i64, taken: i64, move: i64, depth: i64, floor: i64) -> i64:
        """A move's worth, `depth` plies on. Only a score above `floor`, with budget to spare, is accurate."""
        return self._after(own, taken, move, count(STANDARD.cells ^ taken), 0, depth, floor, 2 * WIN)

    def _after(self, own: i64, taken: i64, move: i64, left: i64, lead: i64, depth: i64, alpha: i64, beta: i64) -> i64:
        """The score for the player who makes `move`, and whose stones so far are better placed by `lead`."""
        rack = STANDARD
        other, own, taken = own ^ taken, own | move, taken | move
        lead += rack.lines_through[move % SLOTS]
        threats = rack.threats(own, taken)
        replies = rack.safe_moves(taken, threats)
        if left <= 2:
            return 0
        if depth > 0 and not replies:
            return WIN + 100 * left  # sooner is better, by more than any misjudgement
        if depth == 0 or not self._budget.spend():
            dangers = rack.threats(other, taken)
            threats &= ~rack.playable(taken)  # about to be blocked
            return lead + _worth(threats, dangers, left) - _worth(dangers, threats, left - 1)
        if replies & (replies - 1):
            depth -= 1  # a forced reply is free
        likeliest = self._refutations[left]
        for index in range(-1, rack.cols):
            reply = replies & (likeliest if index < 0 else _COLUMNS_FROM_CENTRE[index])
            if reply:
                replies ^= reply
                beta = min(beta, -self._after(other, taken, reply, left - 1, -lead, depth, -beta, -alpha))
                if beta <= alpha:
                    self._refutations[left] = reply
                    break
        return beta
