"""A running club: its parts, and the chores that keep them going."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, TypeVar

from sqlalchemy import Connection

from kibitz.club import topics
from kibitz.club.archive.archive import Archive
from kibitz.club.archive.filing import Filer
from kibitz.club.cluster.node_health import RollCall
from kibitz.club.cluster.relay import Cluster
from kibitz.club.engine.opponent import Opponent
from kibitz.club.limits import Limits
from kibitz.club.live import snapshots, table_index
from kibitz.club.live.host import Host
from kibitz.club.live.timekeeper import BEAT_EVERY_S, Timekeeper
from kibitz.club.lobby.page import Lobby
from kibitz.storage import invalidations
from kibitz.storage.bus import Bus, Message
from kibitz.storage.database import Database, Unavailable
from kibitz.tables.ids import random_id
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

if TYPE_CHECKING:
    from kibitz.storage.redis import Channel

T = TypeVar("T")
Chore = Callable[[], Awaitable[object]]

_logger = logging.getLogger(__name__)


class Club:
    def __init__(self, database: Database, limits: Limits | None = None, channel: "Channel | None" = None) -> None:
        self.database = database
        self.limits = limits or Limits()
        self.bus = Bus()
        self.timekeeper = Timekeeper(database, cluster=database.is_shared)
        self.host = Host(database, self.bus, self.timekeeper, self.limits)
        self.opponent = Opponent(database, self.bus, self.host, self.timekeeper)
        self.lobby = Lobby(database, self.bus, self.host, self.timekeeper)
        node = random_id(12)
        self._cluster = Cluster(channel, self.bus, self.host.presence, node) if channel else None
        self._roll_call = RollCall(database, self.bus, self.host.presence, node)
        self.archive = Archive(database, Filer(database, self.host.cached))
        self._last_notice: int | None = None  # until it runs, as in a shell, there are no connections to tell
        self.notices_delivered = 0

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.timekeeper.start()
        self._last_notice = await self.database.read(invalidations.last_number)
        async with asyncio.TaskGroup() as group:
            chores = [group.create_task(_repeat(chore, rest_s)) for chore, rest_s in self._chores()]
            yield
            for chore in chores:
                chore.cancel()

    def snapshot(self, table: Table, viewer: Player | None) -> snapshots.Snapshot:
        return snapshots.snapshot(table, viewer, self.host.circumstances(table))

    async def change(self, change: Callable[[Connection], T]) -> T:
        """A write that posts notices. This node acts on them at once, and others within a moment."""
        result = await self.database.write(change)
        await self.read_notices()
        return result

    async def read_notices(self) -> None:
        if self._last_notice is None:
            return
        for topic, number in (await self.database.read(invalidations.after, self._last_notice)).items():
            if topics.is_table(topic):
                await self.host.forget(topic)
            self.bus.deliver(topic)
            self.notices_delivered += 1
            self._last_notice = max(self._last_notice, number)

    async def _poll_heads(self) -> None:
        """The bus may lose even the last message of a game, and then nothing else would tell its watchers."""
        watched = [topic for topic in self.bus.topics if topics.is_table(topic)]
        for table_id, seq in (await self.database.read(table_index.heads, watched)).items():
            self.bus.deliver(table_id, Message(seq, ""))

    async def _call_the_roll(self) -> None:
        await self._roll_call.take(self._cluster.heard if self._cluster else set())

    def _chores(self) -> list[tuple[Chore, float]]:
        """Each with its rest in seconds. Some end only by failing."""
        return [
            (self.timekeeper.beat, BEAT_EVERY_S),
            (self.host.enforce_deadlines, 0.2),
            (self.host.enforce_forfeits, 2),
            (self.read_notices, 0.2),
            (self.lobby.redraw, 0.2),
            (self.archive.filer.file_all, 1),
            (self.opponent.run, 1),
            *([(self._poll_heads, 1), (self._call_the_roll, 1)] if self.database.is_shared else []),
            *([(self._cluster.speak, 1), (self._cluster.listen, 1)] if self._cluster else []),
        ]


async def _repeat(chore: Chore, rest_s: float) -> None:
    """For ever, whatever goes wrong."""
    while True:
        try:
            await chore()
        except Unavailable:
            pass  # the timekeeper reports it, once
        except Exception:
            _logger.exception("a chore failed, and will be tried again")
        await asyncio.sleep(rest_s)
