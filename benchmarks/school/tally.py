"""What the crowd has met with, and what it cost the processes."""

import asyncio
from collections import Counter, defaultdict
from contextlib import contextmanager, suppress
from time import monotonic

import psutil

_LOOK_EVERY_S = 0.02


class Tally:
    def __init__(self):
        self.refusals = Counter()
        self.endings = {}  # each table's reason
        self.percents = []  # how far each review got
        self.requests = self.received_bytes = self.dropped_sockets = 0
        self.moves_sent_s = {}  # by table and version, until the opponent hears
        self._waits = defaultdict(list)

    def note(self, what, since_s):
        self._waits[what].append((since_s, 1000 * (monotonic() - since_s)))

    @contextmanager
    def timing(self, what):
        began_s = monotonic()
        yield
        self.note(what, began_s)

    def waits_ms(self, what, spans=((0, float("inf")),)):
        """Of those that began within any of the spans."""
        return [ms for since_s, ms in self._waits[what] if any(start <= since_s < end for start, end in spans)]

    async def watch_own_lateness(self):
        """Whatever this process times is late by about as much as its timers are."""
        while True:
            due_s = monotonic() + _LOOK_EVERY_S
            await asyncio.sleep(_LOOK_EVERY_S)
            self.note("lateness", due_s)


def usage(pids):
    """CPU seconds and megabytes in use. A page that processes share is divided among them, where Linux tells."""
    seconds = megabytes = 0
    for pid in pids:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(pid)
            memory = process.memory_full_info()
            seconds += sum(process.cpu_times()[:2])
            megabytes += getattr(memory, "pss", memory.rss) / 10**6
    return seconds, megabytes


def busy_s():
    """The CPU time that the whole machine has spent."""
    times = psutil.cpu_times()
    return times.user + times.system + getattr(times, "nice", 0)


def children(pids):
    return [child.pid for pid in pids for child in psutil.Process(pid).children(recursive=True)]
