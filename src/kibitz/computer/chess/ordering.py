"""Which moves to try first. The sooner the best one comes, the less of the rest needs searching."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from kibitz.computer.chess.exchange import gain, loses_material
from kibitz.computer.chess.transposition_table import code_of
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import QUEEN, Move

MAX_PLY: Final[i64] = 96

# Ranks, from the first tried to the last. Other quiet moves rank by their record, which is much nearer zero.
_HINTED: Final[i64] = 400_000
_SOUND_CAPTURE: Final[i64] = 200_000
KILLER: Final[i64] = 100_000
_RECORD_LIMIT: Final[i64] = 8192
UNSOUND: Final[i64] = -100_000

_RECORDS: Final[i64] = 1 << 16


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class MoveQueue:
    """Hands out moves by falling rank. It sorts only as far as it is asked, since most nodes need one move."""

    def __init__(self, moves: list[Move], ranks: vec[i64]) -> None:
        self._moves = moves
        self._ranks = ranks
        self.left: i64 = len(moves)
        self.taken: i64 = 0
        self.rank: i64 = 0  # of the move last taken

    def take(self) -> Move:
        ranks = self._ranks
        best: i64 = 0
        rank = ranks[0]
        for index in range(1, self.left):
            if ranks[index] > rank:
                best, rank = index, ranks[index]
        move = self._moves[best]
        self.left -= 1
        self.taken += 1
        self.rank = rank
        self._moves[best], self._moves[self.left] = self._moves[self.left], move
        ranks[best] = ranks[self.left]
        return move

    def passed_over(self) -> list[Move]:
        """The moves taken before the last."""
        return self._moves[self.left + 1 :]


@final
class Ordering:
    """Learns which quiet moves refute: the latest two at each ply, called killers, and records for every move.

    A move has three records: of its own, as an answer to the last move, and as a sequel to the one before that.
    """

    def __init__(self) -> None:
        self._killers = vec[i64]([0] * (2 * MAX_PLY))
        self._records = vec[i64]([0] * _RECORDS)
        self._contexts = vec[i64]([0] * (MAX_PLY + 3))  # where the records that follow each move of the line begin

    def follow(self, after: Board, move: Move, ply: i64) -> None:
        """Note the move that led to this ply."""
        self._contexts[ply + 1] = (1 + _arrival(after.turn, after.kind_at(move.target), move)) * 907

    def queue(self, board: Board, moves: list[Move], ply: i64, hint: i64) -> MoveQueue:
        ranks = vec[i64]([0] * len(moves))
        for index in range(i64(len(moves))):
            ranks[index] = self._rank(board, moves[index], ply, hint)
        return MoveQueue(moves, ranks)

    def learn(self, board: Board, refutation: Move, failures: list[Move], depth: i64, ply: i64) -> None:
        code = code_of(refutation)
        if self._killers[2 * ply] != code:
            self._killers[2 * ply + 1] = self._killers[2 * ply]
            self._killers[2 * ply] = code
        weight = min(depth * 150 - 70, _RECORD_LIMIT // 7)
        self._nudge(board, refutation, ply, _RECORD_LIMIT, weight)
        for move in failures:
            if not gain(board, move):
                self._nudge(board, move, ply, -_RECORD_LIMIT, weight)

    def _nudge(self, board: Board, move: Move, ply: i64, goal: i64, weight: i64) -> None:
        own, answer, sequel = self._records_of(board, move, ply)
        for index in (own, answer, sequel):
            self._records[index] += (goal - self._records[index]) * weight // _RECORD_LIMIT

    def _records_of(self, board: Board, move: Move, ply: i64) -> tuple[i64, i64, i64]:
        """They share one table, and the few that collide do little harm."""
        arrival = _arrival(board.turn, board.kind_at(move.origin), move)
        answer, sequel = self._contexts[ply + 1] + arrival, self._contexts[ply] + arrival
        return board.turn << 12 | code_of(move), answer & _RECORDS - 1, sequel & _RECORDS - 1

    def _rank(self, board: Board, move: Move, ply: i64, hint: i64) -> i64:
        code = code_of(move)
        if code == hint:
            return _HINTED
        if won := gain(board, move):
            if (move.promotion and move.promotion != QUEEN) or loses_material(board, move):
                return UNSOUND
            return _SOUND_CAPTURE + won - board.kind_at(move.origin)
        if code == self._killers[2 * ply]:
            return KILLER + 1
        if code == self._killers[2 * ply + 1]:
            return KILLER
        own, answer, sequel = self._records_of(board, move, ply)
        return self._records[own] + self._records[answer] + self._records[sequel]


def _arrival(side: i64, kind: i64, move: Move) -> i64:
    return (side * 7 + kind) * 64 + move.target
