"""The flags that choose a game, for every command that starts one."""

from typing import Annotated

import typer

from kibitz import GAME_NAMES, Game, new_game
from kibitz.cli.failure import fail

Name = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(GAME_NAMES))]
Size = Annotated[int | None, typer.Option(help="tictactoe: the board's side")]
Rows = Annotated[int | None, typer.Option(help="line: the board's height")]
Cols = Annotated[int | None, typer.Option(help="line: the board's width")]
InARow = Annotated[int | None, typer.Option(help="line: how many in a row win")]
Gravity = Annotated[bool | None, typer.Option("--gravity", help="line: stones fall")]
Exact = Annotated[bool | None, typer.Option("--exact", help="line: more than k does not win")]


def start(name: str, **flags: object) -> Game:
    """The game, with the flags that were given as its options."""
    try:
        return new_game(name, **{option: value for option, value in flags.items() if value is not None})
    except ValueError as fault:
        fail(str(fault))
