"""Puts a score on the positions where a search ends, as well or as badly as a level should."""

from typing import final

from mypy_extensions import i64

from kibitz.computer.budget import Budget
from kibitz.computer.chess.exchange import gain
from kibitz.computer.chess.memory import Memory
from kibitz.computer.chess.move_queue import CAPTURES, UNSOUND, MoveQueue
from kibitz.computer.chess.scores import DRAW, MATE, MATING, MAX_PLY
from kibitz.computer.chess.transposition_table import (
    AT_LEAST,
    AT_MOST,
    NO_MOVE,
    best_code,
    code_of,
    key_of,
    refined,
    score_in,
    settles,
)
from kibitz.games.chess.bitboards import several
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import NULL_MOVE
from kibitz.games.chess.pieces import has_legal_move


@final
class Evaluator:
    """Misjudges each position by up to `noise`, always alike for one `salt`."""

    def __init__(self, budget: Budget, memory: Memory, noise: i64, salt: i64) -> None:
        self._budget = budget
        self._table = memory.table
        self._ordering = memory.ordering
        self._impressions = memory.impressions
        self._noise = noise
        self._salt = salt

    def at_a_glance(self, board: Board, key: i64) -> i64:
        score = self._impressions.of(board, key)
        if not several(board.ours) or not several(board.theirs):
            return score  # noise would hide the way to mate a bare king
        score -= score * min(board.quiet_plies, i64(100)) // 300  # a lead fades while nothing is made of it
        chance = (((key ^ self._salt) & 0xFFFFFFFF) * 0x2F6B51A9 >> 24) & 0xFF
        return score + self._noise * (chance - 128) // 128

    def once_quiet(self, board: Board, key: i64, ply: i64, alpha: i64, beta: i64) -> i64:
        """The score once captures and promotions have been played out."""
        if not self._budget.spend() or ply >= MAX_PLY:
            return DRAW
        entry = self._table.get(key)
        if beta - alpha == 1 and settles(entry, 0, ply, beta):
            return score_in(entry, ply)
        in_check = board.checkers() != 0
        if not in_check and not several(board.ours & ~board.pawns) and not has_legal_move(board):
            return DRAW
        best = standing = ply - MATE if in_check else refined(self.at_a_glance(board, key), entry, ply)
        if standing >= beta:
            return standing
        queue = MoveQueue(self._ordering, board, ply, best_code(entry), UNSOUND if in_check else CAPTURES)
        code, tried = NO_MOVE, i64(0)
        while best < beta and (tried < 3 or best <= -MATING) and (move := queue.take()) is not NULL_MOVE:
            won = gain(board, move)
            if not won and best > -MATING:
                continue
            after, hope = board.after(move), standing + won + 220
            if not in_check and hope <= alpha and not after.checkers():
                best = max(best, hope)
                continue
            tried += 1
            score = -self.once_quiet(after, key_of(after), ply + 1, -beta, -max(alpha, best))
            if score > best:
                best, code = score, code_of(move) if score > alpha else NO_MOVE
        if not self._budget.exhausted:
            self._table.put(key, 0, ply, best, AT_LEAST if best >= beta else AT_MOST, code)
        return best
