"""Play time, which passes only while the service works. Every clock and deadline is set in it.

A stall or an outage is thereby taken off all of them at once, without a write to any table.
"""

import time
from collections.abc import Callable

from kibitz.storage import heartbeat, log
from kibitz.storage.database import Database
from kibitz.storage.heartbeat import Beat

BEAT_EVERY_S = 0.2
STALL_AFTER_MS = 500
OUTAGE_AFTER_MS = 3_000
RECONNECT_GRACE_MS = 10_000


def system_unix_ms() -> int:
    return time.time_ns() // 1_000_000


class Timekeeper:
    def __init__(self, database: Database, unix_ms: Callable[[], int] = system_unix_ms) -> None:
        self.unix_ms = unix_ms
        self._database = database
        self._last = Beat(0, 0)
        self._paused_until_unix_ms = 0

    async def start(self) -> None:
        """A restart is an outage however short it was, since every player has to reconnect."""
        stored = await self._database.read(heartbeat.last)
        self._last = Beat(self.unix_ms(), stored.play_ms)
        if await self._database.read(log.any_unfinished):
            self._paused_until_unix_ms = self._last.unix_ms + RECONNECT_GRACE_MS

    def now_ms(self) -> int:
        return self._play_ms_at(self.unix_ms())

    def paused_ms(self) -> int:
        """How much longer play time stands still, for players to reconnect."""
        return max(0, self._paused_until_unix_ms - self.unix_ms())

    def is_beating(self) -> bool:
        return not self._is_outage(self.unix_ms())

    async def beat(self) -> None:
        """Call this every BEAT_EVERY_S. It queues behind the moves, so time stops for a slow disk too."""
        unix_ms = self.unix_ms()
        beat = Beat(unix_ms, self._play_ms_at(unix_ms))
        await self._database.write(heartbeat.record, beat)
        if self._is_outage(unix_ms):
            self._paused_until_unix_ms = unix_ms + RECONNECT_GRACE_MS
        self._last = beat

    def _play_ms_at(self, unix_ms: int) -> int:
        if self._is_outage(unix_ms):
            return self._last.play_ms
        passed_ms = unix_ms - max(self._last.unix_ms, self._paused_until_unix_ms)
        return self._last.play_ms + min(max(0, passed_ms), STALL_AFTER_MS)

    def _is_outage(self, unix_ms: int) -> bool:
        """A frozen process, a sleeping laptop, a failing disk and a reset system clock all look like this."""
        return not 0 <= unix_ms - self._last.unix_ms <= OUTAGE_AFTER_MS
