"""Proves scores, as solving/scores.py defines them, by alpha-beta with a null window."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.budget import Budget
from kibitz.computer.connect4.rack import SLOTS, Rack, count
from kibitz.computer.connect4.transposition_table import TranspositionTable, least_of, most_of
from kibitz.computer.solving.errors import BudgetExceeded

_UNKNOWN: Final[i64] = -31  # below every score
_MIRRORED_PLIES: Final = 10  # later, a search seldom meets a position's mirror image


def answering_score(rack: Rack, stones: i64, taken: i64, threats: i64, left: i64) -> i64:
    """The least that the player who has just moved scores by answering each move with the cell above it.

    The empty cells pair off from the top of each column, and the playable cells left over pair with each other.
    """
    answers = rack.answer_rows
    if left & 1:
        # One cell too many, unless a threat ends some column an odd number of cells early.
        odd_threats = threats & ~(answers | rack.playable(taken))
        if not odd_threats:
            return _UNKNOWN
        answers ^= rack.column(rack.column_of(odd_threats & -odd_threats))
    answers &= ~(taken | rack.playable(taken))
    wins = threats & answers
    unreached = rack.above(wins)
    if rack.has_four(rack.cells & ~(stones | answers | unreached)):
        return _UNKNOWN
    if wins:
        return 1 + (count(unreached) >> 1)
    return i64(rack.has_four(stones | answers))


@final
class Solver:
    """Keeps what it proves from one test to the next. `left` is always the number of empty cells."""

    def __init__(self, rack: Rack, budget: Budget, table: TranspositionTable | None = None) -> None:
        self._rack = rack
        self.budget = budget
        self._table = TranspositionTable() if table is None else table
        self._mirror_from: i64 = rack.rows * rack.cols - _MIRRORED_PLIES
        # Each ply has a stretch of these for its moves, best first, and the threats that each move leaves.
        self._moves = vec[i64]()
        self._threats = vec[i64]()
        self._ranks = vec[i64]()
        self._proving_move: i64 = 0

    def test(self, own: i64, taken: i64, target: i64) -> tuple[int, int]:
        """A `scores.Test` of this position, whose moves are columns."""
        rack = self._rack
        left = count(rack.cells ^ taken)
        playable = rack.playable(taken)
        wins = playable & rack.threats(own, taken)
        if wins:
            return (left + 1) >> 1, rack.column_of(wins)
        dangers = rack.threats(own ^ taken, taken)
        if not rack.safe_moves(taken, dangers):
            return -(left >> 1), rack.column_of(playable & dangers or playable)
        room = (left + 1) * rack.cols
        if len(self._moves) < room:
            self._moves = vec[i64]([0] * room)
            self._threats = vec[i64]([0] * room)
            self._ranks = vec[i64]([0] * room)
        self._proving_move = playable
        score = self._try_moves(own, taken, dangers, left, target)
        return score, rack.column_of(self._proving_move)

    def _key(self, own: i64, taken: i64, left: i64) -> i64:
        key = self._rack.key(own, taken)
        return min(key, self._rack.mirror(key)) if left >= self._mirror_from else key

    def _search(self, own: i64, taken: i64, dangers: i64, left: i64, target: i64) -> i64:
        """A bound on the score, on one side of `target`. The mover has a safe move, and no win at once."""
        if left <= 2:
            return 0
        least, most = -((left - 2) >> 1), (left - 1) >> 1
        if least >= target:
            return least
        if most < target:
            return most
        spent = self.budget.spent
        if not self.budget.spend():
            raise BudgetExceeded(spent)
        if dangers & self._rack.playable(taken):  # a forced move is not worth an entry
            return self._try_moves(own, taken, dangers, left, target)
        key = self._key(own, taken, left)
        bounds = self._table.bounds(key)
        least, most = max(least, least_of(bounds)), min(most, most_of(bounds))
        if least >= target:
            return least
        if most < target:
            return most
        score = self._try_moves(own, taken, dangers, left, target)
        if score >= target:
            least = score
        else:
            most = score
        self._table.store(key, least, most, self.budget.spent - spent)
        return score

    def _try_moves(self, own: i64, taken: i64, dangers: i64, left: i64, target: i64) -> i64:
        """Looks at every move for a result that is already known, before it searches any."""
        rack = self._rack
        other, moves = own ^ taken, rack.safe_moves(taken, dangers)
        first = end = left * rack.cols
        best = _UNKNOWN
        reachable, parity_rows = ~rack.above(dangers), rack.parity_rows(left)
        while moves:
            move = moves & -moves
            moves ^= move
            stones, filled = own | move, taken | move
            threats = rack.threats(stones, filled)
            if not rack.safe_moves(filled, threats):
                self._proving_move = move
                return (left - 1) >> 1
            least, most = answering_score(rack, stones, filled, threats, left - 1), -_UNKNOWN
            is_forcing = threats & rack.playable(filled) != 0
            if least < target and not is_forcing:
                bounds = self._table.bounds(self._key(other, filled, left - 1))
                least, most = -most_of(bounds), -least_of(bounds)
            if least >= target:
                self._proving_move = move
                return least
            if most < target:
                best = max(best, most)
                continue
            rank = _promise(threats & reachable, parity_rows, is_forcing) + 6 * rack.lines_through[move % SLOTS]
            if move & parity_rows:
                rank -= 8
            self._insert(first, end, rank, move, threats)
            end += 1
        for index in range(first, end):
            move = self._moves[index]
            score = -self._search(other, taken | move, self._threats[index], left - 1, 1 - target)
            if score >= target:
                self._proving_move = move
                return score
            best = max(best, score)
        return best

    def _insert(self, first: i64, index: i64, rank: i64, move: i64, threats: i64) -> None:
        while index > first and self._ranks[index - 1] < rank:
            self._ranks[index] = self._ranks[index - 1]
            self._moves[index] = self._moves[index - 1]
            self._threats[index] = self._threats[index - 1]
            index -= 1
        self._ranks[index], self._moves[index], self._threats[index] = rank, move, threats


def _promise(threats: i64, parity_rows: i64, is_forcing: bool) -> i64:
    """How good a move looks by the threats it leaves. One that is blocked at once is worth less."""
    promise = 64 * count(threats) + 16 * count(threats & parity_rows)
    if threats & (threats >> 1):
        promise += 64
    if is_forcing:
        promise -= 20
    return promise
