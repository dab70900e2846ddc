"""Finds tables without reading their logs."""

from collections.abc import Collection
from itertools import islice
from typing import get_args

from sqlalchemy import Connection, Select, bindparam, case, exists, func, select

from kibitz.storage import plain
from kibitz.storage.log import Listing, Standing, entries_of
from kibitz.storage.paging import page_of
from kibitz.storage.schema.live import log, seats, tables
from kibitz.storage.schema.members import players
from kibitz.tables.clocks import DAY_MS, TimeControl
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

_UNFINISHED = tables.c.deadline_ms.is_not(None)
_IDS_A_QUERY = 5_000
_IN_PLAY = "SELECT id, seq FROM tables WHERE listing = 'playing'"
_COUNT_UNFINISHED = select(func.count()).where(_UNFINISHED)
_COUNT_PLAYING = (
    select(func.count())
    .where(seats.c.player_id.in_(bindparam("player_ids")), seats.c.standing == "playing")
    .group_by(seats.c.player_id)
)


def overdue(connection: Connection, now_ms: int) -> list[str]:
    return [table_id for (table_id,) in plain.run(connection, "SELECT id FROM tables WHERE deadline_ms <= ?", now_ms)]


def awaiting_computer(connection: Connection, since_ms: int | None) -> list[str]:
    """All of them, or those that have waited since that time."""
    column = tables.c.awaits_computer_since_ms
    waiting = column.is_not(None) if since_ms is None else column <= since_ms
    return list(connection.scalars(select(tables.c.id).where(waiting)))


def heads(connection: Connection, table_ids: list[str]) -> dict[str, int]:
    """The last `seq` of each."""
    found: dict[str, int] = {}
    remaining = iter(table_ids)
    while some := list(islice(remaining, _IDS_A_QUERY)):
        query = select(tables.c.id, tables.c.seq).where(tables.c.id.in_(some))
        found.update((row.id, row.seq) for row in connection.execute(query))
    return found


def heads_in_play(connection: Connection) -> dict[str, int]:
    """The last `seq` of every unfinished table whose seats are all taken, but for pass-and-play."""
    return dict(plain.run(connection, _IN_PLAY))


def count_unfinished(connection: Connection) -> int:
    return connection.execute(_COUNT_UNFINISHED).scalar_one()


def most_playing(connection: Connection, player_ids: Collection[str]) -> int:
    """How many unfinished tables the busiest of the players has."""
    return max(connection.scalars(_COUNT_PLAYING, {"player_ids": list(player_ids)}), default=0)


def active_players(connection: Connection, table_id: str) -> dict[str, Player]:
    """Those who sat at the table and are still in the club, as they are now, by id."""
    query = select(players).join(seats).where(seats.c.table_id == table_id, players.c.status == "active")
    return {row.id: Player(row.id, row.name, row.kind) for row in connection.execute(query)}


def playing(connection: Connection, player_id: str) -> list[str]:
    """Every unfinished table at which the player still has a part."""
    return list(connection.scalars(select(seats.c.table_id).filter_by(player_id=player_id, standing="playing")))


def joined_since(connection: Connection, player_id: str, unix_ms: int) -> list[str]:
    """The earliest first. Every standing is named so that the index is searched by time, however long the history."""
    is_recent = seats.c.standing.in_(get_args(Standing)) & (seats.c.unix_ms >= unix_ms)
    query = select(seats.c.table_id).filter_by(player_id=player_id).where(is_recent).order_by(seats.c.unix_ms)
    return list(connection.scalars(query))


def kept_mover_busy(connection: Connection, table: Table) -> bool:
    """Whether, while the table has waited for a first move, its mover was in an earlier game against the clock."""
    mover, opened_ms = table.seats[table.game.turn], table.opened.unix_ms
    assert mover
    is_earlier = seats.c.standing.in_(get_args(Standing)) & seats.c.unix_ms.between(opened_ms - DAY_MS, opened_ms - 1)
    went_on = _UNFINISHED | exists().where(log.c.table_id == tables.c.id, log.c.at_ms >= table.last_entry[1])
    query = select(tables.c.id).join(seats).where(seats.c.player_id == mover.id, is_earlier, went_on)
    logs = entries_of(connection, list(connection.scalars(query)))
    others = (Table.rebuild(*each) for each in logs.items())
    return any(isinstance(other.terms.clock, TimeControl) and all(other.seats) for other in others)


def record_of(connection: Connection, player_id: str) -> dict[Standing, int]:
    query = select(seats.c.standing, func.count()).filter_by(player_id=player_id).group_by(seats.c.standing)
    return {row[0]: row[1] for row in connection.execute(query)}


def unfinished(connection: Connection, page: int) -> tuple[list[str], bool]:
    """The oldest first."""
    return _ids(connection, select(tables.c.id).where(_UNFINISHED).order_by(tables.c.opened_unix_ms, tables.c.id), page)


def listed(connection: Connection, listing: Listing, page: int) -> tuple[list[str], bool]:
    """The newest first."""
    query = select(tables.c.id).filter_by(listing=listing).order_by(tables.c.opened_unix_ms.desc())
    return _ids(connection, query, page)


def of_player(connection: Connection, player_id: str, page: int) -> tuple[list[str], bool]:
    """Those that await the player's move, then other unfinished ones, then the rest, each the newest first."""
    urgency = case((tables.c.mover_id == player_id, 0), (_UNFINISHED, 1), else_=2)
    query = select(tables.c.id).join(seats).where(seats.c.player_id == player_id)
    return _ids(connection, query.order_by(urgency, tables.c.opened_unix_ms.desc(), tables.c.id), page)


def _ids(connection: Connection, query: Select[str], page: int) -> tuple[list[str], bool]:
    rows, more = page_of(connection, query, page)
    return [row.id for row in rows], more
