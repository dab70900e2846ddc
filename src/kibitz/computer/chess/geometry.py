"""Distances and regions of the board. A table that depends on the side is indexed by side * 64 + square."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kibitz.games.chess.attacks import KING_ATTACKS
from kibitz.games.chess.bitboards import BIT, FILES, RANKS


def own_view(side: i64, square: i64) -> i64:
    """The square as it would be named if the side were White."""
    return square ^ side * 56


def rook_steps(one: i64, other: i64) -> i64:
    """In single steps along files and ranks."""
    return _gap(one & 7, other & 7) + _gap(one >> 3, other >> 3)


def _gap(one: i64, other: i64) -> i64:
    return max(one - other, other - one)


def _ranks_ahead(side: i64, square: i64) -> i64:
    ahead: i64 = 0
    for rank in range((own_view(side, square) >> 3) + 1, 8):
        ahead |= RANKS[rank ^ side * 7]
    return ahead


def _files_beside(file: i64) -> i64:
    return (FILES[max(file - 1, 0)] | FILES[min(file + 1, 7)]) & ~FILES[file]


def _king_zone(square: i64) -> i64:
    """A king on the edge is counted as one step in, so that every zone has nine squares."""
    centre = min(max(square >> 3, 1), 6) * 8 + min(max(square & 7, 1), 6)
    return KING_ATTACKS[centre] | BIT[centre]


AHEAD: Final = vec[i64]([_ranks_ahead(index // 64, index % 64) for index in range(128)])
BESIDE: Final = vec[i64]([_files_beside(file) for file in range(8)])
KING_ZONE: Final = vec[i64]([_king_zone(square) for square in range(64)])
