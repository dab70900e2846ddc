"""Hosts live tables. Every change takes one path: referee, commit, cache, broadcast."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, nullcontext
from random import SystemRandom

from prometheus_client import Counter
from sqlalchemy import Connection

from kibitz.club.hooks import Hooks
from kibitz.club.limits import Limits, Rate
from kibitz.club.live import matched_level, snapshots, table_index, topics
from kibitz.club.live.announcing import Announcer
from kibitz.club.live.locks import Hold, Holds
from kibitz.club.live.presence import Presence, Visit
from kibitz.club.live.recording import Recorder, Recording
from kibitz.club.live.table_cache import TableCache
from kibitz.club.live.timekeeper import Timekeeper
from kibitz.storage import invalidations, log
from kibitz.storage.bus import Bus
from kibitz.storage.database import Conflict, Database, Unavailable
from kibitz.tables import adjudication, ids, offers, referee, seating
from kibitz.tables.actions import Action
from kibitz.tables.events import Entry, Event, Excused, Moved, Rematched
from kibitz.tables.refusals import NotAllowed, NotFound
from kibitz.tables.table import Table, WorkingTable
from kibitz.tables.terms import Player, Terms, Vacancy

Ruling = Callable[[Table, int], list[Event]]

# They count towards nobody's unfinished games.
_VACANT_TABLES = Rate(
    "too many open challenges: try again in 60 minutes", key="too_many_vacant_tables", count=40, minutes=60
)
_MOVES = Counter("kibitz_moves", "Moves that this process has committed")
_logger = logging.getLogger(__name__)


class Host:
    def __init__(self, database: Database, bus: Bus, timekeeper: Timekeeper, limits: Limits, hooks: Hooks) -> None:
        self.presence = Presence(timekeeper.now_ms, bus)
        self._database = database
        self._bus = bus
        self._timekeeper = timekeeper
        self._limits = limits
        self._recorder = Recorder(limits, hooks)
        self._store = self._recorder.store_if_timely if database.is_shared else self._recorder.store
        self._announcer = Announcer(bus, timekeeper, self.presence)
        self._rng = SystemRandom()
        self._cache = TableCache(timekeeper.unix_ms())
        self._holds: Holds = {}
        self._offering_rematch: set[str] = set()  # a finished table has no stored deadline

    async def table(self, table_id: str) -> Table:
        """The table as committed. It never changes, so ask again to see what has happened since."""
        return (await self._latest(table_id)).frozen()

    def cached(self, table_id: str) -> Table | None:
        """Like `table`, but only if it is in memory, and perhaps behind what other nodes have committed."""
        table = self._cache.get(table_id)
        return table.frozen() if table else None

    async def at_least(self, table_id: str, seen_seq: int) -> Table:
        """Like `table`, but it asks the database only if memory is behind `seen_seq`, or this node may be cut off."""
        return (await self._at_least(table_id, seen_seq)).frozen()

    async def pong(self, table_id: str, seen_seq: int) -> snapshots.Pong:
        table = await self._at_least(table_id, seen_seq)
        return {"type": "pong", "seq": table.seq, **snapshots.pulse(table, self.circumstances(table))}

    def count_cached(self) -> int:
        return len(self._cache)

    def circumstances(self, table: Table) -> snapshots.Circumstances:
        return self._announcer.circumstances([table])[0]

    def snapshot(self, table: Table, viewer: Player | None) -> snapshots.Snapshot:
        return snapshots.snapshot(table, viewer, self.circumstances(table))

    async def summaries(self, table_ids: Iterable[str]) -> list[snapshots.Summary]:
        return [snapshots.summary(await self.table(table_id)) for table_id in table_ids]

    @asynccontextmanager
    async def attended(self, table_id: str, viewer: Player | None) -> AsyncIterator[None]:
        """The viewer counts as present at the table for this long."""
        visit = viewer and Visit.to(await self._latest(table_id), viewer)
        with self.presence.visiting(visit) if visit else nullcontext():
            yield

    async def open(
        self, terms: Terms, opener: Player, seat: int | None, computer_seats: list[int] | None = None
    ) -> Table:
        events = seating.open_table(terms, opener, seat, self._timekeeper.unix_ms(), self._rng, computer_seats)
        return await self._open(events, opener)

    async def open_vacant(self, terms: Terms, opener: Player, life_ms: int, reserved: list[Player]) -> Table:
        """For two others, who come by its link. `reserved` is empty, or the player for each seat."""
        vacancy = Vacancy(opener.id, life_ms, tuple(player.id for player in reserved))
        events = seating.open_vacant(terms, opener, vacancy, self._timekeeper.unix_ms(), self._rng)
        await self._limits.spend(_VACANT_TABLES, opener.id)
        return await self._open(events, opener)

    def open_within(self, connection: Connection, table_id: str, events: list[Event]) -> Recording:
        """For a subject that opens a table as part of its own write, and calls `announce` once that is committed."""
        opening = self.opening(table_id, events)
        self._recorder.store(connection, [opening])
        return opening

    def opening(self, table_id: str, events: list[Event]) -> Recording:
        """A new table, not yet stored."""
        entry = Entry(1, self._timekeeper.now_ms(), events)
        return Recording.of(Table.rebuild(table_id, [entry]), entry, self._timekeeper.unix_ms())

    def open_all_within(self, connection: Connection, openings: list[Recording]) -> None:
        """Like `open_within`, in one batch, for games that their players did not ask for. It checks no limit."""
        self._recorder.store(connection, openings, limited=False)

    async def join(self, table_id: str, player: Player, invitation: str | None, seat: int | None = None) -> Table:
        table = await self._change(
            table_id, referee.expire, lambda table, _: seating.join(table, player, invitation, self._rng, seat)
        )
        return table.frozen()

    async def act(self, table_id: str, player: Player, action: Action) -> Table:
        return (await self._act(table_id, player, action)).frozen()

    async def act_unseen(self, table_id: str, player: Player, action: Action) -> int:
        """For one who follows the table's feed, and needs no copy of it: only the `seq` that it has reached."""
        return (await self._act(table_id, player, action)).seq

    async def overrule(self, table_id: str, ruling: Ruling) -> None:
        """Acts over the players' heads. It may come from a shell, so it tells the server that its cache is stale."""
        await self._change(table_id, ruling)
        await self._database.write(invalidations.post, table_id)

    def overrule_within(self, connection: Connection, table_id: str, ruling: Ruling) -> None:
        """As part of a write for `Core.change`, which is a Conflict if another node has just moved at the table."""
        self.overrule_all_within(connection, [table_id], ruling)

    def overrule_all_within(self, connection: Connection, table_ids: list[str], ruling: Ruling) -> None:
        now_ms, recordings = self._timekeeper.now_ms(), []
        for table_id, entries in log.entries_of(connection, table_ids).items():
            table = WorkingTable.rebuild(table_id, entries)
            if events := ruling(table, now_ms):
                entry = Entry(table.seq + 1, now_ms, events)
                table.apply(entry)
                recordings.append(Recording.of(table, entry, self._timekeeper.unix_ms()))
        if recordings:
            self._recorder.store(connection, recordings)
            invalidations.post(connection, *(each.table.id for each in recordings))
            self.announce_within(connection, recordings)

    def announce_within(self, connection: Connection, recordings: list[Recording]) -> None:
        """For games begun or ended where nothing can be done after the commit. Players hear within a moment."""
        news = (topics.news(player.id) for each in recordings for player in filter(None, each.table.seats))
        invalidations.post(connection, topics.SEATING, *news)

    async def adjudicate(self, table_id: str, verdict: adjudication.Verdict) -> Table:
        await self.overrule(table_id, lambda table, _: adjudication.adjudicate(table, verdict))
        return await self.table(table_id)

    async def enforce_deadlines(self) -> None:
        """End what is overdue, whether or not anyone is looking. A rematch offer may wait until someone does."""
        self._cache.expire(self._timekeeper.unix_ms())
        overdue = await self._database.look_up(table_index.overdue, self._timekeeper.now_ms())
        await each_apart(self._change(table_id, referee.expire) for table_id in overdue)
        await each_apart(self._change(table_id, self._lapse) for table_id in self._offers_to_look_at())

    async def forget(self, table_id: str) -> None:
        """Another process has written to the table."""
        async with Hold(self._holds, table_id):
            self._cache.drop(table_id)

    def announce(self, stored: Recording) -> None:
        self._announcer.announce([stored])

    async def _act(self, table_id: str, player: Player, action: Action) -> WorkingTable:
        table = await self._change(
            table_id,
            lambda table, now_ms: self._lapse(table, now_ms) or referee.expire(table, now_ms, player, action),
            lambda table, now_ms: referee.judge(table, player, action, now_ms, self.presence.away_ms(table, now_ms)),
        )
        self.presence.hear_from(table_id, player)
        return table

    def _lapse(self, table: Table, now_ms: int) -> list[Event]:
        return offers.lapse(table, now_ms, self.presence.away_ms(table, now_ms)) if table.offers else []

    def _offers_to_look_at(self) -> list[str]:
        """Tables whose rematch offer has lapsed, or may have. Loading one notes it again, if its offer stands."""
        due, now_ms = [], self._timekeeper.now_ms()
        for table_id in list(self._offering_rematch):
            table = self._cache.get(table_id)
            if table is None or not table.offers:
                self._offering_rematch.remove(table_id)
            if self._lapse(table, now_ms) if table else self._bus.is_followed(table_id):
                due.append(table_id)
        return due

    def _keep(self, table: WorkingTable) -> None:
        self._cache.keep(table)
        if table.outcome and table.offers:
            self._offering_rematch.add(table.id)

    async def _change(self, table_id: str, *rulings: Ruling) -> WorkingTable:
        """Each ruling is committed before the next is made, so a flag stays fallen when the move is then refused."""
        async with Hold(self._holds, table_id):
            while True:
                table, now_ms = await self._load(table_id), await self._timekeeper.checked_now_ms()
                try:
                    if referee.is_no_show(table, now_ms):
                        await self._excuse_if_busy(table, now_ms)
                    for ruling in rulings:
                        if events := ruling(table, now_ms):
                            await self._commit(table, events, now_ms)
                except Conflict:
                    await self._timekeeper.catch_up()
                else:
                    return table

    async def _commit(self, table: WorkingTable, events: list[Event], at_ms: int) -> None:
        entry = Entry(table.seq + 1, at_ms, events)
        rematch = [await self._rematch(table, last)] if isinstance(last := events[-1], Rematched) else []
        # Until the commit is known to have succeeded the table is out of the cache, and its lock bars readers.
        self._cache.drop(table.id)
        table.apply(entry)
        recordings = [Recording.of(table, entry, self._timekeeper.unix_ms()), *rematch]
        try:
            await self._database.write_rows(self._store, self._announce_committed, *recordings)
        except Unavailable as fault:
            self._timekeeper.note_failure(fault)
            self._bus.deliver(table.id)  # the log may have moved on all the same
            raise
        self._keep(table)

    def _announce_committed(self, stored: list[Recording]) -> None:
        _MOVES.inc(sum(isinstance(each.entry.events[0], Moved) for each in stored))
        self._announcer.announce(stored)

    async def _open(self, events: list[Event], opener: Player) -> Table:
        await self._limits.spend_on_game(opener)
        opening = self.opening(ids.table_id(), events)
        async with Hold(self._holds, opening.table.id):
            await self._database.write_rows(self._store, self._announce_committed, opening)
            self._cache.keep(WorkingTable.copy_of(opening.table))
        return opening.table

    async def _excuse_if_busy(self, table: WorkingTable, now_ms: int) -> None:
        """Nobody forfeits for finishing a timed game that they were already in."""
        if await self._database.read(table_index.kept_mover_busy, table.frozen()):
            await self._commit(table, [Excused(table.game.turn)], now_ms)

    async def _rematch(self, table: Table, agreed: Rematched) -> Recording:
        """For the players as they are now: a guest may have signed up, or an account been closed."""
        active, seated = await self._database.read(table_index.active_players, table.id), []
        for player in filter(None, table.seats):
            if player.is_member and player.id not in active:
                raise NotAllowed("{name} has left the club", key="player_left", name=player.name)
            seated.append(active.get(player.id, player))
        people, level = [player for player in seated if player.is_member], None
        if table.terms.matched and len(people) == 1:
            level = await self._database.read(matched_level.level_for, people[0].id, table.terms)
        return self.opening(agreed.table_id, seating.open_rematch(table, seated, self._timekeeper.unix_ms(), level))

    async def _at_least(self, table_id: str, seen_seq: int) -> WorkingTable:
        table = self._cache.get(table_id)
        if table is None or table.seq < seen_seq or not self._timekeeper.is_beating():
            table = await self._latest(table_id)
            if table.seq < seen_seq:  # a failover has lost what was seen
                self._bus.deliver(table_id)
        return table

    async def _latest(self, table_id: str) -> WorkingTable:
        """To be read before the next `await`."""
        async with Hold(self._holds, table_id):
            self._keep(table := await self._load(table_id))
            return table

    async def _load(self, table_id: str) -> WorkingTable:
        """Where other nodes share the database, a cached table is only a head start."""
        table = self._cache.get(table_id)
        if table and not self._database.is_shared:
            return table
        if table is None or not await self._bring_level(table):
            self._cache.drop(table_id)
            entries = await self._database.read(log.entries, table_id)
            if not entries:
                raise NotFound("there is no such table", key="no_such_table")
            table = WorkingTable.rebuild(table_id, entries)
        self._keep(table)
        return table

    async def _bring_level(self, table: WorkingTable) -> bool:
        """False if the log has lost the table's last entry, as when a replica that lagged has taken over."""
        entries = await self._database.read(log.entries, table.id, table.last_entry[0])
        if not entries or (entries[0].seq, entries[0].at_ms) != table.last_entry:
            return False
        for entry in entries[1:]:
            table.apply(entry)
        return True


async def each_apart(changes: Iterable[Awaitable[object]]) -> None:
    """One table's trouble holds up no other, and the chore comes round again."""
    for result in await asyncio.gather(*changes, return_exceptions=True):
        if isinstance(result, Exception) and not isinstance(result, Unavailable):
            _logger.error("cannot end a game: %r", result)
