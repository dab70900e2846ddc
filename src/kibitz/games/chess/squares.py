"""Squares as the public sees them: a name such as "e4", or a frozenset of names."""

from reprlib import repr as brief
from typing import Final, final

from mypy_extensions import i64

from kibitz.games.chess.bitboards import BIT, SQUARE_NAMES, lowest


def square_named(name: str) -> i64:
    if len(name) == 2:
        file: i64 = ord(name[0]) - ord("a")
        rank: i64 = ord(name[1]) - ord("1")
        if 0 <= file < 8 and 0 <= rank < 8:
            return rank * 8 + file
    raise ValueError(f"{brief(name)} is not a square: they run from a1 to h8")


@final
class _Named:
    def __init__(self, squares: i64) -> None:
        self.squares: Final = squares
        names: list[str] = []
        while squares:
            square = lowest(squares)
            squares ^= BIT[square]
            names.append(SQUARE_NAMES[square])
        self.names: Final = frozenset(names)


# Building a set costs ten times as much as finding its squares, and the same few recur. So each slot keeps its latest.
_RECENT: Final = [_Named(0)] * 8192
_SCATTER: Final = 0x2545F4914F6CDD1D


def names_of(squares: i64) -> frozenset[str]:
    slot = (squares * _SCATTER >> 51) & 8191
    named = _RECENT[slot]
    if named.squares != squares:
        named = _Named(squares)
        _RECENT[slot] = named
    return named.names
