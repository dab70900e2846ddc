"""What one action writes: its entry in the log and, if it ends a rated game, the ratings."""

from typing import NamedTuple, Self

from sqlalchemy import Connection

from kibitz.club.live import heartbeat
from kibitz.club.ratings import queries
from kibitz.club.ratings.pools import pool_of
from kibitz.club.ratings.queries import RatedGame
from kibitz.storage import log
from kibitz.storage.database import Conflict
from kibitz.tables.events import Ended, Entry, Event
from kibitz.tables.table import Table

_STALE_AFTER_MS = 1_000


class Recording(NamedTuple):
    table: Table
    entry: Entry
    addition: log.Addition
    rated: RatedGame | None

    @classmethod
    def of(cls, table: Table, entry: Entry, unix_ms: int) -> Self:
        """The table has just applied the entry."""
        is_rated = table.terms.rated and table.has_result and isinstance(entry.events[-1], Ended)
        return cls(table, entry, log.Addition.of(table, entry, unix_ms), _rated(table, unix_ms) if is_rated else None)

    @classmethod
    def opening(cls, table_id: str, events: list[Event], at_ms: int, unix_ms: int) -> Self:
        """Of a new table, and the first entry of its log."""
        entry = Entry(1, at_ms, events)
        return cls.of(Table.rebuild(table_id, [entry]), entry, unix_ms)


def store(connection: Connection, recordings: list[Recording]) -> None:
    log.append(connection, [recording.addition for recording in recordings])
    for recording in recordings:
        if recording.rated:
            queries.settle(connection, recording.rated)


def store_if_timely(connection: Connection, recordings: list[Recording]) -> None:
    """A node that froze while others kept time must judge again, or the next seat would be charged for the freeze."""
    if min(recording.entry.at_ms for recording in recordings) < heartbeat.last(connection).play_ms - _STALE_AFTER_MS:
        raise Conflict
    store(connection, recordings)


def _rated(table: Table, unix_ms: int) -> RatedGame:
    first, second = table.seats
    assert first and second and table.outcome
    first_score = {0: 1.0, 1: 0.0, None: 0.5}[table.outcome.winner]
    return RatedGame(table.id, pool_of(table.terms), (first.id, second.id), first_score, unix_ms)
