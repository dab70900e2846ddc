"""What every subject works with: the database, the bus, the limits, play time and the live tables."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from sqlalchemy import Connection

from kibitz.club.hooks import Chore, Hooks
from kibitz.club.limits import Limits
from kibitz.club.live import topics
from kibitz.club.live.contests import Contests
from kibitz.club.live.host import Host
from kibitz.club.live.timekeeper import BEAT_EVERY_S, Timekeeper
from kibitz.club.turnstile import Turnstile
from kibitz.storage import invalidations
from kibitz.storage.bus import Bus
from kibitz.storage.database import Database, Unavailable

T = TypeVar("T")

_logger = logging.getLogger(__name__)


class Core:
    """A club with no subjects yet."""

    def __init__(self, database: Database, limits: Limits | None = None) -> None:
        self.database = database
        self.limits = limits or Limits()
        self.bus = Bus()
        self.hooks = Hooks()
        self.turnstile = Turnstile()
        self.timekeeper = Timekeeper(database, cluster=database.is_shared)
        self.host = Host(database, self.bus, self.timekeeper, self.limits, self.hooks)
        self.contests = Contests(database, self.host)
        self._last_invalidation: int | None = None  # until it runs, as in a shell, there are no connections to tell
        self.hooks.chores.append(Chore(self.timekeeper.beat, BEAT_EVERY_S))
        self.hooks.chores.append(Chore(self.host.enforce_deadlines, 0.2))
        self.hooks.chores.append(Chore(self._read_invalidations, 0.2))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.timekeeper.start()
        self._last_invalidation = await self.database.read(invalidations.last_number)
        async with asyncio.TaskGroup() as group:
            tasks = {group.create_task(_repeat(chore)) for chore in self.hooks.chores}
            yield
            while tasks:  # a library's own time limit may swallow a cancellation
                for task in tasks:
                    task.cancel()
                _, tasks = await asyncio.wait(tasks, timeout=0.1)

    async def change(self, change: Callable[[Connection], T]) -> T:
        """A write that posts invalidations. This node acts on them at once, and others within a moment."""
        result = await self.database.write(change)
        await self._read_invalidations()
        return result

    async def _read_invalidations(self) -> None:
        if self._last_invalidation is None:
            return
        for topic, number in (await self.database.look_up(invalidations.after, self._last_invalidation)).items():
            if topics.is_table(topic):
                await self.host.forget(topic)
            self.bus.deliver(topic)
            self._last_invalidation = max(self._last_invalidation, number)


async def _repeat(chore: Chore) -> None:
    """For ever, whatever goes wrong."""
    while True:
        try:
            await chore.work()
        except Unavailable:
            pass  # the timekeeper reports an outage, and the database damage, once
        except Exception:
            _logger.exception("a chore failed, and will be tried again")
        await asyncio.sleep(chore.rest_s)
