"""The reasons that a review can give for a fault, and the interface of an explainer, which finds one kind of game's."""

from pkgutil import resolve_name
from typing import Protocol, cast

from kibitz.computer.analyser import Line
from kibitz.computer.arguments import descriptor_of
from kibitz.computer.reviewing.report import Reason
from kibitz.games import Game

SENTENCES = {
    "win_to_draw": "This turned a win into a draw.",
    "win_to_loss": "This turned a win into a loss.",
    "draw_to_loss": "This turned a draw into a loss.",
    "missed_forced_win": "You had a sure win in {moves} moves.",
    "allows_forced_win": "This lets your opponent force a win.",
}


class Explainer(Protocol):
    def __call__(self, game: Game, best: Line, played: Line, /) -> Reason | None:
        """Why the first move of `played` is a fault in this position, if that is certain. The game is left as it was."""


def reason(key: str, **params: str | int) -> Reason:
    return Reason(key, params, SENTENCES[key].format(**params))


def explain(game: Game, best: Line, played: Line) -> Reason | None:
    """By the explainer that the game's descriptor names, or else by what has been proved."""
    descriptor = descriptor_of(game)
    if descriptor and descriptor.explainer:
        return cast(Explainer, resolve_name(descriptor.explainer))(game, best, played)
    return change_of_result(game, best, played)


def change_of_result(game: Game, best: Line, played: Line) -> Reason | None:
    """Between more than two seats nothing is proved, since the search only supposes that the others are in league."""
    before, after = _result(best), _result(played)
    is_proved = before and after and before != after and len(game.active_seats) == 2
    return reason(f"{before}_to_{after}") if is_proved else None


def _result(line: Line) -> str | None:
    if line.mate is not None:
        return "win" if line.mate > 0 else "loss"
    return "draw" if line.exact else None
