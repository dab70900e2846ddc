"""The games on offer. A new one is a folder with a Descriptor, and a line here."""

from reprlib import repr as brief
from typing import Any, Literal, overload

from kibitz.games.chess.descriptors import CHESS, CHESS960
from kibitz.games.chess.game import ChessGame
from kibitz.games.descriptor import Descriptor
from kibitz.games.errors import InvalidValueError
from kibitz.games.game import Game
from kibitz.games.line.descriptors import CONNECT4, GOMOKU, LINE, TICTACTOE
from kibitz.games.line.game import LineGame
from kibitz.games.mini.descriptors import MINIGAME
from kibitz.games.mini.game import MiniGame

CATALOGUE = {
    descriptor.name: descriptor
    for descriptor in (
        CHESS,
        CHESS960,
        TICTACTOE,
        CONNECT4,
        GOMOKU,
        LINE,
        MINIGAME,
    )
}

GAME_NAMES = tuple(CATALOGUE)


def describe(name: str) -> Descriptor:
    """A bad name is a ValueError that lists the good ones."""
    if name not in CATALOGUE:
        raise InvalidValueError(
            "there is no game {game}: choose from {games}",
            key="unknown_game",
            game=brief(name),
            games=", ".join(CATALOGUE),
        )
    return CATALOGUE[name]


@overload
def new_game(name: Literal["chess", "chess960"], /, **options: object) -> ChessGame: ...
@overload
def new_game(name: Literal["tictactoe", "connect4", "gomoku", "line"], /, **options: object) -> LineGame: ...
@overload
def new_game(name: Literal["minigame"], /, **options: object) -> MiniGame: ...
@overload
def new_game(name: str, /, **options: object) -> Game: ...
def new_game(name: str, /, **options: object) -> Game:
    """Start a game from GAME_NAMES. A bad name or option is a ValueError that says which."""
    return describe(name).new_game(options)


def settled_options(name: str, options: dict[str, Any]) -> dict[str, Any]:
    """The options with whatever was left to chance now drawn, so that they always start the same game."""
    return CATALOGUE[name].settle(options) if name in CATALOGUE else options
