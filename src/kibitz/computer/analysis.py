"""Scores the best moves of any game, by the analyser that the game's descriptor names or else a general one."""

from collections.abc import Sequence
from numbers import Integral
from pkgutil import resolve_name
from typing import TYPE_CHECKING, cast

from kibitz.computer.analyser import Analyser, Line, Recall, merit
from kibitz.computer.any_game import analyse_any
from kibitz.computer.arguments import as_game, budget_of, descriptor_of
from kibitz.computer.budget import Budget
from kibitz.games import Game
from kibitz.games.catalogue import CATALOGUE
from kibitz.games.chess import Position

if TYPE_CHECKING:
    from kibitz.computer.uci_client import UciEngine

__all__ = ["Line", "analyse", "analyse_within"]


def analyse(
    game: Game | Position,
    lines: int = 3,
    seconds: float | None = None,
    nodes: int | None = None,
    engine: "UciEngine | None" = None,
) -> list[Line]:
    """The best moves, best first, each with its score and the play expected after it. A finished game has none.

    The game is left as it was. With `nodes` but no `seconds`, the result is repeatable.
    """
    game = as_game(game)
    if not isinstance(lines, Integral) or isinstance(lines, bool):
        raise TypeError(f"lines must be a whole number, not {lines!r}")
    if lines < 1:
        raise ValueError(f"lines must be at least 1, not {lines!r}")
    budget = budget_of(seconds, nodes)
    if engine is None:
        return analyse_within(game, int(lines), budget)
    if not hasattr(engine, "analyse"):
        raise TypeError(f'engine must be a UciEngine, such as UciEngine("stockfish"), not {type(engine).__name__}')
    return [] if game.outcome else engine.analyse(game, lines=int(lines), seconds=seconds, nodes=nodes)


def analyse_within(
    game: Game, lines: int, budget: Budget, among: Sequence[str] = (), recall: Recall | None = None
) -> list[Line]:
    """`among` narrows the choice to some of `legal_moves`. One `recall` may serve for all the positions of a game."""
    if game.outcome:
        return []
    descriptor = descriptor_of(game)
    analyser = _load(descriptor.analyser) if descriptor and descriptor.analyser else analyse_any
    found = analyser(game, list(dict.fromkeys(among)), lines, budget, recall or Recall())
    return sorted(found, key=merit, reverse=True)[:lines]


def _load(name: str) -> Analyser:
    return cast(Analyser, resolve_name(name))


# Now, so that no analysis's time is spent on importing.
for _descriptor in CATALOGUE.values():
    if _descriptor.analyser:
        _load(_descriptor.analyser)
