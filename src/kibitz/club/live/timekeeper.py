"""Keeps play time, which passes only while the service works. Every clock and deadline is set in it.

A stall or an outage is thereby taken off all of them at once, without a write to any table.
"""

import logging
import time
from collections.abc import Callable

from sqlalchemy import Connection

from kibitz.club.live import heartbeat, table_index
from kibitz.club.live.heartbeat import Beat
from kibitz.storage.database import Database, Unavailable

BEAT_EVERY_S = 0.2
STALL_AFTER_MS = 500
OUTAGE_AFTER_MS = 3_000
RECONNECT_GRACE_MS = 10_000
_STORE_EVERY_MS = 1_000

_logger = logging.getLogger(__name__)


def system_unix_ms() -> int:
    return time.time_ns() // 1_000_000


class Timekeeper:
    """In a cluster every node's beats move one stored time on, by the database's clock, so any live node keeps it."""

    def __init__(self, database: Database, local_ms: Callable[[], int] = system_unix_ms, cluster: bool = False) -> None:
        self._database = database
        self._local_ms = local_ms
        self._in_cluster = cluster
        self._skew_ms = 0
        self._last = self._last_own = Beat(0, 0, 0)
        self._failures = 0

    def unix_ms(self) -> int:
        return self._local_ms() + self._skew_ms

    def now_ms(self) -> int:
        return _play_ms_at(self._last, self.unix_ms())

    async def checked_now_ms(self) -> int:
        """For judging. This node's time stops when its own beats are held up, while other nodes may have kept it."""
        if self._in_cluster and self.unix_ms() - self._last.unix_ms > STALL_AFTER_MS:
            await self.catch_up()
        return self.now_ms()

    def paused_ms(self) -> int:
        """How much longer play time stands still, for players to reconnect."""
        return max(0, self._last.paused_until_unix_ms - self.unix_ms())

    def is_beating(self) -> bool:
        """Whether this node can write, whatever others can."""
        return not _is_outage(self._last_own, self.unix_ms())

    async def start(self) -> None:
        self._last = self._last_own = await self._database.write(self._first_beat)

    async def beat(self) -> None:
        """Call this every BEAT_EVERY_S. It queues behind the moves, so time stops for a slow disk too."""
        failures = self._failures
        try:
            self._last = self._last_own = await self._database.write(self._next_beat, failures > 0)
        except Unavailable as fault:
            self.note_failure(fault)
            raise
        self._failures -= failures

    def note_failure(self, fault: Unavailable) -> None:
        """A write was refused, which is an outage even if beats succeed: a full disk may have room for those."""
        if not self._failures and not self.paused_ms():
            _logger.warning("the database is unavailable, so all clocks are stopped: %s", fault)
        self._failures += 1

    async def catch_up(self) -> None:
        """Take the time from whoever has been keeping it, without adding to it."""
        stored = await self._database.read(heartbeat.last)
        if stored.play_ms >= self._last.play_ms and stored.unix_ms > self._last.unix_ms:
            self._last = stored

    def _first_beat(self, connection: Connection) -> Beat:
        """Unless other nodes are at work, a start is an outage however short it was: everyone has to reconnect."""
        stored, unix_ms = heartbeat.last(connection), self._read_clock(connection)
        if self._in_cluster and 0 <= unix_ms - stored.unix_ms <= STALL_AFTER_MS:
            beat = stored
        else:
            grace_ms = RECONNECT_GRACE_MS if table_index.count_unfinished(connection) else 0
            beat = Beat(unix_ms, stored.play_ms, unix_ms + grace_ms)
        heartbeat.record(connection, beat)  # even unchanged, since it shows that this node can write
        return beat

    def _next_beat(self, connection: Connection, had_failed: bool) -> Beat:
        """A lone server stores one beat a second. The others change nothing, and so cost no disk sync."""
        stored, unix_ms = heartbeat.last(connection), self._read_clock(connection)
        last = stored if self._in_cluster else self._last
        was_down = had_failed or _is_outage(last, unix_ms)
        paused_until = unix_ms + RECONNECT_GRACE_MS if was_down else last.paused_until_unix_ms
        beat = Beat(unix_ms, _play_ms_at(last, unix_ms), paused_until)
        if self._in_cluster or not 0 <= unix_ms - stored.unix_ms < _STORE_EVERY_MS:
            heartbeat.record(connection, beat)
        return beat

    def _read_clock(self, connection: Connection) -> int:
        if not self._in_cluster:
            return self._local_ms()
        unix_ms = heartbeat.shared_unix_ms(connection)
        self._skew_ms = unix_ms - self._local_ms()
        return unix_ms


def _play_ms_at(last: Beat, unix_ms: int) -> int:
    if _is_outage(last, unix_ms):
        return last.play_ms
    passed_ms = unix_ms - max(last.unix_ms, last.paused_until_unix_ms)
    return last.play_ms + min(max(0, passed_ms), STALL_AFTER_MS)


def _is_outage(last: Beat, unix_ms: int) -> bool:
    """A frozen process, a sleeping laptop, a failing disk and a reset system clock all look like this."""
    return not -STALL_AFTER_MS <= unix_ms - last.unix_ms <= OUTAGE_AFTER_MS
