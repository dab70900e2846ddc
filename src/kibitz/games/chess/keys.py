"""A number to file a position under. Databases hold these, so the formula must never change."""

from functools import lru_cache
from hashlib import blake2b
from struct import Struct
from zlib import crc32

from kibitz.games.chess.board import WHITE
from kibitz.games.chess.position import Position

_pack_identity = Struct("<9q").pack


def position_key(position: Position) -> int:
    """A signed 64-bit hash, equal for positions that count as a repetition.

    Its top 14 bits depend only on White's pawns, and the next 6 on all the pawns. Long runs of a game's positions
    therefore lie on one page of an index, and filing the game writes far fewer pages.
    """
    board = position._board
    whole = int.from_bytes(blake2b(_pack_identity(*board.identity()), digest_size=6).digest())
    return _structure(board.pawns, board.pawns & board.side(WHITE)) | whole >> 4


@lru_cache(1024)
def _structure(pawns: int, white_pawns: int) -> int:
    return (crc32(white_pawns.to_bytes(8)) % 2**14 - 2**13) << 50 | crc32(pawns.to_bytes(8, "little")) % 2**6 << 44
