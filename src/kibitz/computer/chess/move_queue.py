"""Hands out a position's moves, likeliest first. It lists and sorts no more than it must, since one is often enough."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from kibitz.computer.chess.exchange import gain, loses_material
from kibitz.computer.chess.ordering import Ordering
from kibitz.computer.chess.transposition_table import move_from
from kibitz.games.chess.bitboards import EVERYWHERE, RANKS
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import NULL_MOVE, QUEEN, Move
from kibitz.games.chess.pieces import is_legal, legal_moves

# The groups of moves, in the order in which they come. A promotion counts as a capture.
_NONE_YET: Final[i64] = 0
HINT: Final[i64] = 1
CAPTURES: Final[i64] = 2
KILLER: Final[i64] = 3
QUIET: Final[i64] = 4
UNSOUND: Final[i64] = 5  # captures that lose material, and promotions to less than a queen

_NO_MOVES: Final[list[Move]] = []
_NO_RANKS: Final = vec[i64]()


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class MoveQueue:
    """`hint` is the `code_of` the move to try first, and `last_group` the last to hand out."""

    def __init__(self, ordering: Ordering, board: Board, ply: i64, hint: i64, last_group: i64) -> None:
        self._ordering = ordering
        self._board = board
        self._ply = ply
        self._hint = move_from(hint)
        self._killer = NULL_MOVE
        self._last_group = last_group
        self._moves = self._unsound = _NO_MOVES
        self._ranks = _NO_RANKS
        self._left: i64 = 0
        self.group = _NONE_YET  # of the move last taken
        self.rank: i64 = 0  # within that group

    def take(self) -> Move:
        """NULL_MOVE once there are no more."""
        while True:
            if self._left:
                move = self._best_left()
                if move is self._hint or move is self._killer:
                    continue
                if self.group != CAPTURES or _is_sound(self._board, move):
                    return move
                if self._last_group == UNSOUND:
                    self._unsound = [*self._unsound, move]
            elif self.group == self._last_group:
                return NULL_MOVE
            elif (move := self._begin_next_group()) is not NULL_MOVE:
                return move

    def _begin_next_group(self) -> Move:
        """Its move, if it is a group of one."""
        board = self._board
        promoters = board.pawns & board.ours & RANKS[6 - 5 * board.turn]
        self.group += 1
        if self.group == HINT:
            return self._hint if self._hint is not NULL_MOVE and is_legal(board, self._hint) else NULL_MOVE
        if self.group == KILLER:
            killer = move_from(self._ordering.killer(self._ply))
            if (
                killer is not NULL_MOVE
                and killer is not self._hint
                and not gain(board, killer)
                and is_legal(board, killer)
            ):
                self._killer = killer
            return self._killer
        if self.group == CAPTURES:
            captures = legal_moves(board, EVERYWHERE, board.theirs)
            self._fill(captures + legal_moves(board, promoters, ~board.theirs) if promoters else captures)
        else:
            self._fill(legal_moves(board, ~promoters, ~board.theirs) if self.group == QUIET else self._unsound)
        return NULL_MOVE

    def _fill(self, moves: list[Move]) -> None:
        self._moves, self._left = moves, len(moves)
        if self._left:
            ranks = self._ranks = vec[i64]([0] * len(moves))
            for index in range(self._left):
                ranks[index] = self._ordering.rank(self._board, moves[index], self._ply)

    def _best_left(self) -> Move:
        ranks = self._ranks
        best: i64 = 0
        rank = ranks[0]
        for index in range(1, self._left):
            if ranks[index] > rank:
                best, rank = index, ranks[index]
        move = self._moves[best]
        self._left -= 1
        self.rank = rank
        self._moves[best], ranks[best] = self._moves[self._left], ranks[self._left]
        return move


def _is_sound(board: Board, move: Move) -> bool:
    return (not move.promotion or move.promotion == QUEEN) and not loses_material(board, move)
