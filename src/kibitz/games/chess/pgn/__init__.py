"""Portable Game Notation, read and written one game at a time. docs/pgn.md says what is accepted."""

from kibitz.games.chess.move import NULL_MOVE
from kibitz.games.chess.pgn.annotations import Annotations
from kibitz.games.chess.pgn.commands import Evaluation
from kibitz.games.chess.pgn.decoding import decode
from kibitz.games.chess.pgn.files import read, scan
from kibitz.games.chess.pgn.record import Record, Step, Variation
from kibitz.games.chess.pgn.writer import dumps

__all__ = ["NULL_MOVE", "Annotations", "Evaluation", "Record", "Step", "Variation", "decode", "dumps", "read", "scan"]
