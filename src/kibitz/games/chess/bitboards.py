"""Squares, numbered from a1 = 0 to h8 = 63, and sets of squares as the bits of an i64.

An i64 wraps when compiled and is a plain int when interpreted. To mean the same in both, a set is always signed:
take single bits from BIT, clear them with ^=, and mask after a multiply or a shift.
"""

from collections.abc import Iterable
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

FILE_NAMES: Final = "abcdefgh"
RANK_NAMES: Final = "12345678"
SQUARE_NAMES: Final = [file + rank for rank in RANK_NAMES for file in FILE_NAMES]

NO_SQUARE: Final = -1
EVERYWHERE: Final[i64] = -1
NOWHERE: Final[i64] = 0  # a bare 0 in a conditional expression would make mypyc box the other branch

BIT: Final = vec[i64]([1 << square for square in range(63)] + [-(1 << 63)])


def set_of(squares: Iterable[int]) -> i64:
    bits: i64 = 0
    for square in squares:
        bits |= BIT[square]
    return bits


FILES: Final = vec[i64]([set_of(range(file, 64, 8)) for file in range(8)])
RANKS: Final = vec[i64]([set_of(range(8 * rank, 8 * rank + 8)) for rank in range(8)])
HOME_RANKS: Final = vec[i64]([RANKS[0], RANKS[7]])
DARK_SQUARES: Final[i64] = set_of([square for square in range(64) if (square // 8 + square) % 2 == 0])

# Every six-bit window of a de Bruijn sequence differs, so shifting it by a square identifies that square.
_DE_BRUIJN: Final = 0x03F79D71B4CB0A89
_WINDOWS: Final = [(_DE_BRUIJN << square >> 58) & 63 for square in range(64)]
_SQUARE_OF_WINDOW: Final = vec[i64]([_WINDOWS.index(window) for window in range(64)])


def lowest(squares: i64) -> i64:
    """The first square of a set that is not empty."""
    return _SQUARE_OF_WINDOW[((squares & -squares) * _DE_BRUIJN >> 58) & 63]


def several(squares: i64) -> bool:
    return squares != 0 and squares != BIT[lowest(squares)]


def count(squares: i64) -> i64:
    """How many squares: summed in pairs, then fours, then bytes. `int.bit_count` would box the set."""
    pairs = (squares & 0x5555555555555555) + (squares >> 1 & 0x5555555555555555)
    fours = (pairs & 0x3333333333333333) + (pairs >> 2 & 0x3333333333333333)
    return (((fours + (fours >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56) & 127


def flipped(squares: i64) -> i64:
    """The set with its ranks in the opposite order."""
    result: i64 = ((squares & 255) ^ 128) - 128  # the first rank becomes the last, which holds the sign
    for _ in range(7):
        squares >>= 8
        result = result * 256 | squares & 255
    return result


def members(squares: i64) -> list[int]:
    """The squares in order. It allocates, so hot loops use `lowest` instead."""
    found: list[int] = []
    while squares:
        square = lowest(squares)
        squares ^= BIT[square]
        found.append(square)
    return found
