"""Imports uploaded PGN in a process of its own, one file at a time, so that parsing never delays a move."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import PIPE
from collections.abc import AsyncIterable, AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict
from tempfile import TemporaryFile
from typing import IO

from pydantic_core import to_json

from kibitz.club.archive import visibility
from kibitz.club.members.access import Caller, identify_again
from kibitz.club.refusals import Problem, RateLimited, TryAgain
from kibitz.storage.database import Database, Unavailable
from kibitz.tables.refusals import Refusal

MAX_UPLOAD_BYTES = 20 * 2**20
MAX_UNPACKED_BYTES = 100 * 2**20
JOB_VARIABLE = "KIBITZ_IMPORT_JOB"  # not an argument, since it holds the database's password

_MAX_RUN_S = 600
_LINES_AHEAD = 1_000
_MAX_LINE_BYTES = 2**23  # a remark may quote a whole tag
_CHECK_SENDER_EVERY_S = 0.5
_WIND_UP_S = 1  # for an import whose sender has left to be noticed

_Lines = asyncio.Queue[bytes]


class Uploads:
    def __init__(self, database: Database, quota: int | None) -> None:
        self.quota = quota
        self._database = database
        self._turn = asyncio.Lock()
        self._ends: dict[str, asyncio.Event] = {}  # of each sender's import

    @asynccontextmanager
    async def importing(
        self, caller: Caller, upload: AsyncIterable[bytes], encoding: str | None
    ) -> AsyncIterator[AsyncIterator[bytes]]:
        """Gives the report as lines of JSON. Leaving early stops the import, and keeps the games stored so far."""
        sender_id = caller.as_account().id
        ended = await self._admit(sender_id)
        try:
            with TemporaryFile() as file:
                await _save(upload, file)
                url = self._database.url._asdict() | {"query": dict(self._database.url.query)}
                job = to_json([url, visibility.importer_id(caller), self.quota, encoding]).decode()
                lines: _Lines = asyncio.Queue(_LINES_AHEAD)
                running = asyncio.create_task(self._run(caller, job, file, lines, ended))
                try:
                    yield _until_empty(lines)
                finally:
                    running.cancel()
        finally:
            ended.set()
            if self._ends.get(sender_id) is ended:
                del self._ends[sender_id]

    async def _admit(self, sender_id: str) -> asyncio.Event:
        """The sender has no other import until the event is set."""
        try:
            async with asyncio.timeout(_WIND_UP_S):
                while (earlier := self._ends.get(sender_id)) and not earlier.is_set():
                    await earlier.wait()
        except TimeoutError:
            raise RateLimited("you can import one file at a time", key="one_import_at_a_time") from None
        ended = self._ends[sender_id] = asyncio.Event()
        return ended

    async def _run(self, sender: Caller, job: str, file: IO[bytes], lines: _Lines, ended: asyncio.Event) -> None:
        """A task of its own, so that a sender who stops reading holds the turn no longer than the time limit."""
        last_line = None
        error: Refusal = TryAgain(
            "the import was cut short: send the file again, and no game will be added twice", key="import_cut_short"
        )
        try:
            with suppress(OSError, TimeoutError, Unavailable):
                async with self._turn, asyncio.timeout(_MAX_RUN_S):
                    last_line = await self._work_while_signed_in(sender, job, file, lines)
        except Refusal as refusal:
            error = refusal
        await lines.put(last_line or to_json({"type": "error", **asdict(Problem.of(error))}) + b"\n")
        ended.set()  # before the sender can read that line, and begin another
        await lines.put(b"")

    async def _work_while_signed_in(self, sender: Caller, job: str, file: IO[bytes], lines: _Lines) -> bytes | None:
        working = asyncio.create_task(_work(job, file, lines))
        try:
            while not working.done():
                await identify_again(self._database, sender)
                await asyncio.wait([working], timeout=_CHECK_SENDER_EVERY_S)
            return working.result()
        finally:
            working.cancel()


async def _save(upload: AsyncIterable[bytes], file: IO[bytes]) -> None:
    try:
        async for chunk in upload:
            await asyncio.to_thread(file.write, chunk)
        file.seek(0)
    except OSError as fault:
        raise Unavailable(fault.strerror) from fault


async def _work(job: str, file: IO[bytes], lines: _Lines) -> bytes | None:
    """Queues the report but for its last line, which it returns if the worker gets that far.

    The worker keeps its priority, since moves wait while it holds the write lock.
    """
    command, environment = (sys.executable, "-P", "-m", "kibitz.club.archive.worker"), os.environ | {JOB_VARIABLE: job}
    worker = await asyncio.create_subprocess_exec(
        *command, stdin=file, stdout=PIPE, env=environment, limit=_MAX_LINE_BYTES
    )
    assert worker.stdout
    try:
        async for line in worker.stdout:
            if not line.endswith(b"\n"):
                break
            if json.loads(line)["type"] in ("done", "error"):
                return line  # all is stored, so there is no need to wait for Python to wind up
            await lines.put(line)
        return None
    finally:
        with suppress(ProcessLookupError):
            worker.kill()


async def _until_empty(lines: _Lines) -> AsyncIterator[bytes]:
    while line := await lines.get():
        yield line
