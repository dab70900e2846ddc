"""Every rule of every game. Knows no person, clock, socket or database."""

from kibitz.games.catalogue import GAME_NAMES, new_game, settled_options
from kibitz.games.errors import MoveError
from kibitz.games.game import Game, View
from kibitz.games.outcome import Outcome, Reason

__all__ = ["GAME_NAMES", "Game", "MoveError", "Outcome", "Reason", "View", "new_game", "settled_options"]
