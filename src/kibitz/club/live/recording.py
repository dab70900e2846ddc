"""Writes what happens at tables. Every table is opened, joined and ended through `Recorder.store`."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from sqlalchemy import Connection

from kibitz.club.hooks import Hooks
from kibitz.club.limits import Limits
from kibitz.club.live import capacity, heartbeat, personal
from kibitz.storage import log
from kibitz.storage.database import Conflict
from kibitz.tables.events import Ended, Entry, Joined
from kibitz.tables.table import Table

_STALE_AFTER_MS = 1_000


class Recording(NamedTuple):
    """An entry, the table as it leaves it, and the rows that store it."""

    table: Table
    entry: Entry
    addition: log.Addition
    unix_ms: int

    @classmethod
    def of(cls, table: Table, entry: Entry, unix_ms: int) -> Self:
        return cls(table, entry, log.Addition.of(table, entry, unix_ms), unix_ms)


@dataclass(frozen=True, slots=True)
class Recorder:
    limits: Limits
    hooks: Hooks

    def store(self, connection: Connection, recordings: list[Recording], limited: bool = True) -> None:
        """Appends the entries, refuses them if they pass a limit, and tells the subjects of games that have ended."""
        log.append(connection, [recording.addition for recording in recordings])
        seatings = [recording for recording in recordings if recording.addition.changes_seating]
        joined = {event.player for each in seatings for event in each.entry.events if isinstance(event, Joined)}
        if limited:
            joined_ids = {player.id for player in joined}
            capacity.require_room(connection, self.limits, joined_ids, any(each.entry.seq == 1 for each in seatings))
        personal.correct_names(connection, joined)
        if endings := [each for each in seatings if isinstance(each.entry.events[-1], Ended)]:
            for hook in self.hooks.games_ended:
                hook(connection, [each.table for each in endings], endings[-1].unix_ms)

    def store_if_timely(self, connection: Connection, recordings: list[Recording]) -> None:
        """A node that froze while others kept time must judge again, or the next seat would pay for the freeze."""
        stale_ms = heartbeat.last(connection).play_ms - _STALE_AFTER_MS
        if any(each.entry.at_ms < stale_ms and each.entry.seq > 1 for each in recordings):
            raise Conflict
        self.store(connection, recordings)
