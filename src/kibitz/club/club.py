"""A running club: its parts, and the chores that keep time for them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from kibitz.club import snapshots
from kibitz.club.host import Host
from kibitz.club.opponent import Opponent
from kibitz.club.timekeeper import BEAT_EVERY_S, Timekeeper
from kibitz.storage import log
from kibitz.storage.bus import Bus
from kibitz.storage.database import Database, Unavailable
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

PAGE_SIZE = 20
_DEADLINES_EVERY_S = 0.2

_logger = logging.getLogger(__name__)


class Club:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.bus = Bus()
        self.timekeeper = Timekeeper(database)
        self.host = Host(database, self.bus, self.timekeeper)
        self.opponent = Opponent(database, self.bus, self.host)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.timekeeper.start()
        async with asyncio.TaskGroup() as group:
            chores = [
                group.create_task(_repeat(self.timekeeper.beat, BEAT_EVERY_S)),
                group.create_task(_repeat(self.host.enforce_deadlines, _DEADLINES_EVERY_S)),
                group.create_task(self.opponent.run()),
            ]
            yield
            for chore in chores:
                chore.cancel()

    def snapshot(self, table: Table, viewer: Player | None) -> snapshots.Snapshot:
        return snapshots.snapshot(table, viewer, self.host.circumstances(table))

    async def tables_of(self, player: Player, page: int) -> tuple[list[snapshots.Snapshot], bool]:
        """A page of the player's tables, counted from 1, and whether there is another."""
        ids = await self.database.read(log.tables_of, player.id, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1)
        return [self.snapshot(await self.host.table(id), player) for id in ids[:PAGE_SIZE]], len(ids) > PAGE_SIZE


async def _repeat(chore: Callable[[], Awaitable[None]], every_s: float) -> None:
    while True:
        await asyncio.sleep(every_s)
        try:
            await chore()
        except Unavailable as fault:
            _logger.warning("the database is unavailable: %s", fault)
        except Exception:
            _logger.exception("a chore failed, and will be tried again")
