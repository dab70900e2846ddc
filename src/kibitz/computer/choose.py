"""Chooses a move in any game, by the strategy that the game's descriptor names or else a general one."""

from pkgutil import resolve_name
from random import Random
from typing import cast

from kibitz.computer import any_game
from kibitz.computer.analyser import Recall
from kibitz.computer.arguments import as_game, budget_of, descriptor_of
from kibitz.computer.budget import Budget
from kibitz.computer.strategy import LEVELS, Strategy
from kibitz.games import Game
from kibitz.games.catalogue import CATALOGUE
from kibitz.games.chess import Position
from kibitz.games.errors import GameOverError


def choose_move(
    game: Game | Position,
    level: int = 8,
    seconds: float | None = None,
    nodes: int | None = None,
    seed: int | None = None,
) -> str:
    """A move for the seat whose turn it is. With a `seed` and `nodes` but no `seconds`, the choice is repeatable."""
    if level not in LEVELS:
        raise ValueError(f"level must be from {LEVELS[0]} to {LEVELS[-1]}, not {level!r}")
    game, budget = as_game(game), budget_of(seconds, nodes)
    if game.outcome:
        raise GameOverError
    return choose_within(game, int(level), budget, Random(seed))


def choose_within(game: Game, level: int, budget: Budget, rng: Random, recall: Recall | None = None) -> str:
    return _strategy_for(game, level)(game, level, budget, rng, recall or Recall())


def _strategy_for(game: Game, level: int) -> Strategy:
    descriptor = descriptor_of(game)
    if descriptor and descriptor.strategy:
        return _load(descriptor.strategy)
    return any_game.random_play if level == 1 else any_game.minimax


def _load(name: str) -> Strategy:
    return cast(Strategy, resolve_name(name))


# Now, so that no move's time is spent on importing.
for _descriptor in CATALOGUE.values():
    if _descriptor.strategy:
        _load(_descriptor.strategy)
