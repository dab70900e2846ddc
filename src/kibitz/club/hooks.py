"""Where subjects register what they do, so that the code that sets it off need not know them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import Connection

from kibitz.tables.table import Table


class Chore(NamedTuple):
    """Done again and again while the club runs, with a rest between. It works from what is stored."""

    work: Callable[[], Awaitable[object]]
    rest_s: float


@dataclass(frozen=True, slots=True)
class Hooks:
    """All but chores run inside the transaction that causes them, and are given the time last, as `unix_ms`.

    They touch only the database: what one writes is undone with its cause, and it may then be called again.
    """

    chores: list[Chore] = field(default_factory=list)
    games_ended: list[Callable[[Connection, list[Table], int], None]] = field(default_factory=list)
    access_changed: list[Callable[[Connection, str, int], None]] = field(default_factory=list)  # of a player's id
    guests_shut_out: list[Callable[[Connection, int], None]] = field(default_factory=list)
