"""Puts a score on the positions where a search ends, as well or as badly as a level should."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.budget import Budget
from kibitz.computer.chess.evaluation import evaluate
from kibitz.computer.chess.exchange import gain, loses_material
from kibitz.computer.chess.features import Features
from kibitz.computer.chess.ordering import KILLER, MAX_PLY, UNSOUND, Ordering
from kibitz.computer.chess.scores import DRAW, INFINITE, MATE, MATING
from kibitz.computer.chess.transposition_table import NO_MOVE, key_of
from kibitz.games.chess.attacks import KNIGHT_ATTACKS, bishop_attacks, rook_attacks
from kibitz.games.chess.bitboards import BIT, EVERYWHERE, HOME_RANKS, RANKS, lowest, several
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import Move
from kibitz.games.chess.pieces import legal_moves

_GLANCES: Final[i64] = 1 << 16


@final
class Evaluator:
    """Misjudges each position by up to `noise`, always alike for one `salt`.

    One that is not `alert` sees only the captures that take the man just moved.
    """

    def __init__(self, budget: Budget, ordering: Ordering, noise: i64, salt: i64, alert: bool) -> None:
        self._budget = budget
        self._ordering = ordering
        self._noise = noise
        self._salt = salt
        self._alert = alert
        self._features = Features()
        self._glances = vec[i64]([0] * _GLANCES)  # recent evaluations, each in the low 16 bits of its key

    def at_a_glance(self, board: Board, key: i64) -> i64:
        slot = key & _GLANCES - 1
        if self._glances[slot] >> 16 != key >> 16:
            self._glances[slot] = key >> 16 << 16 | evaluate(board, self._features) + INFINITE
        score = (self._glances[slot] & 0xFFFF) - INFINITE
        if not several(board.ours) or not several(board.theirs):
            return score  # noise would hide the way to mate a bare king
        score -= score * min(board.quiet_plies, i64(100)) // 300  # a lead fades while nothing is made of it
        chance = (((key ^ self._salt) & 0xFFFFFFFF) * 0x2F6B51A9 >> 24) & 0xFF
        return score + self._noise * (chance - 128) // 128

    def once_quiet(self, board: Board, last: Move, ply: i64, alpha: i64, beta: i64, may_check: bool) -> i64:
        """The score once captures and promotions have been played out, after perhaps one quiet check."""
        if not self._budget.spend() or ply >= MAX_PLY:
            return DRAW
        in_check = board.checkers() != 0
        if not in_check and not several(board.ours) and not legal_moves(board):
            return DRAW
        standing = ply - MATE if in_check else self.at_a_glance(board, key_of(board))
        if standing >= beta:
            return standing
        best = standing
        moves = legal_moves(board) if in_check else self._forcing_moves(board, last, may_check)
        queue = self._ordering.queue(board, moves, ply, NO_MOVE)
        while queue.left and best < beta:
            move = queue.take()
            if in_check and best > -MATING and queue.taken > 2:
                break
            if not in_check and (queue.rank == UNSOUND or (queue.rank <= KILLER + 1 and loses_material(board, move))):
                continue
            after = board.after(move)
            hope = standing + gain(board, move) + 180
            if not in_check and hope <= alpha and not after.checkers():
                best = max(best, hope)
            else:
                best = max(best, -self.once_quiet(after, move, ply + 1, -beta, -max(alpha, best), False))
        return best

    def _forcing_moves(self, board: Board, last: Move, may_check: bool) -> list[Move]:
        if not self._alert:
            return legal_moves(board, EVERYWHERE, BIT[last.target])
        moves = legal_moves(board, EVERYWHERE, board.theirs)
        if promoters := board.pawns & board.ours & RANKS[6 - 5 * board.turn]:
            moves += legal_moves(board, promoters, HOME_RANKS[board.turn ^ 1] & ~board.theirs)
        if may_check:
            moves += _quiet_checks(board)
        return moves


def _quiet_checks(board: Board) -> list[Move]:
    """Those that a piece gives directly."""
    king, occupied = lowest(board.kings & board.theirs), board.ours | board.theirs
    moves = legal_moves(board, board.straight, rook_attacks(king, occupied) & ~occupied)
    moves += legal_moves(board, board.diagonal, bishop_attacks(king, occupied) & ~occupied)
    moves += legal_moves(board, board.knights, KNIGHT_ATTACKS[king] & ~occupied)
    return moves
