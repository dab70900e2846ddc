"""Each table's append-only log, and the indexes kept beside it."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection, bindparam, select, true

from kibitz.storage.schema import log, seats, tables
from kibitz.tables.events import Entry, Event, Joined, Opened

_EVENTS = TypeAdapter(list[Annotated[Event, Field(discriminator="type")]])
_APPEND = log.insert()
_SET_WAITS = tables.update().where(tables.c.id == bindparam("table_id"))


@dataclass(frozen=True, slots=True)
class Addition:
    """An entry for a table's log, and what the table is left waiting for."""

    table_id: str
    entry: Entry
    deadline_ms: int | None
    awaits_computer: bool = False


def append(connection: Connection, *additions: Addition) -> None:
    """The log's key is the compare-and-set: of two entries with one `seq`, the second is a Conflict."""
    for addition in additions:
        table_id, entry = addition.table_id, addition.entry
        if isinstance(opened := entry.events[0], Opened):
            connection.execute(tables.insert(), {"id": table_id, "opened_unix_ms": opened.unix_ms})
        for player in {event.player for event in entry.events if isinstance(event, Joined)}:
            if not player.is_computer:
                connection.execute(seats.insert(), {"player_id": player.id, "table_id": table_id})
        events = _EVENTS.dump_json(entry.events).decode()
        connection.execute(_APPEND, {"table_id": table_id, "seq": entry.seq, "at_ms": entry.at_ms, "events": events})
        waits = {"deadline_ms": addition.deadline_ms, "awaits_computer": addition.awaits_computer}
        connection.execute(_SET_WAITS, {"table_id": table_id, **waits})


def entries(connection: Connection, table_id: str) -> list[Entry]:
    rows = connection.execute(select(log).where(log.c.table_id == table_id).order_by(log.c.seq))
    return [Entry(row.seq, row.at_ms, _EVENTS.validate_json(row.events)) for row in rows]


def overdue_tables(connection: Connection, now_ms: int) -> list[str]:
    return list(connection.scalars(select(tables.c.id).where(tables.c.deadline_ms <= now_ms)))


def tables_awaiting_computer(connection: Connection) -> list[str]:
    return list(connection.scalars(select(tables.c.id).where(tables.c.awaits_computer == true())))


def any_unfinished(connection: Connection) -> bool:
    return connection.scalar(select(tables.c.id).where(tables.c.deadline_ms.is_not(None)).limit(1)) is not None


def tables_of(connection: Connection, player_id: str, offset: int, limit: int) -> list[str]:
    """Unfinished tables first, then the newest."""
    query = (
        select(tables.c.id)
        .join(seats)
        .where(seats.c.player_id == player_id)
        .order_by(tables.c.deadline_ms.is_(None), tables.c.opened_unix_ms.desc(), tables.c.id)
    )
    return list(connection.scalars(query.offset(offset).limit(limit)))
