"""Chess by FIDE's rules."""

from kibitz.games.chess.game import ChessGame
from kibitz.games.chess.move import Move
from kibitz.games.chess.position import Position

__all__ = ["ChessGame", "Move", "Position"]
