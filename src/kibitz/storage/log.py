"""Each table's append-only log, and the indexes written with it."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection, Executable, bindparam, select

from kibitz.storage.schema import log, seats, tables
from kibitz.tables import computer_seats
from kibitz.tables.events import Ended, Entry, Event, Joined, Opened, TookBack, Withdrew
from kibitz.tables.table import Table

# `out` has left a game that goes on, and `void` sat at one that counts for nothing.
Standing = Literal["playing", "out", "won", "drawn", "lost", "void"]
Listing = Literal["waiting", "playing", "unlisted"]

_Row = dict[str, Any]
_EVENTS = TypeAdapter(list[Annotated[Event, Field(discriminator="type")]])
_ENTRIES = (
    select(log.c.seq, log.c.at_ms, log.c.events)
    .where(log.c.table_id == bindparam("table_id"), log.c.seq > bindparam("after"))
    .order_by(log.c.seq)
)

# What `append` runs, in this order.
_OPEN = tables.insert()
_APPEND = log.insert()
_SET_HEAD = tables.update().where(tables.c.id == bindparam("table_id"))
_SET_LISTING = tables.update().where(tables.c.id == bindparam("table_id"))
_SEAT = seats.insert()
_SET_STANDING = seats.update().where(seats.c.table_id == bindparam("table"), seats.c.player_id == bindparam("player"))
_STATEMENTS = (_OPEN, _APPEND, _SET_HEAD, _SET_LISTING, _SEAT, _SET_STANDING)


@dataclass(frozen=True, slots=True)
class Addition:
    """An entry for a table's log, as the rows that store and index it."""

    table_id: str
    rows: list[tuple[Executable, _Row]]

    @classmethod
    def of(cls, table: Table, entry: Entry, unix_ms: int) -> Self:
        """The table has just applied the entry."""
        mover = table.seats[table.game.turn] if table.status == "playing" else None
        events = _EVENTS.dump_json(entry.events).decode()
        head = {
            "table_id": table.id,
            "seq": table.seq,
            "mover_id": mover.id if mover else None,
            "deadline_ms": table.deadline_ms,
            "awaits_computer_since_ms": entry.at_ms if computer_seats.is_awaited(table) else None,
        }
        rows: list[tuple[Executable, _Row]] = [
            (_APPEND, {"table_id": table.id, "seq": entry.seq, "at_ms": entry.at_ms, "events": events}),
            (_SET_HEAD, head),
        ]
        if changes_seating(entry):
            rows += _seating_rows(table, entry, unix_ms)
        return cls(table.id, rows)

    @classmethod
    def whole(cls, table_id: str, events: list[Event], unix_ms: int) -> Self:
        """For a game that was played elsewhere: it seats no member and waits for nothing."""
        head = {"id": table_id, "opened_unix_ms": unix_ms, "seq": len(events)}
        entry = {"table_id": table_id, "seq": 1, "at_ms": 0, "events": _EVENTS.dump_json(events).decode()}
        return cls(table_id, [(_OPEN, head), (_APPEND, entry)])


def changes_seating(entry: Entry) -> bool:
    """Whether the entry may have changed who is playing. A takeback can reopen a pass-and-play game."""
    return any(isinstance(event, Opened | Joined | Withdrew | Ended | TookBack) for event in entry.events)


def append(connection: Connection, additions: list[Addition]) -> None:
    """The log's key is the compare-and-set: of two entries with one `seq`, the second is a Conflict."""
    rows_by_statement: dict[Executable, list[_Row]] = {statement: [] for statement in _STATEMENTS}
    for addition in sorted(additions, key=lambda addition: addition.table_id):  # one order, so nodes never deadlock
        for statement, row in addition.rows:
            rows_by_statement[statement].append(row)
    for statement, rows in rows_by_statement.items():
        if rows:
            connection.execute(statement, rows)


def entries(connection: Connection, table_id: str, after_seq: int = 0) -> list[Entry]:
    rows = connection.execute(_ENTRIES, {"table_id": table_id, "after": after_seq})
    return [Entry(seq, at_ms, _EVENTS.validate_json(events)) for seq, at_ms, events in rows]


def entries_of(connection: Connection, table_ids: list[str]) -> dict[str, list[Entry]]:
    logs: dict[str, list[Entry]] = {table_id: [] for table_id in table_ids}
    query = select(log).where(log.c.table_id.in_(table_ids)).order_by(log.c.table_id, log.c.seq)
    for table_id, seq, at_ms, events in connection.execute(query).all():
        logs[table_id].append(Entry(seq, at_ms, _EVENTS.validate_json(events)))
    return logs


def _seating_rows(table: Table, entry: Entry, unix_ms: int) -> list[tuple[Executable, _Row]]:
    rows: list[tuple[Executable, _Row]] = []
    if entry.seq == 1:
        rows.append((_OPEN, {"id": table.id, "opened_unix_ms": table.opened.unix_ms, "seq": 0}))
    unfiled_since = unix_ms if table.has_result else None
    rows.append(
        (_SET_LISTING, {"table_id": table.id, "listing": _listing(table), "unfiled_since_unix_ms": unfiled_since})
    )
    joined = {event.player.id for event in entry.events if isinstance(event, Joined)}
    people = {player.id: seat for seat, player in enumerate(table.seats) if player and player.is_member}
    for player_id, seat in people.items():
        standing = _standing(table, seat)
        if player_id in joined:
            rows.append((_SEAT, {"table_id": table.id, "player_id": player_id, "standing": standing}))
        elif not joined:
            rows.append((_SET_STANDING, {"table": table.id, "player": player_id, "standing": standing}))
    return rows


def _listing(table: Table) -> Listing | None:
    if table.status == "over":
        return None
    is_private = table.terms.pass_and_play or (table.status == "waiting" and table.terms.invitation)
    return "unlisted" if is_private else table.status


def _standing(table: Table, seat: int) -> Standing:
    if not table.outcome:
        return "out" if seat in table.withdrawn and not table.terms.pass_and_play else "playing"
    if not table.has_result:
        return "void"
    if table.outcome.winner is None:
        return "drawn" if seat in table.game.active_seats else "lost"
    return "won" if seat == table.outcome.winner else "lost"
