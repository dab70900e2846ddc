"""Turns the games' options into flags, for every command that starts a game."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from inspect import Parameter, signature
from typing import Annotated, Any, get_args

import typer

from kibitz import GAME_NAMES, Game
from kibitz.cli.failure import fail
from kibitz.games.catalogue import describe
from kibitz.games.descriptor import Descriptor, Option

Name = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(GAME_NAMES))]
_Command = Callable[..., None]


def with_flags_for(games: Iterable[Descriptor], but: str | None = None) -> Callable[[_Command], _Command]:
    """Gives a command, in place of its `**flags`, a flag for each option of the games."""
    uses: dict[str, dict[str, Option]] = defaultdict(dict)
    for game in games:
        for name, option in game.options.items():
            uses[name][game.name] = option
    flags = [_flag(name, by_game) for name, by_game in uses.items() if name != but]

    def decorate(command: Any) -> Any:
        *own, _ = signature(command).parameters.values()
        command.__signature__ = signature(command).replace(parameters=[*own, *flags])
        command.__annotations__ = {parameter.name: parameter.annotation for parameter in [*own, *flags]}
        return command

    return decorate


def start(name: str, flags: dict[str, object]) -> tuple[Descriptor, Game]:
    """The game, with the flags that were given as its options."""
    try:
        descriptor = describe(name)
        given = {flag: _read(value, descriptor.options.get(flag)) for flag, value in flags.items() if value is not None}
        return descriptor, descriptor.new_game(given)
    except ValueError as fault:
        fail(str(fault))


def _flag(name: str, by_game: dict[str, Option]) -> Parameter:
    """Where games disagree on an option's type, the flag takes text, for `_read`."""
    types = {_type_of(option) for option in by_game.values()}
    kind = types.pop() if len(types) == 1 else str
    spelling = name.replace("_", "-")
    is_on = kind is bool and any(option.default for option in by_game.values())
    games_by_help = defaultdict(list)
    for game, option in by_game.items():
        games_by_help[option.help].append(game)
    meanings = [", ".join(games) + (text and f": {text}") for text, games in games_by_help.items()]
    flag = typer.Option(f"--{spelling}/--no-{spelling}" if is_on else f"--{spelling}", help="; ".join(meanings))
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind | None, flag])


def _read(value: object, option: Option | None) -> object:
    """What cannot be read is passed on, for the game to refuse."""
    if option and isinstance(value, str) and _type_of(option) is not str:
        with suppress(ValueError):
            return json.loads(value)
    return value


def _type_of(option: Option) -> Any:
    """Without its `| None`."""
    return (get_args(option.type) or [option.type])[0]
