"""The rules of chess and of line games. docs/library.md lists what is public."""

from kibitz.games import GAME_NAMES, Game, MoveError, Outcome, Reason, new_game

__all__ = ["GAME_NAMES", "Game", "MoveError", "Outcome", "Reason", "new_game"]
