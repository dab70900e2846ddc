"""The mini-games that chess teachers start with: chessmen, but no check and no need of kings."""

from kibitz.games.mini.game import MiniGame

__all__ = ["MiniGame"]
