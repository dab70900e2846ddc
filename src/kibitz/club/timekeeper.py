"""Play time, which passes only while the service works. Every clock and deadline is set in it.

An outage is thereby taken off all of them at once, without a write to any table.
"""

import time
from collections.abc import Callable

from kibitz.storage import heartbeat
from kibitz.storage.database import Database
from kibitz.storage.heartbeat import Beat

BEAT_EVERY_S = 1.0
OUTAGE_AFTER_MS = 3_000
RECONNECT_GRACE_MS = 10_000


def system_unix_ms() -> int:
    return time.time_ns() // 1_000_000


class Timekeeper:
    def __init__(self, database: Database, unix_ms: Callable[[], int] = system_unix_ms) -> None:
        self.unix_ms = unix_ms
        self._database = database
        self._last = Beat(0, 0)

    async def start(self) -> None:
        """A restart is an outage however short it was, since every player has to reconnect."""
        stored = await self._database.read(heartbeat.last)
        self._last = Beat(self.unix_ms(), stored.play_ms - RECONNECT_GRACE_MS)
        await self._database.write(heartbeat.record, self._last)

    def now_ms(self) -> int:
        return self._play_ms_at(self.unix_ms())

    async def beat(self) -> None:
        """Commit the present moment. Call this every BEAT_EVERY_S."""
        unix_ms = self.unix_ms()
        beat = Beat(unix_ms, self._play_ms_at(unix_ms))
        await self._database.write(heartbeat.record, beat)
        # If an outage began during the commit, time has already stepped back and must not leap forward again.
        if self._is_outage(unix_ms) or not self._is_outage(self.unix_ms()):
            self._last = beat

    def _play_ms_at(self, unix_ms: int) -> int:
        if self._is_outage(unix_ms):
            return self._last.play_ms - RECONNECT_GRACE_MS
        return self._last.play_ms + unix_ms - self._last.unix_ms

    def _is_outage(self, unix_ms: int) -> bool:
        """A frozen process, a sleeping laptop, a failing disk and a reset system clock all look like this."""
        return not 0 <= unix_ms - self._last.unix_ms <= OUTAGE_AFTER_MS
