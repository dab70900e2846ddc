"""Hosts live tables. Every change takes one path: referee, commit, apply, broadcast."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from random import SystemRandom
from weakref import WeakValueDictionary

from cachetools import LRUCache

from kibitz.club import snapshots
from kibitz.club.presence import Presence
from kibitz.club.timekeeper import Timekeeper
from kibitz.storage import log
from kibitz.storage.bus import GAP, Bus
from kibitz.storage.database import Conflict, Database
from kibitz.tables import ids, referee, seating
from kibitz.tables.actions import Action
from kibitz.tables.computer_seats import is_awaited
from kibitz.tables.events import Entry, Event, Rematched
from kibitz.tables.refusals import NotFound
from kibitz.tables.table import Table
from kibitz.tables.terms import Player, Terms

CACHED_TABLES = 20_000
COMPUTER_TOPIC = "the computer"  # hears that some table awaits it

_Ruling = Callable[[Table, int], list[Event]]

_logger = logging.getLogger(__name__)


class Host:
    def __init__(self, database: Database, bus: Bus, timekeeper: Timekeeper) -> None:
        self._database = database
        self._bus = bus
        self._timekeeper = timekeeper
        self._presence = Presence()
        self._rng = SystemRandom()
        self._cache: LRUCache[str, Table] = LRUCache(CACHED_TABLES)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def table(self, table_id: str) -> Table:
        """The table as committed. It is live: read what you need before the next await."""
        async with self._lock(table_id):
            return await self._load(table_id)

    def circumstances(self, table: Table) -> snapshots.Circumstances:
        now_ms, presence = self._timekeeper.now_ms(), self._presence
        away_ms = presence.away_ms(table, now_ms)
        return snapshots.Circumstances(now_ms, self._timekeeper.paused_ms(), presence.present(table), away_ms)

    @asynccontextmanager
    async def attended(self, table_id: str, viewer: Player | None) -> AsyncIterator[None]:
        """The viewer counts as present at the table for this long."""
        if viewer:
            self._presence.arrive(await self.table(table_id), viewer, self._timekeeper.now_ms())
        try:
            yield
        finally:
            if viewer:
                self._presence.leave(table_id, viewer, self._timekeeper.now_ms())

    async def open(
        self, terms: Terms, opener: Player, seat: int | None, computer_seats: list[int] | None = None
    ) -> Table:
        events = seating.open_table(terms, opener, seat, self._timekeeper.unix_ms(), self._rng, computer_seats)
        table, addition = _found(ids.table_id(), events, self._timekeeper.now_ms())
        await self._append([addition])
        self._cache[table.id] = table
        return table

    async def join(self, table_id: str, player: Player, invitation: str | None) -> Table:
        return await self._change(
            table_id, referee.expire, lambda table, _: seating.join(table, player, invitation, self._rng)
        )

    async def act(self, table_id: str, player: Player, action: Action) -> Table:
        table = await self._change(
            table_id,
            lambda table, now_ms: referee.expire(table, now_ms, player, action),
            lambda table, now_ms: referee.judge(table, player, action, now_ms, self._presence.away_ms(table, now_ms)),
        )
        self._presence.hear_from(table_id, player, self._timekeeper.now_ms())
        return table

    async def enforce_deadlines(self) -> None:
        """End what is overdue, whether or not anyone is looking at it."""
        overdue = await self._database.read(log.overdue_tables, self._timekeeper.now_ms())
        changes = (self._change(table_id, referee.expire) for table_id in overdue)
        for table_id, result in zip(overdue, await asyncio.gather(*changes, return_exceptions=True), strict=True):
            if isinstance(result, Exception):
                _logger.error("cannot enforce the deadline of table %s: %r", table_id, result)

    async def _change(self, table_id: str, *rulings: _Ruling) -> Table:
        """Each ruling is committed before the next is made, so a flag stays fallen when the move is then refused."""
        async with self._lock(table_id):
            while True:
                table, now_ms = await self._load(table_id), self._timekeeper.now_ms()
                try:
                    for ruling in rulings:
                        await self._commit(table, ruling(table, now_ms), now_ms)
                except Conflict:
                    continue
                return table

    async def _commit(self, table: Table, events: list[Event], at_ms: int) -> None:
        if not events:
            return
        entry = Entry(table.seq + 1, at_ms, events)
        # Until the commit is known to have succeeded the table is out of the cache, and its lock bars readers.
        self._cache.pop(table.id, None)
        table.apply(events, at_ms)
        additions = [_addition(table, entry)]
        if isinstance(rematched := events[-1], Rematched):
            opening = seating.open_rematch(table, self._timekeeper.unix_ms())
            additions.append(_found(rematched.table_id, opening, at_ms)[1])
        try:
            await self._append(additions)
        except Exception:
            self._bus.publish(table.id, GAP)  # the log may have moved on all the same
            raise
        self._cache[table.id] = table
        for message in snapshots.messages(table, entry, self.circumstances(table)):
            self._bus.publish(table.id, message)

    async def _append(self, additions: list[log.Addition]) -> None:
        await self._database.write(log.append, *additions)
        if any(addition.awaits_computer for addition in additions):
            self._bus.publish(COMPUTER_TOPIC, GAP)

    async def _load(self, table_id: str) -> Table:
        if table_id in self._cache:
            return self._cache[table_id]
        entries = await self._database.read(log.entries, table_id)
        if not entries:
            raise NotFound("there is no such table")
        table = self._cache[table_id] = Table.rebuild(table_id, entries)
        return table

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())


def _found(table_id: str, events: list[Event], at_ms: int) -> tuple[Table, log.Addition]:
    """A new table, and the first entry of its log."""
    entry = Entry(1, at_ms, events)
    table = Table.rebuild(table_id, [entry])
    return table, _addition(table, entry)


def _addition(table: Table, entry: Entry) -> log.Addition:
    return log.Addition(table.id, entry, table.deadline_ms, is_awaited(table))
