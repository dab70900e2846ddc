"""Hosts live tables. Every change takes one path: referee, commit, apply, broadcast."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, nullcontext
from random import SystemRandom
from weakref import WeakValueDictionary

from prometheus_client import Counter

from kibitz.club import topics
from kibitz.club.limits import Limits
from kibitz.club.live import recording, snapshots, table_index
from kibitz.club.live.presence import Presence, Visit
from kibitz.club.live.recording import Recording
from kibitz.club.live.table_cache import TableCache
from kibitz.club.live.timekeeper import Timekeeper
from kibitz.club.members import players
from kibitz.storage import invalidations, log
from kibitz.storage.bus import ASIDE, Bus, Message
from kibitz.storage.database import Conflict, Database, Unavailable
from kibitz.tables import adjudication, computer_seats, ids, referee, seating
from kibitz.tables.actions import Action
from kibitz.tables.events import Entry, Event, Moved, Rematched
from kibitz.tables.refusals import NotAllowed, NotFound
from kibitz.tables.table import Table
from kibitz.tables.terms import Player, Terms

Ruling = Callable[[Table, int], list[Event]]

_MOVES = Counter("kibitz_moves", "Moves that this process has committed")
_logger = logging.getLogger(__name__)


class Host:
    def __init__(self, database: Database, bus: Bus, timekeeper: Timekeeper, limits: Limits) -> None:
        self.presence = Presence(timekeeper.now_ms)
        self._database = database
        self._bus = bus
        self._timekeeper = timekeeper
        self._limits = limits
        self._store = recording.store_if_timely if database.is_shared else recording.store
        self._rng = SystemRandom()
        self._cache = TableCache(timekeeper.unix_ms())
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def table(self, table_id: str) -> Table:
        """The table as committed. It is live: read what you need before the next await."""
        async with self._lock(table_id):
            return await self._load(table_id)

    def cached(self, table_id: str) -> Table | None:
        """Like `table`, but only if it is in memory, and perhaps behind what other nodes have committed."""
        return self._cache.get(table_id)

    def count_cached(self) -> int:
        return len(self._cache)

    def circumstances(self, table: Table) -> snapshots.Circumstances:
        now_ms, presence = self._timekeeper.now_ms(), self.presence
        away_ms = presence.away_ms(table, now_ms)
        return snapshots.Circumstances(now_ms, self._timekeeper.paused_ms(), presence.present(table), away_ms)

    @asynccontextmanager
    async def attended(self, table_id: str, viewer: Player | None) -> AsyncIterator[None]:
        """The viewer counts as present at the table for this long."""
        visit = viewer and Visit.to(await self.table(table_id), viewer)
        with self.presence.visiting(visit) if visit else nullcontext():
            yield

    async def open(
        self, terms: Terms, opener: Player, seat: int | None, computer_seats: list[int] | None = None
    ) -> Table:
        events = seating.open_table(terms, opener, seat, self._timekeeper.unix_ms(), self._rng, computer_seats)
        return await self.open_with(events, opener)

    async def open_with(self, events: list[Event], opener: Player) -> Table:
        await self._limits.spend_on_game(opener)
        await self._database.look_up(self._limits.require_seat, opener, at_new_table=True)
        opening = self.opening(ids.table_id(), events)
        await self._database.write_rows(recording.store, opening)
        self._cache.keep(opening.table)
        self.announce(opening)
        return opening.table

    def opening(self, table_id: str, events: list[Event]) -> Recording:
        """A new table. Whoever stores this then calls `announce`."""
        return Recording.opening(table_id, events, self._timekeeper.now_ms(), self._timekeeper.unix_ms())

    async def join(self, table_id: str, player: Player, invitation: str | None, seat: int | None = None) -> Table:
        if (await self.table(table_id)).seat_of(player) is None:
            await self._database.look_up(self._limits.require_seat, player, at_new_table=False)
        return await self._change(
            table_id, referee.expire, lambda table, _: seating.join(table, player, invitation, self._rng, seat)
        )

    async def act(self, table_id: str, player: Player, action: Action) -> Table:
        table = await self._change(
            table_id,
            lambda table, now_ms: referee.expire(table, now_ms, player, action),
            lambda table, now_ms: referee.judge(table, player, action, now_ms, self.presence.away_ms(table, now_ms)),
        )
        self.presence.hear_from(table_id, player)
        return table

    async def decree(self, table_id: str, ruling: Ruling) -> None:
        """It may come from a shell, so a notice tells the server that its cache is out of date."""
        await self._change(table_id, ruling)
        await self._database.write(invalidations.post, table_id)

    async def adjudicate(self, table_id: str, verdict: adjudication.Verdict) -> Table:
        await self.decree(table_id, lambda table, _: adjudication.adjudicate(table, verdict))
        return await self.table(table_id)

    async def enforce_deadlines(self) -> None:
        """End what is overdue, whether or not anyone is looking at it."""
        self._cache.expire(self._timekeeper.unix_ms())
        overdue = await self._database.read(table_index.overdue, self._timekeeper.now_ms())
        await _each(self._change(table_id, referee.expire) for table_id in overdue)

    async def enforce_forfeits(self) -> None:
        """It works from what is stored, so neither a crash nor a last-moment join lets a banned player play on."""

        def forfeit(player_id: str) -> Ruling:
            return lambda table, _: adjudication.forfeit(table, player_id)

        seats = await self._database.read(table_index.seats_of_the_inactive)
        await _each(self.decree(table_id, forfeit(player_id)) for table_id, player_id in seats)

    async def forget(self, table_id: str) -> None:
        """Another process has written to the table."""
        async with self._lock(table_id):
            self._cache.drop(table_id)

    def announce(self, stored: Recording) -> None:
        table, entry, bus = stored.table, stored.entry, self._bus
        if bus.relay or bus.is_followed(table.id):
            for message in snapshots.messages(table, entry, self.circumstances(table)):
                bus.publish(table.id, message)
        if log.changes_seating(entry):
            bus.publish(topics.LOBBY)
            for player in filter(None, table.seats):
                bus.publish(topics.news(player.id))
        elif mover := table.seats[table.game.turn]:
            bus.publish(topics.turn(mover.id))
        if computer_seats.is_awaited(table):
            bus.deliver(topics.COMPUTER, Message(ASIDE, table.id))

    async def _change(self, table_id: str, *rulings: Ruling) -> Table:
        """Each ruling is committed before the next is made, so a flag stays fallen when the move is then refused."""
        async with self._lock(table_id):
            while True:
                table, now_ms = await self._load(table_id), await self._timekeeper.checked_now_ms()
                try:
                    for ruling in rulings:
                        if events := ruling(table, now_ms):
                            await self._commit(table, events, now_ms)
                except Conflict:
                    await self._timekeeper.catch_up()
                else:
                    return table

    async def _commit(self, table: Table, events: list[Event], at_ms: int) -> None:
        entry, unix_ms = Entry(table.seq + 1, at_ms, events), self._timekeeper.unix_ms()
        rematch = [await self._rematch(table, last)] if isinstance(last := events[-1], Rematched) else []
        # Until the commit is known to have succeeded the table is out of the cache, and its lock bars readers.
        self._cache.drop(table.id)
        table.apply(events, at_ms)
        recordings = [Recording.of(table, entry, unix_ms), *rematch]
        try:
            await self._database.write_rows(self._store, *recordings)
        except Unavailable as fault:
            self._timekeeper.note_failure(fault)
            self._bus.deliver(table.id)  # the log may have moved on all the same
            raise
        self._cache.keep(table)
        if isinstance(events[0], Moved):
            _MOVES.inc()
        for stored in recordings:
            self.announce(stored)

    async def _rematch(self, table: Table, agreed: Rematched) -> Recording:
        """For the players as they are now: a guest may have signed up, or an account been closed."""
        seated = []
        for player in filter(None, table.seats):
            member = await self._database.read(players.by_id, player.id)
            if member and member.status != "active":
                raise NotAllowed(f"{player.name} has left the club")
            await self._database.look_up(self._limits.require_seat, player, at_new_table=True)
            seated.append(member.player if member else player)
        return self.opening(agreed.table_id, seating.open_rematch(table, seated, self._timekeeper.unix_ms()))

    async def _load(self, table_id: str) -> Table:
        """Where other nodes share the database, a cached table is only a head start."""
        table = self._cache.get(table_id)
        if table is None or (self._database.is_shared and not await self._bring_level(table)):
            self._cache.drop(table_id)
            entries = await self._database.read(log.entries, table_id)
            if not entries:
                raise NotFound("there is no such table")
            table = Table.rebuild(table_id, entries)
        self._cache.keep(table)
        return table

    async def _bring_level(self, table: Table) -> bool:
        """False if the log has lost the table's last entry, as when a replica that lagged has taken over."""
        seq, at_ms = table.last_entry
        entries = await self._database.read(log.entries, table.id, seq)
        if not entries or (entries[0].seq, entries[0].at_ms) != (seq, at_ms):
            return False
        for entry in entries[1:]:
            table.apply(entry.events, entry.at_ms)
        return True

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())


async def _each(changes: Iterable[Awaitable[object]]) -> None:
    """One table's trouble holds up no other, and the chore comes round again."""
    for result in await asyncio.gather(*changes, return_exceptions=True):
        if isinstance(result, Exception) and not isinstance(result, Unavailable):
            _logger.error("cannot end a game: %r", result)
