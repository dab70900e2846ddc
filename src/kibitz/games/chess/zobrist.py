"""The Zobrist hash of the Polyglot book format."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.games.chess.attacks import pawn_attacks
from kibitz.games.chess.bitboards import BIT, NO_SQUARE, lowest
from kibitz.games.chess.board import BLACK, WHITE, Board
from kibitz.games.chess.polyglot_keys import KEYS

_KEYS: Final = vec[i64](list(KEYS))

# The keys begin with 64 for each piece: black pawn, white pawn, black knight, and so on. The rest start here.
_CASTLING: Final = 768  # White's short and long, then Black's
_EN_PASSANT: Final = 772  # by file
_WHITE_TO_MOVE: Final = 780

_UNSIGNED: Final = 2**64 - 1


def polyglot_hash(board: Board) -> int:
    """Unsigned. An en passant square counts if a pawn attacks it, even one that may not legally capture."""
    key = _side_key(board, WHITE) ^ _side_key(board, BLACK)
    if board.passed != NO_SQUARE and pawn_attacks(board.turn ^ 1, board.passed) & board.pawns & board.ours:
        key ^= _KEYS[_EN_PASSANT + (board.passed & 7)]
    if board.turn == WHITE:
        key ^= _KEYS[_WHITE_TO_MOVE]
    return int(key) & _UNSIGNED


def _side_key(board: Board, side: i64) -> i64:
    """The side's pieces and castling rights."""
    pieces = board.side(side)
    king = lowest(board.kings & pieces)
    key: i64 = 0
    while pieces:
        square = lowest(pieces)
        pieces ^= BIT[square]
        key ^= _KEYS[64 * (2 * board.kind_at(square) - 1 - side) + square]
        if BIT[square] & board.castling:
            key ^= _KEYS[_CASTLING + 2 * side + (0 if square > king else 1)]
    return key
