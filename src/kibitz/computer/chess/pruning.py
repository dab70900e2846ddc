"""Which moves deserve less of a search, or none. `rising` is whether the mover stands better than a move ago."""

from math import log
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.computer.chess.exchange import exchange, gain
from kibitz.computer.chess.ordering import UNSOUND, MoveQueue
from kibitz.games.chess.board import Board
from kibitz.games.chess.move import Move

_LOGARITHMS: Final = vec[i64]([round(16 * log(max(number, 1))) for number in range(64)])  # in sixteenths


def is_too_late(queue: MoveQueue, depth: i64, rising: bool) -> bool:
    """Whether so many moves have failed that the rest may be left."""
    return queue.taken > 4 + (depth * depth * 3 >> (1 if rising else 2)) + depth


def is_futile(board: Board, move: Move, depth: i64, deficit: i64) -> bool:
    """Whether an unpromising move gains too little or loses too much to be worth a search this shallow."""
    if depth > 6:
        return False
    if gain(board, move):
        return exchange(board, move) < -90 * depth
    return deficit >= 70 + 80 * depth or exchange(board, move) < -25 * depth * depth


def reduction(queue: MoveQueue, depth: i64, is_main_line: bool, rising: bool, gives_check: bool) -> i64:
    """How many plies less to search an unpromising move: more the later it comes and the worse its record."""
    if depth < 3:
        return 0
    plies = _LOGARITHMS[min(depth, i64(63))] * _LOGARITHMS[min(queue.taken, i64(63))] * 7 // 16 + 190  # in 256ths
    plies += (0 if rising else 150) - 256 * (i64(is_main_line) + i64(gives_check))
    plies -= 256 if queue.rank == UNSOUND else min(queue.rank >> 5, i64(400))
    return max(min(plies >> 8, depth - 2), i64(0))
