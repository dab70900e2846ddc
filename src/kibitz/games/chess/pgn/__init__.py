"""Portable Game Notation, read and written one game at a time. docs/pgn.md says what is accepted."""

from kibitz.games.chess.move import NULL_MOVE
from kibitz.games.chess.pgn.decoding import decode
from kibitz.games.chess.pgn.files import read
from kibitz.games.chess.pgn.record import Record, Variation
from kibitz.games.chess.pgn.writer import dumps

__all__ = ["NULL_MOVE", "Record", "Variation", "decode", "dumps", "read"]
