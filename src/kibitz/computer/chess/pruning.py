"""Which moves deserve less of a search, or none. `rising` is whether the mover stands better than a move ago."""

from math import log
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.chess.exchange import exchange
from kibitz.computer.chess.move_queue import UNSOUND, MoveQueue
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import Move

PLY: Final[i64] = 256  # reductions are added up in parts of one

_LOGARITHMS: Final = vec[i64]([round(16 * log(max(number, 1))) for number in range(64)])  # in sixteenths


def is_too_late(tried: i64, depth: i64, rising: bool) -> bool:
    """Whether so many moves have failed that the rest may be left."""
    return tried > 2 + depth + depth * depth * (1 + i64(rising))


def lateness(queue: MoveQueue, tried: i64, depth: i64, rising: bool) -> i64:
    """How much less to search an unpromising move: more the later it comes and the worse its record."""
    parts = _LOGARITHMS[min(depth, i64(63))] * _LOGARITHMS[min(tried, i64(63))] * 7 // 16 + 130
    parts += 0 if rising else 150
    return parts - (PLY if queue.group == UNSOUND else queue.rank >> 5)


def is_futile(board: Board, queue: MoveQueue, move: Move, depth: i64, plies_less: i64, deficit: i64) -> bool:
    """Whether an unpromising move gains too little or loses too much to be worth a search this shallow."""
    if queue.group == UNSOUND:
        return depth <= 7 and exchange(board, move) < -90 * depth
    left = max(depth - plies_less, i64(1))
    if left > 7:
        return False
    if deficit >= 120 + 100 * left or (depth <= 4 and queue.rank < -4000 * depth):
        return True
    return exchange(board, move) < -20 * left * left
