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
    "missed_win": "You could have forced a win.",
    "allows_win": "This lets your opponent force a win.",
    "missed_line": "You could have finished your line and won.",
    "missed_block": "You needed to block your opponent's line.",
    "allows_line": "This lets your opponent finish a line.",
    "stalemate": "This is stalemate, so the game is a draw.",
    "allows_mate": "This allows mate in {moves}.",
    "missed_mate": "You had mate in {moves}.",
    "undefended": "This leaves the {piece} on {square} undefended.",
    "allows_capture": "This lets your opponent win the {piece} on {square}.",
    "allows_tactic": "This loses the {piece} to a {tactic}.",
    "loses_material": "This lets your opponent take more than you do.",
    "missed_free": "You could have taken the {piece} on {square} for free.",
    "missed_capture": "You could have won the {piece} on {square}.",
    "missed_tactic": "You could have won the {piece} with a {tactic}.",
    "missed_material": "You had a way to take more than you give.",
}


class Explainer(Protocol):
    def __call__(self, game: Game, best: Line, played: Line, /) -> Reason | None:
        """Why the first move of `played` is a fault here, if that is certain. The game is left as it was."""


def reason(key: str, **params: str | int) -> Reason:
    return Reason(key, params, SENTENCES[key].format(**params))


def explain(game: Game, best: Line, played: Line) -> Reason | None:
    """By the explainer that the game's descriptor names, or else the general one."""
    descriptor = descriptor_of(game)
    named = descriptor and descriptor.explainer
    return (cast(Explainer, resolve_name(named)) if named else explain_any)(game, best, played)


def explain_any(game: Game, best: Line, played: Line) -> Reason | None:
    """Between more than two seats nothing is proved, since a search only supposes that the others are in league."""
    before, after = _result(best), _result(played)
    if len(game.active_seats) > 2 or before == after:
        return None
    if before and after:
        return reason(f"{before}_to_{after}")
    return reason("missed_win") if before == "win" else reason("allows_win") if after == "loss" else None


def _result(line: Line) -> str | None:
    if line.mate is not None:
        return "win" if line.mate > 0 else "loss"
    return "draw" if line.exact else None
