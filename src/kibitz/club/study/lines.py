"""Replays a line that a client sends: a game's name, its options and some moves."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from typing import Any

from kibitz.club.archive.records import MAX_PLIES
from kibitz.club.refusals import Malformed
from kibitz.games import Game, Outcome, Reason, View, new_game, settled_options
from kibitz.tables.refusals import BadOptions
from kibitz.tables.seating import MAX_SPAN
from kibitz.tables.terms import Options

# Players at a wooden board often play past these, and their records say so.
_OVERLOOKED = (Reason.FIVEFOLD_REPETITION, Reason.SEVENTY_FIVE_MOVES, Reason.DEAD_POSITION)


@dataclass(frozen=True, slots=True)
class LinePosition:
    """`move` led here, and is spelt as in `legal_moves`. `notation` is how people write it."""

    view: View
    turn: int
    legal_moves: list[str]
    outcome: Outcome | None
    move: str | None
    notation: str | None


@dataclass(frozen=True, slots=True)
class LinePositions:
    options: Options
    positions: list[LinePosition]


def settled(game: str, options: Options | None) -> Options:
    """With whatever was left to chance now drawn."""
    return settled_options(game, {name: value for name, value in (options or {}).items() if value is not None})


def replay(game: str, options: Options | None = None, moves: Iterable[str] = ()) -> Game:
    """The game after the moves, which are as `play` takes them. It raises only refusals."""
    moves = list(moves)
    require_short(len(moves))
    try:
        played = new_game(game, **settled(game, options))
    except ValueError as fault:
        raise BadOptions.because(fault) from None
    if played.span > MAX_SPAN:
        raise BadOptions("a table's board is at most {most} by {most}", key="board_too_large", most=MAX_SPAN)
    for move in moves:
        _overlook_ending(played, move)
        played.play(move)
    return played


def advance(game: Game, move: str) -> str:
    """Plays a move as `replay` does, and returns it as `legal_moves` spells it."""
    _overlook_ending(game, move)
    legal = game.legal_moves()
    game.play(move)
    spellings: list[Any] = [move, game.last_move, game.view().get("last_move")]
    return next((spelling for spelling in spellings if spelling in legal), None) or _found_among(legal, game)


def positions(game: str, options: Options | None, moves: list[str], from_ply: int | None = None) -> LinePositions:
    """The last position, or all from that ply on."""
    require_short(len(moves))
    first = len(moves) if from_ply is None else min(from_ply, len(moves))
    options, skipped = settled(game, options), max(first - 1, 0)
    played = replay(game, options, moves[:skipped])
    found = [] if first else [_position(played, None)]
    found.extend(_position(played, advance(played, move)) for move in moves[skipped:])
    return LinePositions(options, found)


def require_short(plies: int) -> None:
    if plies > MAX_PLIES:
        raise Malformed("a line is at most {most:,} moves", key="line_too_long", most=MAX_PLIES)


def _position(game: Game, move: str | None) -> LinePosition:
    return LinePosition(game.view(), game.turn, game.legal_moves(), game.outcome, move, game.last_move)


def _overlook_ending(game: Game, move: str) -> None:
    if game.outcome and game.outcome.reason in _OVERLOOKED:
        game.replay(move)
        game.undo()


def _found_among(legal: list[str], game: Game) -> str:
    """The last move, of a game that tells it only in its notation."""
    trial = copy(game)
    for move in legal:
        trial.undo()
        trial.replay(move)
        if trial.last_move == game.last_move:
            return move
    raise AssertionError(f"{game.last_move} was played, and is not among the legal moves")
