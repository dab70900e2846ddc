"""Chess by FIDE's rules."""

from types import FunctionType

from kibitz.games.chess.game import ChessGame
from kibitz.games.chess.move import Move
from kibitz.games.chess.position import Position

__all__ = ["ChessGame", "Move", "Position", "is_compiled"]


def is_compiled() -> bool:
    """Whether the core runs as native code. It does if there was a C compiler when Kibitz was built."""
    return not isinstance(Position.play, FunctionType)
