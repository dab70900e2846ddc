"""The games on offer. A maker's signature is the list of that game's options."""

from collections.abc import Callable, Mapping
from functools import cache
from inspect import signature
from random import randrange
from reprlib import repr as brief
from typing import Any, get_type_hints

from kibitz.games.chess import ChessGame, Position
from kibitz.games.chess.chess960 import START_COUNT, chess960_start
from kibitz.games.game import Game
from kibitz.games.line import MAX_SIDE, LineGame


def _chess(fen: str | None = None) -> Game:
    return ChessGame(Position() if fen is None else Position.from_fen(fen))


def _chess960(number: int | None = None, fen: str | None = None) -> Game:
    if number is not None and fen is None:
        return ChessGame(chess960_start(number))
    if fen is not None and number is None:
        return ChessGame(Position.from_fen(fen, chess960=True))
    raise ValueError("chess960 takes a number or a fen, not both")


def _tictactoe(size: int = 3) -> Game:
    if not 3 <= size <= MAX_SIDE:
        raise ValueError(f"size must be from 3 to {MAX_SIDE}, not {size}")
    return LineGame(rows=size, cols=size, k=size)


def _connect4() -> Game:
    return LineGame(rows=6, cols=7, k=4, gravity=True)


def _gomoku() -> Game:
    return LineGame(rows=15, cols=15, k=5)


def _line(rows: int = 9, cols: int = 9, k: int = 4, seats: int = 2, gravity: bool = False, exact: bool = False) -> Game:
    return LineGame(rows=rows, cols=cols, k=k, seats=seats, gravity=gravity, exact=exact)


_MAKERS: dict[str, Callable[..., Game]] = {
    "chess": _chess,
    "chess960": _chess960,
    "tictactoe": _tictactoe,
    "connect4": _connect4,
    "gomoku": _gomoku,
    "line": _line,
}

GAME_NAMES = tuple(_MAKERS)


def new_game(name: str, /, **options: object) -> Game:
    """Start a game from GAME_NAMES. A bad name or option is a ValueError that says which."""
    if name not in _MAKERS:
        raise ValueError(f"there is no game {brief(name)}: choose from {', '.join(GAME_NAMES)}")
    types = _option_types(name)
    for option, value in options.items():
        if option not in types:
            raise ValueError(f"{name} has no option {brief(option)}: it takes {', '.join(types) or 'none'}")
        wanted = types[option]
        if not isinstance(value, wanted) or (isinstance(value, bool) and wanted is not bool):
            raise ValueError(f"{option} must be {getattr(wanted, '__name__', wanted)}, not {brief(value)}")
    return _MAKERS[name](**settled_options(name, options))


def settled_options(name: str, options: dict[str, Any]) -> dict[str, Any]:
    """The options with whatever was left to chance now drawn, so that they always start the same game."""
    if name == "chess960" and options.get("number") is None and options.get("fen") is None:
        return {**options, "number": randrange(START_COUNT)}
    return options


def chooses_start(options: dict[str, Any]) -> bool:
    """Whether the options name the position to start from, rather than only the board."""
    return options.get("fen") is not None or options.get("number") is not None


@cache
def default_options(name: str) -> Mapping[str, Any]:
    return {option.name: option.default for option in signature(_MAKERS[name]).parameters.values()}


@cache
def _option_types(name: str) -> dict[str, Any]:
    return {option: hint for option, hint in get_type_hints(_MAKERS[name]).items() if option != "return"}
