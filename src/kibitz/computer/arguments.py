"""Checks what callers give to the public functions, and finds the descriptor that says how to treat a game."""

from math import ceil
from numbers import Real

from kibitz.computer.budget import UNLIMITED, Budget
from kibitz.games import Game
from kibitz.games.catalogue import CATALOGUE
from kibitz.games.chess import ChessGame, Position
from kibitz.games.descriptor import Descriptor

DEFAULT_SECONDS = 2.0


def as_game(game: Game | Position) -> Game:
    if isinstance(game, Position):
        return ChessGame(game)
    if not isinstance(game, Game):
        raise TypeError(f"game must be a Game or a chess Position, not {type(game).__name__}")
    return game


def budget_of(seconds: float | None, nodes: int | None) -> Budget:
    """Its time runs from now."""
    for name, limit in (("seconds", seconds), ("nodes", nodes)):
        if limit is not None and not isinstance(limit, Real):
            raise TypeError(f"{name} must be a number, not {type(limit).__name__}")
        if limit is not None and not limit > 0:
            raise ValueError(f"{name} must be more than 0, not {limit!r}")
    if seconds is None and nodes is None:
        seconds = DEFAULT_SECONDS
    return Budget(None if nodes is None else ceil(min(nodes, UNLIMITED)), None if seconds is None else float(seconds))


def descriptor_of(game: Game) -> Descriptor | None:
    """That of the nearest class in the catalogue, unless the game has changed its rules."""
    described = (entry for rules in type(game).__mro__ for entry in CATALOGUE.values() if entry.rules is rules)
    nearest = next(described, None)
    return nearest if nearest and game._follows(nearest.rules) else None
