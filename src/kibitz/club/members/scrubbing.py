"""Clears the SQLite files of the bytes that erasures have deleted. What is owed is stored, so a kill only delays it."""

import asyncio

from sqlalchemy import Connection, select

from kibitz.club.core import Core
from kibitz.club.hooks import Chore
from kibitz.club.live import heartbeat
from kibitz.storage import sqlite
from kibitz.storage.schema.live import log, tables, unscrubbed
from kibitz.tables.clocks import DAY_MS, MINUTE_MS

# Moves wait while the file is rewritten, so a larger one is left until nobody is playing, or for a day.
QUICK_BYTES = 2 * 2**20

_TRIES = 40  # to find a moment when nobody is reading the old pages


class Scrubber:
    def __init__(self, club: Core) -> None:
        self._club = club
        self._turn = asyncio.Lock()  # erasures that wait for it share one rewrite
        self._rewritten: set[str] = set()
        if not club.database.is_shared:
            club.hooks.chores.append(Chore(self.scrub, 30))

    def owe(self, connection: Connection, erased_id: str) -> None:
        """Only once for each id."""
        if not self._club.database.is_shared:
            connection.execute(unscrubbed.insert(), {"id": erased_id, "unix_ms": self._club.timekeeper.unix_ms()})

    async def scrub(self) -> bool:
        """Whether nothing is owed any longer."""
        database = self._club.database
        async with self._turn:
            owed = {} if database.is_shared else await database.read(_owed)
            if not owed:
                return True
            if not self._rewritten.issuperset(owed) and await database.read(self._may_rewrite, min(owed.values())):
                await database.between_writes(sqlite.rewrite)
                self._rewritten = set(owed)
            if not await self._empty_wal() or not self._rewritten.issuperset(owed):
                return False
            await database.write(_settle, list(owed))
            return True

    def _may_rewrite(self, connection: Connection, owed_since_unix_ms: int) -> bool:
        unix_ms, beat = self._club.timekeeper.unix_ms(), heartbeat.last(connection)
        is_served = unix_ms - beat.unix_ms < MINUTE_MS
        is_busy = is_served and _is_anyone_playing(connection, beat.play_ms)
        return not is_busy or sqlite.size_in_bytes(connection) <= QUICK_BYTES or unix_ms - owed_since_unix_ms > DAY_MS

    async def _empty_wal(self) -> bool:
        for _ in range(_TRIES):
            if await self._club.database.between_writes(sqlite.empty_wal):
                return True
            await asyncio.sleep(0.05)
        return False


def _is_anyone_playing(connection: Connection, now_ms: int) -> bool:
    """A game has a deadline within three hours, or is unfinished and has just had a move."""
    is_lively = select(log).where(log.c.table_id == tables.c.id, log.c.at_ms > now_ms - 5 * MINUTE_MS).exists()
    is_due = tables.c.deadline_ms <= now_ms + 180 * MINUTE_MS
    return bool(
        connection.scalar(select(tables.c.id).where(tables.c.deadline_ms.is_not(None), is_due | is_lively).limit(1))
    )


def _owed(connection: Connection) -> dict[str, int]:
    return {row.id: row.unix_ms for row in connection.execute(select(unscrubbed))}


def _settle(connection: Connection, ids: list[str]) -> None:
    connection.execute(unscrubbed.delete().where(unscrubbed.c.id.in_(ids)))
