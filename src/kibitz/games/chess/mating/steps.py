"""Moves of one step, made from every square of a set at once."""

from typing import Final

from mypy_extensions import i64

from kibitz.games.chess.bitboards import BIT, FILES, RANKS
from kibitz.games.chess.board import WHITE
from kibitz.games.chess.move import BISHOP, KNIGHT, ROOK

_NOT_H_FILE: Final[i64] = ~FILES[7]
_NOT_LAST_RANK: Final[i64] = ~RANKS[7]
# A step onto h8 sets the sign, so it is made by negation: see bitboards.py.
_G8: Final[i64] = BIT[62]
_H7: Final[i64] = BIT[55]


def forward(side: i64, squares: i64) -> i64:
    return _up(squares) if side == WHITE else _down(squares)


def pawn_captures(side: i64, squares: i64) -> i64:
    return _sideways(forward(side, squares))


def step(kind: i64, squares: i64) -> i64:
    """Where the shortest move of a piece, not a pawn, leads."""
    beside = _sideways(squares)
    if kind == KNIGHT:
        return _up(_up(beside)) | _down(_down(beside)) | _vertical(_left(_left(squares)) | _right(_right(squares)))
    if kind == BISHOP:
        return _vertical(beside)
    return beside | _vertical(squares if kind == ROOK else squares | beside)


def flood(kind: i64, squares: i64, allowed: i64) -> i64:
    """`squares`, and wherever a piece can get from them by steps onto `allowed`."""
    fresh = squares
    while fresh:
        fresh = step(kind, fresh) & allowed & ~squares
        squares |= fresh
    return squares


def _up(squares: i64) -> i64:
    return (squares & _NOT_LAST_RANK & ~_H7) << 8 | -(squares & _H7) << 8


def _down(squares: i64) -> i64:
    return squares >> 8 & _NOT_LAST_RANK


def _right(squares: i64) -> i64:
    return (squares & _NOT_H_FILE & ~_G8) << 1 | -(squares & _G8) << 1


def _left(squares: i64) -> i64:
    return squares >> 1 & _NOT_H_FILE


def _vertical(squares: i64) -> i64:
    return _up(squares) | _down(squares)


def _sideways(squares: i64) -> i64:
    return _left(squares) | _right(squares)
