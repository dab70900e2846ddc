"""Shares a few low-priority worker processes among all the searches, the most urgent first."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic

from kibitz.games import Game

WORKERS = min(max(1, (os.cpu_count() or 1) - 1), 4)  # a core is left for the people
_LEAST_S = 0.01
_HUNG_AFTER_S = 10


class SearchFailed(Exception):
    """The worker died. Asking again starts another."""


@dataclass(order=True, slots=True)
class _Job:
    due: float
    game: bytes = field(compare=False)
    level: int = field(compare=False)
    move: asyncio.Future[str] = field(compare=False)
    started: bool = field(compare=False, default=False)


class _Worker:
    """One process, started when it is first needed and again after it dies."""

    def __init__(self) -> None:
        self._process: Process | None = None

    async def search(self, job: _Job, seconds: float) -> str:
        try:
            if self._process is None or self._process.returncode is not None:
                command = (sys.executable, "-P", "-m", "kibitz.club.engine.worker")
                self._process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
            self._send((job.game, job.level, seconds))
            assert self._process.stdout
            async with asyncio.timeout(seconds + _HUNG_AFTER_S):
                return (await self._process.stdout.readuntil()).decode().strip()
        except (OSError, EOFError) as fault:
            await self.stop()
            raise SearchFailed(repr(fault)) from fault

    def hurry(self) -> None:
        self._send(None)

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    def _send(self, message: object) -> None:
        if self._process and self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(pickle.dumps(message))


class SearchPool:
    def __init__(self) -> None:
        self._workers = [_Worker() for _ in range(WORKERS)]
        self._queue: asyncio.PriorityQueue[_Job] = asyncio.PriorityQueue()

    def choose(self, game: Game, level: int, seconds: float) -> asyncio.Future[str]:
        """A move for the game as it now stands, in about `seconds`, waiting included. A busy pool thinks less."""
        loop = asyncio.get_running_loop()
        job = _Job(monotonic() + seconds, pickle.dumps(game), level, loop.create_future())
        self._queue.put_nowait(job)
        loop.call_later(seconds / 2, self._make_room, job)
        return job.move

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            for worker in self._workers:
                group.create_task(self._drive(worker))

    def _make_room(self, job: _Job) -> None:
        """A long search must not run down the clock of a game that is short of time."""
        if not job.started:
            for worker in self._workers:
                worker.hurry()

    async def _drive(self, worker: _Worker) -> None:
        try:
            while True:
                job = await self._queue.get()
                job.started = True
                share_s = (job.due - monotonic()) / (1 + self._queue.qsize() / WORKERS)
                try:
                    move = await worker.search(job, max(_LEAST_S, share_s))
                except SearchFailed as fault:
                    if not job.move.done():
                        job.move.set_exception(fault)
                else:
                    if not job.move.done():
                        job.move.set_result(move)
        finally:
            await worker.stop()
