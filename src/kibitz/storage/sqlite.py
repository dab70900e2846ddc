"""All that is particular to SQLite."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from time import monotonic

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import OperationalError

from kibitz.storage import plain
from kibitz.storage.database import Database, Unavailable, sparing_memory

_POLL_MS = 1
_PATIENCE_S = 10
# Moves wait while the WAL is copied into the file, so it is done little and often.
_CHECKPOINT_AFTER_PAGES = 200
_CHECKPOINT_AFTER_ROWS = 400  # where we must count for ourselves; a move changes two, and about one page
_CHECKPOINT_AFTER_S = 0.2  # at the soonest, since a server at its busiest writes the same pages again and again
_HAS_WAL_RESET_BUG = sqlite3.sqlite_version_info < (3, 51, 3)

# Without `fullfsync`, macOS leaves what was synced in the drive's own cache.
DURABLE = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"


def sqlite_engine(file: Path) -> Engine:
    """An engine whose commits survive a power cut, and whose readers never wait for the writer."""
    engine = create_engine(URL.create("sqlite", database=str(file)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # Left to itself the driver would begin no transaction for a read or a migration.
        connection.isolation_level = None
        connection.executescript(f"{DURABLE}; PRAGMA journal_mode=WAL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON")
        connection.execute("PRAGMA temp_store=MEMORY")  # or a large write would copy each page to a file, to undo it
        connection.execute(f"PRAGMA wal_autocheckpoint={0 if _HAS_WAL_RESET_BUG else _CHECKPOINT_AFTER_PAGES}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        options = connection.get_execution_options()
        if options.get("writes"):
            if _HAS_WAL_RESET_BUG:
                _checkpoint_if_due(connection)
            _begin_writing(connection)
        elif not options.get("looks_up"):
            plain.run(connection, "BEGIN")

    return engine


def size_in_bytes(connection: Connection) -> int:
    return _setting(connection, "page_count") * _setting(connection, "page_size")


def rewrite(connection: Connection) -> None:
    """Writes the database afresh, into the WAL, while other writers wait.

    `secure_delete` is not enough: it misses copies that a row left as it moved, and all that was deleted without it.
    """
    with sparing_memory(connection):
        _run_when_free(connection, "VACUUM")


def empty_wal(connection: Connection) -> bool:
    """Leaves no earlier version of a page in either file, unless a reader still needs one. Says whether it did.

    A TRUNCATE checkpoint would keep writers waiting for that reader, and goes on without the lock if it cannot get it.
    """
    _checkpoint(connection)
    plain.run(connection, "PRAGMA journal_size_limit=0")
    try:
        # The first commit after a whole checkpoint starts the WAL again, and cuts it to the limit.
        _run_when_free(connection, f"PRAGMA user_version={_setting(connection, 'user_version')}")
    finally:
        plain.run(connection, "PRAGMA journal_size_limit=-1")
    wal = Path(f"{connection.engine.url.database}-wal")
    return wal.stat().st_size < 3 * _setting(connection, "page_size")  # that commit, and perhaps its padding


async def copy_ahead(database: Database) -> None:
    """For whoever has just written much, so that little is left for a checkpoint that moves wait for."""
    if not database.is_shared:
        with suppress(Unavailable):  # the next write will meet the same fault
            await database.read(checkpoint_unlocked)


def checkpoint_unlocked(reader: Connection) -> None:
    """Copies the WAL into the file while others write.

    An open read keeps it from the bug that `_checkpoint` avoids, which needs the WAL to start again as copying begins.
    If the read uses the WAL then that cannot start again, and if it does not then nothing is copied.
    """
    reader.exec_driver_sql("SELECT 1 FROM sqlite_master LIMIT 1").all()
    with reader.engine.connect() as other:
        plain.run(other, "PRAGMA wal_checkpoint(PASSIVE)")


def _setting(connection: Connection, name: str) -> int:
    return int(plain.run(connection, f"PRAGMA {name}")[0][0])


def _checkpoint_if_due(writer: Connection) -> None:
    changes = writer.connection.total_changes
    last_changes, last_s = writer.info.get("checkpointed", (0, 0))
    if changes - last_changes >= _CHECKPOINT_AFTER_ROWS and monotonic() - last_s >= _CHECKPOINT_AFTER_S:
        writer.info["checkpointed"] = changes, monotonic()
        _checkpoint(writer)


def _checkpoint(writer: Connection) -> None:
    """Copies the WAL into the file while holding the write lock, which SQLite's own checkpoints do not.

    One that starts as another connection commits can lose that commit: https://sqlite.org/wal.html#walresetbug.
    """
    _begin_writing(writer)
    try:
        with writer.engine.connect() as other:  # no connection can checkpoint within its own transaction
            plain.run(other, "PRAGMA wal_checkpoint(PASSIVE)")
    finally:
        plain.run(writer, "ROLLBACK")  # only a transaction begun afterwards starts the WAL again


def _begin_writing(connection: Connection) -> None:
    """Takes the lock at once, since asking later could fail instead of waiting."""
    _run_when_free(connection, "BEGIN IMMEDIATE")


def _run_when_free(connection: Connection, statement: str) -> None:
    """SQLite's own wait naps ever longer, and would miss the short gaps between another process's writes."""
    give_up_s = monotonic() + _PATIENCE_S
    if "polls" not in connection.info:  # one that only reads keeps the driver's patience
        plain.run(connection, f"PRAGMA busy_timeout={_POLL_MS}")
        connection.info["polls"] = True
    while True:
        try:
            plain.run(connection, statement)
            return
        except OperationalError as fault:
            if not getattr(fault.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY") or monotonic() > give_up_s:
                raise
