"""Games won by k stones in a row: tic-tac-toe, Connect Four, Gomoku and their relatives."""

from kibitz.games.line.game import MAX_SIDE, LineGame

__all__ = ["MAX_SIDE", "LineGame"]
