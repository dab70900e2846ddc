"""A game's outcome to and from the Result and Termination tags."""

import re

from kibitz.games.chess.game import ChessGame
from kibitz.games.chess.pgn.tags import UNFINISHED, forfeit_of, result_of
from kibitz.games.outcome import Outcome, Reason

_RESULTS = {0: "1-0", 1: "0-1", None: "1/2-1/2"}
_WINNERS = {result: winner for winner, result in _RESULTS.items()}
_TERMINATIONS = {
    Reason.TIMEOUT: "time forfeit",
    Reason.ABANDONED: "abandoned",
    Reason.FORFEIT: "rules infraction",
    Reason.ADJUDICATED: "adjudication",
}
# The standard's words, and Chess.com's sentences, which open with a player's name.
_REASONS = {
    r"^time forfeit$| on time$| by timeout": Reason.TIMEOUT,
    r"abandoned$": Reason.ABANDONED,
    r"^rules infraction$": Reason.FORFEIT,
    r"^adjudication$": Reason.ADJUDICATED,
    r" by resignation$": Reason.RESIGNATION,
    r" by agreement$": Reason.AGREEMENT,
}


def ending_tags(outcome: Outcome | None) -> dict[str, str]:
    if outcome is None:
        return {"Result": UNFINISHED}
    tags = {"Result": _RESULTS[outcome.winner]}
    if outcome.reason is not Reason.RECORDED:
        tags["Termination"] = _TERMINATIONS.get(outcome.reason, "normal")
    return tags


def outcome_of(tags: dict[str, str], game: ChessGame) -> Outcome | None:
    """For a game just replayed. The tags say who won, and the board says why if it agrees with them."""
    on_board = game._judge()
    written = tags.get("Result", UNFINISHED)
    forfeit = forfeit_of(written)
    result = forfeit or result_of(written)
    if result == UNFINISHED:
        return on_board
    winner = _WINNERS[result]
    if on_board and on_board.winner == winner:
        return on_board
    return Outcome(winner, Reason.FORFEIT if forfeit else _reason(tags.get("Termination", "").lower(), winner, game))


def _reason(termination: str, winner: int | None, game: ChessGame) -> Reason:
    for words, reason in _REASONS.items():
        if re.search(words, termination):
            return reason
    if winner is None and (ground := game.claimable_draw()) and termination:
        return ground
    if termination == "normal":
        return Reason.AGREEMENT if winner is None else Reason.RESIGNATION
    return Reason.RECORDED
