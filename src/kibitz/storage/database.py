"""Runs queries off the event loop, and commits waiting writes together so that they share one disk sync."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError

P = ParamSpec("P")
T = TypeVar("T")
_Write = Callable[[Connection], object]


class Conflict(Exception):
    """Another writer took the key first. Nothing of this write was stored."""


class Unavailable(Exception):
    """The database failed. A write may or may not have been stored."""

    code = "unavailable"


class Database:
    def __init__(self, engine: Engine) -> None:
        self._reading = engine
        self._writing = engine.execution_options(writes=True)
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._waiting: list[tuple[_Write, asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None

    def migrate(self) -> None:
        """Bring the schema up to date, in one transaction."""
        config = Config()
        config.set_main_option("script_location", "kibitz.storage:migrations")
        try:
            with self._writing.begin() as connection:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except CommandError as fault:
            raise Unavailable("it was written by a newer version of Kibitz") from fault
        except DBAPIError as fault:
            raise Unavailable(str(fault.orig)) from fault

    def close(self) -> None:
        self._writer.shutdown()
        self._reading.dispose()

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        def run() -> T:
            with self._reading.connect() as connection:
                return query(connection, *args, **kwargs)

        try:
            return await asyncio.to_thread(run)
        except DBAPIError as fault:
            raise Unavailable(str(fault.orig)) from fault

    async def write(self, change: Callable[Concatenate[Connection, P], Any], *args: P.args, **kwargs: P.kwargs) -> None:
        """Return once the change is on disk. It may be run more than once, so it must touch only the database."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda connection: change(connection, *args, **kwargs), done))
        self._flusher = self._flusher or asyncio.create_task(self._flush())
        await done

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            writes = [write for write, _ in batch]
            faults = await asyncio.get_running_loop().run_in_executor(self._writer, self._commit, writes)
            for (_, done), fault in zip(batch, faults, strict=True):
                if done.cancelled():
                    continue
                if fault:
                    done.set_exception(fault)
                else:
                    done.set_result(None)
        self._flusher = None

    def _commit(self, writes: list[_Write]) -> list[Exception | None]:
        """Each write's fault, if it had one."""
        try:
            with self._writing.begin() as connection:
                for write in writes:
                    write(connection)
        except Exception as fault:
            if isinstance(fault, DBAPIError) and not isinstance(fault, IntegrityError):
                return [Unavailable(str(fault.orig)) for _ in writes]
            if len(writes) == 1:
                return [Conflict() if isinstance(fault, IntegrityError) else fault]
            # One write is to blame, and must not fail the rest.
            return [self._commit([write])[0] for write in writes]
        return [None] * len(writes)
