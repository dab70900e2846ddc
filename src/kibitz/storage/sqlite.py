"""All that is particular to SQLite."""

import sqlite3
from pathlib import Path
from time import monotonic

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import OperationalError

from kibitz.storage import plain

_POLL_MS = 8
_PATIENCE_S = 10


def sqlite_engine(file: Path) -> Engine:
    """An engine whose commits survive a power cut, and whose readers never wait for the writer."""
    engine = create_engine(URL.create("sqlite", database=str(file)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # Left to itself the driver would begin no transaction for a read or a migration.
        connection.isolation_level = None
        connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
        # Moves wait while the WAL is copied into the file, so it is done little and often.
        connection.execute("PRAGMA wal_autocheckpoint=200")
        connection.execute(f"PRAGMA busy_timeout={_POLL_MS}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        options = connection.get_execution_options()
        if options.get("writes"):
            _begin_writing(connection)
        elif not options.get("looks_up"):
            plain.run(connection, "BEGIN")

    return engine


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
