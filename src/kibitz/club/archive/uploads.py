"""Imports uploaded PGN in a process of its own, one file at a time, so that parsing never delays a move."""

import asyncio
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
JOB_VARIABLE = "KIBITZ_IMPORT_JOB"  # not an argument, since it holds the database's password

_MAX_RUN_S = 600
_LINES_AHEAD = 1_000
_MAX_LINE_BYTES = 2**23  # a remark may quote a whole tag
_CHECK_SENDER_EVERY_S = 0.5

_Lines = asyncio.Queue[bytes]


class Uploads:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._turn = asyncio.Lock()
        self._senders: set[str] = set()

    @asynccontextmanager
    async def importing(
        self, caller: Caller, upload: AsyncIterable[bytes], encoding: str | None
    ) -> AsyncIterator[AsyncIterator[bytes]]:
        """Gives the report as lines of JSON. Leaving early stops the import, and keeps the games stored so far."""
        sender_id = caller.as_account().id
        if sender_id in self._senders:
            raise RateLimited("you can import one file at a time", key="one_import_at_a_time")
        self._senders.add(sender_id)
        try:
            with TemporaryFile() as file:
                await _save(upload, file)
                url = self._database.url._asdict() | {"query": dict(self._database.url.query)}
                job = to_json([url, visibility.importer_id(caller), encoding]).decode()
                lines: _Lines = asyncio.Queue(_LINES_AHEAD)
                running = asyncio.create_task(self._run(caller, job, file, lines))
                try:
                    yield _until_empty(lines)
                finally:
                    running.cancel()
        finally:
            self._senders.remove(sender_id)

    async def _run(self, sender: Caller, job: str, file: IO[bytes], lines: _Lines) -> None:
        """A task of its own, so that a sender who stops reading holds the turn no longer than the time limit."""
        error: Refusal | None = TryAgain(
            "the import was cut short: send the file again, and no game will be added twice", key="import_cut_short"
        )
        try:
            with suppress(OSError, TimeoutError, Unavailable):
                async with self._turn, asyncio.timeout(_MAX_RUN_S):
                    if await self._work_while_signed_in(sender, job, file, lines):
                        error = None
        except Refusal as refusal:
            error = refusal
        if error:
            await lines.put(to_json({"type": "error", **asdict(Problem.of(error))}) + b"\n")
        await lines.put(b"")

    async def _work_while_signed_in(self, sender: Caller, job: str, file: IO[bytes], lines: _Lines) -> bool:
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


async def _work(job: str, file: IO[bytes], lines: _Lines) -> bool:
    """Whether the worker finished its report. It keeps its priority, since moves wait while it holds the write lock."""
    command, environment = (sys.executable, "-P", "-m", "kibitz.club.archive.worker"), os.environ | {JOB_VARIABLE: job}
    worker = await asyncio.create_subprocess_exec(
        *command, stdin=file, stdout=PIPE, env=environment, limit=_MAX_LINE_BYTES
    )
    assert worker.stdout
    try:
        async for line in worker.stdout:
            if line.endswith(b"\n"):
                await lines.put(line)
        return await worker.wait() == 0
    finally:
        with suppress(ProcessLookupError):
            worker.kill()


async def _until_empty(lines: _Lines) -> AsyncIterator[bytes]:
    while line := await lines.get():
        yield line
