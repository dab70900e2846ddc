"""Reads Polyglot opening books: files of 16-byte entries, sorted by their position's hash."""

import os
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from mmap import ACCESS_READ, mmap
from pathlib import Path
from random import Random
from struct import Struct
from typing import Self

from kibitz.games.chess.bitboards import NO_SQUARE
from kibitz.games.chess.board import Board
from kibitz.games.chess.game import ChessGame
from kibitz.games.chess.move import KNIGHT, Move
from kibitz.games.chess.position import Position

__all__ = ["Book", "Entry", "open_reader"]

_ENTRY = Struct(">QHHI")  # hash, move, weight, learn
_SAMPLE = 64


@dataclass(frozen=True, slots=True)
class Entry:
    move: Move
    weight: int
    learn: int  # whatever the book's maker kept there


class Book:
    """Comes from `open_reader`. A look-up reads only the few pages of the file that its search touches."""

    def __init__(self, data: mmap) -> None:
        self._data = data
        self._offsets = range(0, len(data), _ENTRY.size)

    def find_all(self, position: Position | ChessGame, *, minimum_weight: int = 1) -> list[Entry]:
        """The entries whose moves are legal, heaviest first. A weight of 0 marks a move as not to be played."""
        if isinstance(position, ChessGame) and position.outcome:
            return []
        position = _position_of(position)
        key = position.zobrist_hash()
        first = bisect_left(self._offsets, key, key=self._key_at)
        last = bisect_right(self._offsets, key, first, key=self._key_at)
        moves = {code: move for move in position.legal_moves() for code in _codes(position._board, move)}
        rows = (_ENTRY.unpack_from(self._data, offset) for offset in self._offsets[first:last])
        entries = [
            Entry(moves[code], weight, learn)
            for _, code, weight, learn in rows
            if code in moves and weight >= minimum_weight
        ]
        return sorted(entries, key=lambda entry: -entry.weight)

    def weighted_choice(self, position: Position | ChessGame, *, seed: int | None = None) -> Entry | None:
        """An entry drawn in proportion to its weight, or None when out of book."""
        entries = self.find_all(position)
        if not entries:
            return None
        # The FEN and its move number join the seed, so that one seed draws afresh at each move, even in a repetition.
        rng = Random(None if seed is None else f"{seed} {_position_of(position).fen()}")
        return rng.choices(entries, [entry.weight for entry in entries])[0]

    def close(self) -> None:
        self._data.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __len__(self) -> int:
        return len(self._offsets)

    def _key_at(self, offset: int) -> int:
        return int.from_bytes(self._data[offset : offset + 8])


def open_reader(path: str | os.PathLike[str]) -> Book:
    """An empty, cut or wrong file is a ValueError that says which."""
    with Path(path).open("rb") as file:
        if not os.fstat(file.fileno()).st_size:
            raise ValueError(f"{path} is empty")
        data = mmap(file.fileno(), 0, access=ACCESS_READ)
    if fault := _fault(data):
        data.close()
        raise ValueError(f"{path} {fault}")
    return Book(data)


def _position_of(source: Position | ChessGame) -> Position:
    if not isinstance(source, Position | ChessGame):
        raise TypeError(f"a book looks up a Position or a game of chess, not {type(source).__name__}")
    return source.position if isinstance(source, ChessGame) else source


def _fault(data: mmap) -> str | None:
    """The format has no signature, so this judges by the first entries and others spread through the file."""
    count, spare = divmod(len(data), _ENTRY.size)
    indexes = sorted({*range(min(count, _SAMPLE)), *range(count - 1, -1, -1 - count // _SAMPLE)})
    rows = [_ENTRY.unpack_from(data, index * _ENTRY.size) for index in indexes]
    keys = [key for key, *_ in rows]
    if keys != sorted(keys):
        return "is not a Polyglot book: its entries are not in order. If it is compressed, unpack it first"
    # Some makers keep a heading in entries whose hash is 0.
    if not any(key and _could_be_a_move(code) for key, code, *_ in rows):
        return "is not a Polyglot book: it holds no moves"
    return f"is cut short, or is no book: its last entry has {spare} of {_ENTRY.size} bytes" if spare else None


def _could_be_a_move(code: int) -> bool:
    promotion, origin, target = code >> 12, code >> 6 & 63, code & 63
    if promotion:
        return promotion <= 4 and (origin // 8, target // 8) in ((6, 7), (1, 0))
    return origin != target


def _codes(board: Board, move: Move) -> list[int]:
    """The format writes castling as the king taking its rook, but some books give the square that the king reaches."""
    code = (move.promotion - KNIGHT + 1 if move.promotion else 0) << 12 | move.origin << 6
    rook = board.castling_rook(move)
    return [code | move.target] if rook == NO_SQUARE else [code | move.target, code | rook]
