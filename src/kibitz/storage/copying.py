"""Copies a whole club from one database to another, of either kind. A backup is a SQLite file."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, MetaData, NullPool, create_engine, event, inspect, select

from kibitz.storage.database import as_unavailable, lock, stored_revision, upgrade
from kibitz.storage.sqlite import DURABLE

_ROWS_AT_ONCE = 500
_ROOM_FOR_INDEXES = "PRAGMA cache_size=-12000"  # KiB, so that their pages are not written again for each sync


class CannotCopy(Exception):
    """The source or the target is not what it must be."""


def copy_club(source: Engine, target: Engine, after_rows: Callable[[], None] = lambda: None) -> None:
    """The club as it stood at one moment, into an empty database, all or nothing. Nobody waits for it.

    The copy has the source's version of the schema, and a server migrates it like any other. So a later Kibitz can
    back up a club that an earlier one is serving, and restore an old backup.
    """
    with as_unavailable(), _snapshot(source) as reading, target.execution_options(writes=True).begin() as writing:
        revision = stored_revision(reading)
        if revision is None:
            raise CannotCopy("it holds no club")
        lock(writing, patiently=True)
        if inspect(writing).get_table_names():
            raise CannotCopy("the database is not empty")
        upgrade(writing, revision)
        schema = MetaData()
        schema.reflect(writing)
        for table in schema.sorted_tables:
            names = table.columns.keys()
            writing.execute(table.delete())  # what the migrations put there
            with reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)) as result:
                for rows in result.partitions():
                    writing.execute(table.insert(), [dict(zip(names, row, strict=True)) for row in rows])
                    after_rows()


def copy_to_file(source: Engine, file: Path) -> None:
    """It syncs as it goes, since one long sync at the end would hold up a server's commits to the same disk."""
    with new_file(file) as draft, draft.open("r+b") as written:
        target = file_engine(draft, mode="rw")
        event.listen(target, "connect", lambda connection, _: connection.execute(_ROOM_FOR_INDEXES))
        copy_club(source, target, lambda: os.fsync(written))


@contextmanager
def new_file(file: Path) -> Iterator[Path]:
    """Gives a draft to write. The file appears only once it is whole, and only its owner can read it."""
    _require_absent(file)
    descriptor, name = tempfile.mkstemp(dir=file.parent, prefix=f".{file.name}.", suffix=".partial")
    os.close(descriptor)
    draft = Path(name)
    try:
        yield draft
        _require_absent(file)
        draft.rename(file)
        _sync_names(file.parent)
    finally:
        draft.unlink(missing_ok=True)


def file_engine(file: Path, mode: str = "ro") -> Engine:
    """For a file that no server has open. It needs no others beside it, so it may be on a read-only disk."""
    url = URL.create("sqlite", database=file.absolute().as_uri(), query={"uri": "true", "mode": mode})
    engine = create_engine(url, poolclass=NullPool, hide_parameters=True)
    event.listen(engine, "connect", lambda connection, _: connection.executescript(DURABLE))
    return engine


def _sync_names(folder: Path) -> None:
    """So that a new name survives a power cut. Windows, and some network disks, have no way to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _require_absent(file: Path) -> None:
    """SQLite would apply a log left by an earlier file of that name to the new one."""
    for path in (file, Path(f"{file}-wal"), Path(f"{file}-journal")):
        if os.path.lexists(path):
            raise CannotCopy(f"{path} already exists")


@contextmanager
def _snapshot(engine: Engine) -> Iterator[Connection]:
    with engine.connect() as connection:
        if connection.dialect.name == "postgresql":  # any transaction of SQLite's is a snapshot
            connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield connection
