"""Chooses a move in any game, by the strategy that the game's descriptor names or else a general one."""

from pkgutil import resolve_name
from random import Random
from typing import cast

from kibitz.computer import any_game
from kibitz.computer.budget import Budget
from kibitz.computer.strategy import LEVELS, Strategy
from kibitz.games import Game
from kibitz.games.catalogue import CATALOGUE
from kibitz.games.errors import GameOverError

DEFAULT_SECONDS = 2.0


def choose_move(
    game: Game, level: int = 8, seconds: float | None = None, nodes: int | None = None, seed: int | None = None
) -> str:
    """A move for the seat whose turn it is. With a `seed` and `nodes` but no `seconds`, the choice is repeatable."""
    if level not in LEVELS:
        raise ValueError(f"level must be from {LEVELS[0]} to {LEVELS[-1]}, not {level!r}")
    for name, limit in (("seconds", seconds), ("nodes", nodes)):
        if limit is not None and not limit > 0:
            raise ValueError(f"{name} must be more than 0, not {limit!r}")
    if game.outcome:
        raise GameOverError
    if seconds is None and nodes is None:
        seconds = DEFAULT_SECONDS
    budget = Budget(None if nodes is None else int(nodes), None if seconds is None else float(seconds))
    return choose_within(game, int(level), budget, Random(seed))


def choose_within(game: Game, level: int, budget: Budget, rng: Random) -> str:
    return _strategy_for(game, level)(game, level, budget, rng)


def _strategy_for(game: Game, level: int) -> Strategy:
    """That of the nearest class in the catalogue, unless the game has changed its rules."""
    described = (entry for rules in type(game).__mro__ for entry in CATALOGUE.values() if entry.rules is rules)
    nearest = next(described, None)
    if nearest and nearest.strategy and game._follows(nearest.rules):
        return _load(nearest.strategy)
    return any_game.random_play if level == 1 else any_game.minimax


def _load(name: str) -> Strategy:
    return cast(Strategy, resolve_name(name))


# Now, so that no move's time is spent on importing.
for _descriptor in CATALOGUE.values():
    if _descriptor.strategy:
        _load(_descriptor.strategy)
