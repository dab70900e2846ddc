"""Which moves to try first. The sooner the best one comes, the less of the rest needs searching."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from kibitz.computer.chess.exchange import gain
from kibitz.computer.chess.scores import MAX_PLY
from kibitz.computer.chess.transposition_table import NO_MOVE, code_of
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import Move

_RECORD_LIMIT: Final[i64] = 8192
_CAPTURE: Final[i64] = 100_000  # so that en passant, which is listed with the quiet moves, outranks them

_ARRIVALS: Final[i64] = 2 * 7 * 64  # by side, kind and square


@final
class Ordering:
    """Learns which moves refute: the latest quiet one at each ply, called its killer, and records for every move.

    A quiet move has three records: of its own, as an answer to the last move, and as a sequel to the one before that.
    """

    def __init__(self) -> None:
        self._killers = vec[i64]([0] * (MAX_PLY + 2))
        self._own = vec[i16]([0] * (2 << 12))
        self._captures = vec[i16]([0] * (_ARRIVALS * 7))
        self._following = vec[i16]([0] * (_ARRIVALS * _ARRIVALS))
        self._contexts = vec[i64]([0] * (MAX_PLY + 3))  # where the records that follow each move of the line begin

    def follow(self, after: Board, move: Move, ply: i64) -> None:
        """Note the move that led to this ply."""
        self._contexts[ply + 1] = _arrival(after.turn ^ 1, after.kind_at(move.target), move) * _ARRIVALS
        self._killers[ply + 1] = NO_MOVE

    def killer(self, ply: i64) -> i64:
        return self._killers[ply]

    def rank(self, board: Board, move: Move, ply: i64) -> i64:
        if won := gain(board, move):
            record = i64(self._captures[_capture(board, move)])
            return _CAPTURE + 16 * won - 64 * board.kind_at(move.origin) + record // 4
        own, answer, sequel = self._records_of(board, move, ply)
        return i64(self._own[own] + self._following[answer] + self._following[sequel])

    def learn(self, board: Board, refutation: Move, failures: list[Move], depth: i64, ply: i64) -> None:
        is_quiet, weight = not gain(board, refutation), min(depth * 150 - 70, _RECORD_LIMIT // 7)
        if is_quiet:
            self._killers[ply] = code_of(refutation)
        self._nudge(board, refutation, ply, _RECORD_LIMIT, weight)
        for move in failures:
            if is_quiet or gain(board, move):
                self._nudge(board, move, ply, -_RECORD_LIMIT, weight)

    def _nudge(self, board: Board, move: Move, ply: i64, goal: i64, weight: i64) -> None:
        if gain(board, move):
            _pull(self._captures, _capture(board, move), goal, weight)
            return
        own, answer, sequel = self._records_of(board, move, ply)
        _pull(self._own, own, goal, weight)
        _pull(self._following, answer, goal, weight)
        _pull(self._following, sequel, goal, weight)

    def _records_of(self, board: Board, move: Move, ply: i64) -> tuple[i64, i64, i64]:
        arrival = _arrival(board.turn, board.kind_at(move.origin), move)
        return board.turn << 12 | code_of(move), self._contexts[ply + 1] + arrival, self._contexts[ply] + arrival


def _pull(records: vec[i16], index: i64, goal: i64, weight: i64) -> None:
    record = i64(records[index])
    records[index] = i16(record + (goal - record) * weight // _RECORD_LIMIT)


def _arrival(side: i64, kind: i64, move: Move) -> i64:
    return (side * 7 + kind) * 64 + move.target


def _capture(board: Board, move: Move) -> i64:
    return _arrival(board.turn, board.kind_at(move.origin), move) * 7 + board.kind_at(move.target)
