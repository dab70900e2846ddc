"""All that is particular to SQLite."""

import sqlite3
from pathlib import Path
from time import monotonic

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import OperationalError

from kibitz.storage import plain

_POLL_MS = 8
_PATIENCE_S = 10
# Moves wait while the WAL is copied into the file, so it is done little and often.
_CHECKPOINT_AFTER = 200  # pages, or where we must count for ourselves, changed rows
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
        connection.executescript(f"{DURABLE}; PRAGMA journal_mode=WAL; PRAGMA foreign_keys=ON")
        connection.execute(f"PRAGMA wal_autocheckpoint={0 if _HAS_WAL_RESET_BUG else _CHECKPOINT_AFTER}")
        connection.execute(f"PRAGMA busy_timeout={_POLL_MS}")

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


def _checkpoint_if_due(writer: Connection) -> None:
    """Copies the WAL into the file while holding the write lock, which SQLite's own checkpoints do not.

    One that starts as another connection commits can lose that commit: https://sqlite.org/wal.html#walresetbug.
    """
    changes = writer.connection.total_changes
    if changes - writer.info.get("checkpointed_changes", 0) >= _CHECKPOINT_AFTER:
        writer.info["checkpointed_changes"] = changes
        _begin_writing(writer)
        try:
            with writer.engine.connect() as other:  # no connection can checkpoint within its own transaction
                plain.run(other, "PRAGMA wal_checkpoint(PASSIVE)")
        finally:
            plain.run(writer, "ROLLBACK")  # only a transaction begun afterwards starts the WAL again


def _begin_writing(connection: Connection) -> None:
    """Takes the lock at once, since asking later could fail instead of waiting.

    SQLite's own wait naps ever longer, and would miss the short gaps that another process leaves between its writes.
    """
    give_up_s = monotonic() + _PATIENCE_S
    while True:
        try:
            plain.run(connection, "BEGIN IMMEDIATE")
            return
        except OperationalError as fault:
            if not getattr(fault.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY") or monotonic() > give_up_s:
                raise
