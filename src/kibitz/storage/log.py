"""Each table's log, and the indexes written with it. It is append-only, but for `rename` and `drop`."""

from dataclasses import replace
from functools import cache
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection, bindparam, select
from sqlalchemy.exc import IntegrityError

from kibitz.games.catalogue import describe
from kibitz.storage import plain
from kibitz.storage.database import Conflict
from kibitz.storage.schema import metadata
from kibitz.storage.schema.live import log, seats, tables
from kibitz.tables import computer_seats
from kibitz.tables.events import Ended, Entry, Event, Joined, Opened, TookBack, Withdrew
from kibitz.tables.table import Table
from kibitz.tables.terms import Terms

# `out` has left a game that goes on, and `void` sat at one that counts for nothing.
Standing = Literal["playing", "out", "won", "drawn", "lost", "void"]
Listing = Literal["waiting", "playing", "unlisted"]

_EVENTS = TypeAdapter(list[Annotated[Event, Field(discriminator="type")]])
_ENTRIES = "SELECT seq, at_ms, events FROM log WHERE table_id = ? AND seq >= ? ORDER BY seq"

# An insert that clashes is how one statement updates many rows.
_HEAD = "id, opened_unix_ms, seq, mover_id, deadline_ms, awaits_computer_since_ms"
_OPEN = f"INSERT INTO tables ({_HEAD}, listing) VALUES {{}}"
_APPEND = "INSERT INTO log (table_id, seq, at_ms, events) VALUES {}"
_UPDATING_HEAD = """
    ON CONFLICT (id) DO UPDATE SET seq = excluded.seq, mover_id = excluded.mover_id,
        deadline_ms = excluded.deadline_ms, awaits_computer_since_ms = excluded.awaits_computer_since_ms
"""
_SET_HEAD = f"INSERT INTO tables ({_HEAD}) VALUES {{}} {_UPDATING_HEAD}"
_SET_ALL = f"{_OPEN} {_UPDATING_HEAD}, listing = excluded.listing"
_SET_STANDING = """
    INSERT INTO seats (table_id, player_id, standing, unix_ms) VALUES {}
    ON CONFLICT (table_id, player_id) DO UPDATE SET standing = excluded.standing
"""
_STATEMENTS = (_OPEN, _APPEND, _SET_HEAD, _SET_ALL, _SET_STANDING)  # in the order that `append` runs them

_SEATING_EVENTS = {Opened, Joined, Withdrew, Ended, TookBack}


class Addition(NamedTuple):
    """An entry for a table's log, as the rows that store and index it."""

    table_id: str
    rows: list[tuple[str, plain.Row]]
    changes_seating: bool = True  # or may have: a takeback can reopen a pass-and-play game

    @classmethod
    def of(cls, table: Table, entry: Entry, unix_ms: int) -> Self:
        """The entry is the table's last."""
        mover = table.seats[table.game.turn] if table.status == "playing" else None
        awaited_ms = entry.at_ms if computer_seats.is_awaited(table) else None
        head = table.id, table.opened.unix_ms, table.seq, mover.id if mover else None, table.deadline_ms, awaited_ms
        appended = _APPEND, _log_row(table.id, entry)
        if _SEATING_EVENTS.isdisjoint(map(type, entry.events)):
            return cls(table.id, [appended, (_SET_HEAD, head)], changes_seating=False)
        whole = _OPEN if entry.seq == 1 else _SET_ALL, (*head, _listing(table))
        return cls(table.id, [appended, whole, *_standing_rows(table, entry, unix_ms)])

    @classmethod
    def whole(cls, table_id: str, events: list[Event], unix_ms: int) -> Self:
        """For a game that was played elsewhere: it seats no member and waits for nothing."""
        head = table_id, unix_ms, len(events), None, None, None, None
        return cls(table_id, [(_OPEN, head), (_APPEND, _log_row(table_id, Entry(1, 0, events)))])


def append(connection: Connection, additions: list[Addition]) -> None:
    """The log's key is the compare-and-set: of two entries with one `seq`, the second is a Conflict."""
    rows_by_statement: dict[str, list[plain.Row]] = {statement: [] for statement in _STATEMENTS}
    for addition in sorted(additions, key=lambda addition: addition.table_id):  # one order, so nodes never deadlock
        for statement, row in addition.rows:
            rows_by_statement[statement].append(row)
    for statement, rows in rows_by_statement.items():
        try:
            plain.insert(connection, statement, rows)
        except IntegrityError as fault:
            if statement is _APPEND and _is_duplicate_key(fault):
                raise Conflict from None
            raise


def entries(connection: Connection, table_id: str, from_seq: int = 1) -> list[Entry]:
    rows = plain.run(connection, _ENTRIES, table_id, from_seq)
    return [Entry(seq, at_ms, _EVENTS.validate_json(events)) for seq, at_ms, events in rows]


def entries_of(connection: Connection, table_ids: list[str]) -> dict[str, list[Entry]]:
    logs: dict[str, list[Entry]] = {table_id: [] for table_id in table_ids}
    query = select(log).where(log.c.table_id.in_(table_ids)).order_by(log.c.table_id, log.c.seq)
    for table_id, seq, at_ms, events in connection.execute(query).all():
        logs[table_id].append(Entry(seq, at_ms, _EVENTS.validate_json(events)))
    return logs


def terms_in(first_events: str) -> Terms:
    """From a log's first row, as stored."""
    opened = _EVENTS.validate_json(first_events)[0]
    assert isinstance(opened, Opened)
    return opened.terms


def rename(connection: Connection, player_id: str, name: str) -> list[str]:
    """Gives the player that name wherever they have sat, and returns the ids of the tables that it changes."""

    def renamed(event: Event) -> Event:
        if isinstance(event, Joined) and event.player.id == player_id:
            return replace(event, player=replace(event.player, name=name))
        return event

    theirs = log.c.table_id.in_(select(seats.c.table_id).filter_by(player_id=player_id))
    changes = []
    for row in connection.execute(select(log).where(theirs, log.c.events.contains(player_id, autoescape=True))).all():
        stored = _EVENTS.validate_json(row.events)
        if (events := list(map(renamed, stored))) != stored:
            changes.append({"id": row.table_id, "at": row.seq, "events": _EVENTS.dump_json(events).decode()})
    if changes:
        connection.execute(log.update().filter_by(table_id=bindparam("id"), seq=bindparam("at")), changes)
    return [change["id"] for change in changes]


def drop(connection: Connection, table_ids: list[str]) -> None:
    """Deletes the tables, with every row that refers to one."""
    for statement in _dropping():
        plain.among(connection, statement, table_ids)


@cache
def _dropping() -> list[str]:
    keys = [key for holder in reversed(metadata.sorted_tables) for key in holder.foreign_keys if key.references(tables)]
    columns = [*(key.parent for key in keys), tables.c.id]
    return [f"DELETE FROM {column.table.name} WHERE {column.name} IN ({{}})" for column in columns]


def _is_duplicate_key(fault: IntegrityError) -> bool:
    code = getattr(fault.orig, "sqlite_errorname", None) or getattr(fault.orig, "sqlstate", None)
    return code in ("SQLITE_CONSTRAINT_PRIMARYKEY", "23505")


def _log_row(table_id: str, entry: Entry) -> plain.Row:
    return table_id, entry.seq, entry.at_ms, _EVENTS.dump_json(entry.events).decode()


def _standing_rows(table: Table, entry: Entry, unix_ms: int) -> list[tuple[str, plain.Row]]:
    """Sitting down changes nobody else's standing."""
    changed = [event.seat for event in entry.events if isinstance(event, Joined)] or range(len(table.seats))
    people = {player.id: seat for seat in changed if (player := table.seats[seat]) and player.is_member}
    return [(_SET_STANDING, (table.id, id, _standing(table, seat), unix_ms)) for id, seat in people.items()]


def _listing(table: Table) -> Listing | None:
    if table.status == "over":
        return None
    is_by_link = table.terms.invitation or table.opened.vacancy
    is_private = table.terms.pass_and_play or (table.status == "waiting" and is_by_link)
    return "unlisted" if is_private else table.status


def _standing(table: Table, seat: int) -> Standing:
    if not table.outcome:
        return "out" if seat in table.withdrawn and not table.terms.pass_and_play else "playing"
    terms = table.terms
    is_practice = terms.computer and (terms.moves or describe(terms.game).is_set_up(terms.options))
    if not table.has_result or is_practice:
        return "void"
    if table.outcome.winner is None:
        return "drawn" if seat in table.game.active_seats else "lost"
    return "won" if seat == table.outcome.winner else "lost"
