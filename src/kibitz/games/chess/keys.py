"""A number to file a position under. Databases hold these, so the formula must never change."""

from hashlib import blake2b
from struct import Struct
from typing import Final
from zlib import crc32

from librt.strings import read_i64_be
from mypy_extensions import i64

from kibitz.games.chess.board import WHITE
from kibitz.games.chess.position import Position

_pack_identity: Final = Struct("<9q").pack
_new_hash: Final = blake2b(digest_size=6).copy


def position_key(position: Position) -> int:
    """A signed 64-bit hash, equal for positions that count as a repetition.

    Its top 14 bits depend only on White's pawns, and the next 6 on all the pawns. Long runs of a game's positions
    therefore lie together in an index, and filing the game writes to few places.
    """
    board, whole = position._board, _new_hash()
    whole.update(_pack_identity(*board.identity()))
    white_pawns = board.pawns & board.side(WHITE)
    top = i64(crc32(int(white_pawns).to_bytes(8, "big"))) % 2**14 - 2**13
    middle = i64(crc32(int(board.pawns).to_bytes(8, "little"))) % 2**6
    return top << 50 | middle << 44 | read_i64_be(b"\0\0" + whole.digest(), 0) >> 4
