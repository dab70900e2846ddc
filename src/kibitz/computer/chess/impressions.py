"""Scores at a glance: the network's, remembered, and corrected by how searches have found it to err."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.chess.evaluation import Network
from kibitz.computer.chess.scores import INFINITE
from kibitz.computer.chess.transposition_table import stir
from kibitz.games.chess.board import Board

_GLANCES: Final[i64] = 1 << 15
_LIKENESSES: Final[i64] = 1 << 13
_GRAIN: Final[i64] = 256  # parts of a point, in which errors are kept
_MOST_ERROR: Final[i64] = 150


@final
class Impressions:
    """Positions that share their pawns, or one side's pieces, are taken to be misjudged alike."""

    def __init__(self) -> None:
        self._network = Network()
        self._glances = vec[i64]([0] * _GLANCES)  # recent evaluations, each in the low 16 bits of its key
        self._errors = vec[i64]([0] * _LIKENESSES)

    def of(self, board: Board, key: i64) -> i64:
        slot = key & _GLANCES - 1
        if self._glances[slot] >> 16 != key >> 16:
            self._glances[slot] = key >> 16 << 16 | self._network.evaluate(board) + INFINITE
        pawns, ours, theirs = _likenesses(board)
        error = (self._errors[pawns] + self._errors[ours] + self._errors[theirs]) // _GRAIN
        return (self._glances[slot] & 0xFFFF) - INFINITE + error

    def correct(self, board: Board, error: i64, depth: i64) -> None:
        """A search this deep found the position better than its impression by so much."""
        change = min(max(error, -_MOST_ERROR), _MOST_ERROR) * min(depth + 1, i64(16))
        pawns, ours, theirs = _likenesses(board)
        for index in (pawns, ours, theirs):
            self._errors[index] += change - self._errors[index] * max(change, -change) // (_GRAIN * _MOST_ERROR // 3)


def _likenesses(board: Board) -> tuple[i64, i64, i64]:
    pawns = stir(board.turn, board.pawns)
    ours, theirs = stir(2 + board.turn, board.ours & ~board.pawns), stir(4 + board.turn, board.theirs & ~board.pawns)
    return pawns >> 20 & _LIKENESSES - 1, ours >> 20 & _LIKENESSES - 1, theirs >> 20 & _LIKENESSES - 1
