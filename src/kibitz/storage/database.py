"""Runs queries off the event loop, and commits waiting writes together so that they share one disk sync."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from prometheus_client import Histogram
from sqlalchemy import Connection, Engine, inspect
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError

from kibitz.storage import plain, schema

P = ParamSpec("P")
T = TypeVar("T")

READERS = 4
PATIENCE_S = 8
WHEN_DAMAGED = "keep it, and put a backup in a new place with `kibitz restore`"
# A commit takes the CPU time of several moves, so writes that overlap are left to gather. A lone writer never waits.
_BUSY_COMMITS_EVERY_S = 0.005
_LOCK_NUMBER = int.from_bytes(b"kibitz")
_DEADLOCK = "40P01"
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002")  # the last two are PostgreSQL's
_COMMIT_TIME = Histogram(
    "kibitz_commit_seconds",
    "How long each batch of writes took to commit or fail",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5),
)
_logger = logging.getLogger(__name__)


class Conflict(Exception):
    """Another writer came first. Nothing of this write was stored."""


class Unavailable(Exception):
    """The database failed. A write may or may not have been stored."""

    code = "unavailable"


class Damaged(Unavailable):
    """What is stored cannot be read, and trying again will not help."""

    def __str__(self) -> str:
        return f"it is damaged: {self.args[0]}"


@dataclass(slots=True)
class _Write:
    change: Callable[..., Any]
    rows: Sequence[Any] | None
    then: Callable[[list[Any]], None] | None
    done: asyncio.Future[Any]
    result: Any = None
    fault: Exception | None = None


class _Kept:
    """A connection for one thread, which keeps SQLite's cache of pages warm. Any fault has it replaced."""

    def __init__(self, engine: Engine, **options: bool) -> None:
        self._engine = engine
        self._options = options
        self._connection: Connection | None = None

    def __enter__(self) -> Connection:
        self._connection = self._connection or self._engine.connect().execution_options(**self._options)
        return self._connection

    def __exit__(self, _kind: object, fault: BaseException | None, _traceback: object) -> None:
        if fault:
            self.release()

    def release(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None


class Database:
    def __init__(self, engine: Engine) -> None:
        self.is_shared = engine.dialect.name != "sqlite"  # whether other servers may be using it
        self.url = engine.url
        self.damage: str | None = None  # the first that this process has met
        self._engine = engine
        self._writing = _Kept(engine, writes=True)
        self._looking_up = _Kept(engine, looks_up=True)
        self._readers = ThreadPoolExecutor(READERS, thread_name_prefix="reader")
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._waiting: list[_Write] = []
        self._flusher: asyncio.Task[None] | None = None

    def migrate(self) -> None:
        """Bring the schema up to date, in one transaction. Of nodes that start together, one does it."""
        with as_unavailable(), self._engine.connect() as connection:
            if stored_revision(connection) == schema.REVISION:
                return
        with as_unavailable(), self._writing as connection, sparing_memory(connection), connection.begin():
            lock(connection, patiently=True)
            upgrade(connection, schema.REVISION)

    def check(self) -> None:
        """Look for `damage` in the whole of a SQLite file, which may take seconds."""
        if not self.is_shared:
            with suppress(Unavailable):
                self._query(_check_pages)

    def close(self) -> None:
        self._readers.shutdown()
        self._writer.shutdown()
        self._writing.release()
        self._looking_up.release()
        self._engine.dispose()

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        run = partial(self._query, query, *args, **kwargs)
        return await self._patiently(asyncio.get_running_loop().run_in_executor(self._readers, run))

    async def look_up(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """A read of a few rows, in no transaction. SQLite finds them sooner than a thread could be woken to."""
        if self.is_shared:
            return await self.read(query, *args, **kwargs)
        with self._noting_damage(), self._looking_up as connection:
            return query(connection, *args, **kwargs)

    async def write(self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The change's result, once it is on disk. If it raises, what it wrote is undone, and nothing else is.

        Such changes run once, and one at a time across all nodes, so what one reads is still true when it writes.
        """
        return cast(T, await self._enqueue(lambda connection: change(connection, *args, **kwargs)))

    def write_rows(
        self, store: Callable[[Connection, list[T]], None], then: Callable[[list[T]], None], *rows: T
    ) -> Awaitable[None]:
        """For the busy path: waiting rows go to `store` in one call, and nodes run such calls side by side.

        If it raises, it is undone and called again on each half of the batch, until the rows at fault stand alone.
        The rows that were committed go to `then` in one call too, on the event loop, before their writers resume.
        """
        return self._enqueue(store, rows, then)

    async def between_writes(self, upkeep: Callable[[Connection], T]) -> T:
        """For work on a SQLite file that no transaction may hold. This process's writes wait for it, however long."""
        return await asyncio.get_running_loop().run_in_executor(self._writer, self._query, upkeep)

    def _query(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        with self._noting_damage(), self._engine.connect() as connection:
            return query(connection, *args, **kwargs)

    @contextmanager
    def _noting_damage(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as fault:
            raise self._noted(_unavailable(fault)) from fault
        except Damaged as fault:
            self._noted(fault)
            raise

    def _noted(self, fault: Unavailable) -> Unavailable:
        if isinstance(fault, Damaged) and self.damage is None:
            self.damage = fault.args[0]
            _logger.error("the database is damaged (%s): %s", self.damage, WHEN_DAMAGED)
        return fault

    def _enqueue(
        self, change: Callable[..., Any], rows: Sequence[Any] | None = None, then: Callable[..., None] | None = None
    ) -> Awaitable[Any]:
        write = _Write(change, rows, then, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        self._flusher = self._flusher or asyncio.create_task(self._flush())
        return self._patiently(write.done)

    def _patiently(self, answer: asyncio.Future[T]) -> Awaitable[T]:
        """Only a shared database can be given up on: there, no node trusts its cache to be the latest."""
        return _unless_silent(answer) if self.is_shared else answer

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            began_s = monotonic()
            await asyncio.get_running_loop().run_in_executor(self._writer, self._commit, batch)
            _COMMIT_TIME.observe(took_s := monotonic() - began_s)
            _answer(batch)
            if len(batch) + len(self._waiting) > 1 and took_s < _BUSY_COMMITS_EVERY_S:
                await asyncio.sleep(_BUSY_COMMITS_EVERY_S - took_s)
        self._flusher = None

    def _commit(self, batch: list[_Write]) -> None:
        """Halves get a transaction each, since one that held the club's lock while it wrote rows could deadlock."""
        try:
            with self._writing as connection, connection.begin():
                _run(connection, batch)
        except Exception as fault:
            if isinstance(fault, DBAPIError) and _is_outage(fault):
                for write in batch:
                    write.fault = self._noted(_unavailable(fault))
            elif len(batch) == 1:
                batch[0].fault = Conflict() if _is_deadlock(fault) else fault
            else:  # some rows are to blame, and must not fail the rest
                self._commit(batch[: len(batch) // 2])
                self._commit(batch[len(batch) // 2 :])


def _answer(batch: list[_Write]) -> None:
    committed: dict[Callable[..., None], list[Any]] = {}
    for write in batch:
        if write.then and write.rows and not write.fault:
            committed.setdefault(write.then, []).extend(write.rows)
    for then, rows in committed.items():
        asyncio.get_running_loop().call_soon(then, rows)
    for write in batch:
        done, fault = write.done, write.fault
        del write.done, write.fault  # a fault's traceback leads back to the write, which would make a cycle
        if done.cancelled():
            continue
        if fault:
            done.set_exception(fault)
        else:
            done.set_result(write.result)


async def _unless_silent(answer: asyncio.Future[T]) -> T:
    try:
        async with asyncio.timeout(PATIENCE_S):
            return await answer
    except TimeoutError:
        raise Unavailable("it does not answer") from None
    finally:
        del answer  # it holds any fault, whose traceback holds this frame


def lock(connection: Connection, patiently: bool = False) -> None:
    """Keep out other holders until the transaction ends. `Database.write` takes it; SQLite has one writer anyway."""
    if connection.dialect.name == "postgresql":
        if patiently:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0")
        plain.run(connection, "SELECT pg_advisory_xact_lock(?)", _LOCK_NUMBER)


def hold_still(connection: Connection) -> None:
    """Makes the rest of a `Database.read` see one moment, as on SQLite it does anyway."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")


@contextmanager
def sparing_memory(connection: Connection) -> Iterator[None]:
    """Around work on the whole database, whose working copies SQLite would otherwise keep in memory."""
    if connection.dialect.name != "sqlite":
        yield
        return
    plain.run(connection, "PRAGMA temp_store=FILE")
    try:
        yield
    finally:
        plain.run(connection, "PRAGMA temp_store=MEMORY")


def stored_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _check_pages(connection: Connection) -> None:
    [(verdict,)] = plain.run(connection, "PRAGMA quick_check(1)")
    if verdict != "ok":
        raise Damaged(verdict.splitlines()[-1])


def upgrade(connection: Connection, revision: str) -> None:
    from alembic import command  # slow to import, and seldom needed
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "kibitz.storage:migrations")
    try:
        command.upgrade(config, revision)
    except CommandError as fault:
        raise Unavailable("it was written by a newer version of Kibitz") from fault


@contextmanager
def as_unavailable() -> Iterator[None]:
    try:
        yield
    except DBAPIError as fault:
        raise _unavailable(fault) from fault


def _run(connection: Connection, batch: list[_Write]) -> None:
    """Rows go before the club's lock on every node, so that nodes do not wait for each other in a ring."""
    rows_by_store: dict[Callable[..., Any], list[Any]] = {}
    for write in batch:
        if write.rows is not None:
            rows_by_store.setdefault(write.change, []).extend(write.rows)
    for store, rows in rows_by_store.items():
        store(connection, rows)
    if changes := [write for write in batch if write.rows is None]:
        lock(connection)
        for write in changes:
            _run_apart(connection, write)


def _run_apart(connection: Connection, write: _Write) -> None:
    """A fault of the write's undoes it alone. One of the database's is raised, and ends the transaction."""
    plain.run(connection, "SAVEPOINT one_write")  # the commit releases it, which spares a statement
    try:
        write.result = write.change(connection)
    except Exception as fault:
        if isinstance(fault, DBAPIError) and _is_outage(fault):
            raise
        plain.run(connection, "ROLLBACK TO one_write")
        write.fault = Unavailable("it met a deadlock") if _is_deadlock(fault) else fault


def _is_outage(fault: DBAPIError) -> bool:
    return not _is_deadlock(fault) and not isinstance(fault, DataError | IntegrityError)


def _is_deadlock(fault: Exception) -> bool:
    return isinstance(fault, DBAPIError) and getattr(fault.orig, "sqlstate", None) == _DEADLOCK


def _unavailable(fault: DBAPIError) -> Unavailable:
    name = getattr(fault.orig, "sqlite_errorname", None) or getattr(fault.orig, "sqlstate", None) or ""
    kind = Damaged if name.startswith(_DAMAGE) else Unavailable
    return kind(str(fault.orig).partition("\n")[0])
