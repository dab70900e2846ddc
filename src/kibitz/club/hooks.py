"""Where subjects register what they do, so that the code that sets it off need not know them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import sqlalchemy
from sqlalchemy import Connection

from kibitz.tables.table import Table
from kibitz.tables.terms import Player, Terms


class Chore(NamedTuple):
    """Done again and again while the club runs, with a rest between. It works from what is stored."""

    work: Callable[[], Awaitable[object]]
    rest_s: float


class Holding(NamedTuple):
    """What a subject keeps about a person, who is given by id. A test fails on a table that no holding names."""

    tables: tuple[sqlalchemy.Table, ...]
    export: Callable[[Connection, str], dict[str, object]]  # files by name: text, or anything that can be JSON
    erase: Callable[[Connection, str], None]
    rename: Callable[[Connection, Player], None] = lambda connection, player: None  # for its own copies of the name
    for_teachers: bool = True  # whether a pupil's teacher gets these files too


@dataclass(frozen=True, slots=True)
class Hooks:
    """The last five run inside the transaction that causes them. An `int` that they are given is the time, `unix_ms`.

    They touch only the database: what one writes is undone with its cause, and it may then be called again.
    """

    chores: list[Chore] = field(default_factory=list)
    holdings: list[Holding] = field(default_factory=list)
    computer_game_checks: list[Callable[[Terms, Player], Awaitable[None]]] = field(default_factory=list)  # may refuse
    games_ended: list[Callable[[Connection, list[Table], int], None]] = field(default_factory=list)
    striking_out: list[Callable[[Connection, str], None]] = field(default_factory=list)  # a table, before it goes
    access_changed: list[Callable[[Connection, str, int], None]] = field(default_factory=list)  # of a player's id
    guests_shut_out: list[Callable[[Connection, int], None]] = field(default_factory=list)
    group_renamed: list[Callable[[Connection, str, str], None]] = field(default_factory=list)  # its id and new name
    group_removed: list[Callable[[Connection, str, int], None]] = field(default_factory=list)  # while its row remains
