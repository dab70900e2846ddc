"""Runs any job that needs thought in worker processes, so that the server's own never waits for one.

Each priority has workers of its own, started when first needed. So a job never queues behind one of a lower priority,
even if that one cannot be interrupted, and the operating system gives the core to the higher.
"""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from itertools import count
from math import inf
from time import monotonic
from typing import Any, TypeVar

from cachetools import LRUCache

from kibitz.club.engine import worker
from kibitz.club.hooks import Chore, Hooks
from kibitz.computer.budget import Budget

T = TypeVar("T")

WORKERS = min(max(1, (os.cpu_count() or 1) - 1), 4)  # for each priority; a core is left for the people
_LEAST_S = 0.01
_HUNG_AFTER_S = 10
_GRACE_S = 2  # for a worker to end the engine that it started
_SERIES_REMEMBERED = 1_000


class Priority(Enum):
    """The value is its workers' niceness."""

    MOVE = 2  # a clock is running
    ANSWER = 6  # someone is waiting
    BACKGROUND = 7  # a class may be waiting for its reviews, so it gets nearly as much of a contested core


class JobFailed(Exception):
    """The job raised, or its worker died. Asking again starts another."""


@dataclass(order=True, slots=True)
class _Job:
    due_s: float
    number: int
    work: Callable[[Budget], Any] = field(compare=False)
    series: str | None = field(compare=False)
    result: asyncio.Future[Any] = field(compare=False)
    started: bool = field(compare=False, default=False)


class EnginePool:
    def __init__(self, hooks: Hooks, uci_path: str | None = None) -> None:
        self.uci_path = uci_path  # of the engine that jobs may ask `analysts.with_engine` for
        self._crews = {priority: _Crew(priority, _GRACE_S if uci_path else 0) for priority in Priority}
        self._numbers = count()
        hooks.chores.append(Chore(self.run, 1))

    def submit(
        self, work: Callable[[Budget], T], priority: Priority, seconds: float = inf, series: str | None = None
    ) -> asyncio.Future[T]:
        """The result of `work`, which must pickle. Its budget is what is left of `seconds`, shared with the queue.

        A job goes to the worker that did the last of its `series` if that one is free, but never waits for it.
        """
        loop, crew = asyncio.get_running_loop(), self._crews[priority]
        job = _Job(monotonic() + seconds, next(self._numbers), work, series, loop.create_future())
        crew.queue.put_nowait(job)
        if seconds < inf:
            loop.call_later(seconds / 2, crew.make_room, job)
        return job.result

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            for crew in self._crews.values():
                group.create_task(crew.run())


class _Crew:
    """One priority's workers, and the jobs that wait for them."""

    def __init__(self, priority: Priority, grace_s: float) -> None:
        self.queue = asyncio.PriorityQueue[_Job]()
        self._workers = [_Worker(priority, grace_s) for _ in range(WORKERS)]
        self._free: list[_Worker] = []  # the longest idle first, which spreads new series among them
        self._freed = asyncio.Event()
        self._last_to_serve: LRUCache[str, _Worker] = LRUCache(_SERIES_REMEMBERED)

    async def run(self) -> None:
        self._free = list(self._workers)
        try:
            async with asyncio.TaskGroup() as group:
                while True:
                    while not self._free:
                        self._freed.clear()
                        await self._freed.wait()
                    self._start(await self.queue.get(), group)
        finally:
            await asyncio.gather(*(each.stop() for each in self._workers))

    def make_room(self, job: _Job) -> None:
        """A long search must not run down the clock of a game that is short of time."""
        if not job.started:
            for each in self._workers:
                each.hurry()

    def _start(self, job: _Job, group: asyncio.TaskGroup) -> None:
        last = self._last_to_serve.get(job.series) if job.series else None
        chosen = last if last and last in self._free else self._free[0]
        self._free.remove(chosen)
        if job.series:
            self._last_to_serve[job.series] = chosen
        group.create_task(self._occupy(chosen, job))

    async def _occupy(self, chosen: "_Worker", job: _Job) -> None:
        await _do(chosen, job, self.queue.qsize())
        self._free.append(chosen)
        self._freed.set()


class _Worker:
    """One process, started when it is first needed and again after it dies."""

    def __init__(self, priority: Priority, grace_s: float) -> None:
        self._grace_s = grace_s
        self._command = sys.executable, "-P", "-m", worker.__name__, str(priority.value)
        self._process: Process | None = None
        self._may_hurry = False

    async def do(self, work: Callable[[Budget], T], seconds: float) -> T:
        try:
            if self._process is None or self._process.returncode is not None:
                self._process = await asyncio.create_subprocess_exec(*self._command, stdin=PIPE, stdout=PIPE)
            self._may_hurry = seconds < inf  # work with no deadline is wanted whole
            self._send((work, seconds))
            assert self._process.stdout
            async with asyncio.timeout(seconds + _HUNG_AFTER_S if seconds < inf else None):
                size = int.from_bytes(await self._process.stdout.readexactly(worker.SIZE_BYTES))
                result: T = pickle.loads(await self._process.stdout.readexactly(size))
        except Exception as fault:
            await self.stop()
            raise JobFailed(repr(fault)) from None
        return result

    def hurry(self) -> None:
        if self._may_hurry:
            self._send(None)

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            if self._grace_s and process.stdin:
                process.stdin.close()
                with suppress(TimeoutError):
                    await asyncio.wait_for(process.wait(), self._grace_s)
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    def _send(self, message: object) -> None:
        if self._process and self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(pickle.dumps(message))


async def _do(driven: _Worker, job: _Job, waiting: int) -> None:
    job.started = True
    if job.result.cancelled():
        return
    share_s = (job.due_s - monotonic()) / (1 + waiting / WORKERS)
    with suppress(asyncio.InvalidStateError):  # it may be cancelled meanwhile
        try:
            job.result.set_result(await driven.do(job.work, max(_LEAST_S, share_s)))
        except JobFailed as fault:
            job.result.set_exception(JobFailed(*fault.args))  # a new one, whose traceback does not hold the job
