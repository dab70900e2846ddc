"""Live tables: their logs, the indexes of those, and play time."""

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    Text,
)

from kibitz.storage.schema.base import metadata, partial_index

# One row.
heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("unix_ms", BigInteger, nullable=False),
    Column("play_ms", BigInteger, nullable=False),
    Column("paused_until_unix_ms", BigInteger, nullable=False),
)

# It keeps SQLite's row ids, so rows lie in the order of their commits. Stored by key, a move would write twice as much.
log = Table(
    "log",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("at_ms", BigInteger, nullable=False),
    Column("events", Text, nullable=False),
)

# `tables` and `seats` index the log, and are written in the same transaction as it.
tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("opened_unix_ms", BigInteger, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("mover_id", String),
    Column("deadline_ms", BigInteger),
    Column("awaits_computer_since_ms", BigInteger),
    Column("listing", String),  # where an unfinished table is shown: `waiting`, `playing` or `unlisted`
    Column("unfiled_since_unix_ms", BigInteger),  # from the game's end until the archive has it
    partial_index("ix_tables_deadline", "deadline_ms", where="deadline_ms IS NOT NULL"),
    partial_index("ix_tables_computer", "awaits_computer_since_ms", where="awaits_computer_since_ms IS NOT NULL"),
    partial_index("ix_tables_listing", "listing", "opened_unix_ms", where="listing IS NOT NULL"),
    partial_index("ix_tables_unfiled", "unfiled_since_unix_ms", where="unfiled_since_unix_ms IS NOT NULL"),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("standing", String, nullable=False),
    Column("unix_ms", BigInteger, nullable=False),  # when it was taken
    Index("ix_seats_player", "player_id", "standing", "unix_ms"),
    sqlite_with_rowid=False,
)

# Erasures whose deleted bytes may still lie in the SQLite files.
unscrubbed = Table(
    "unscrubbed",
    metadata,
    Column("id", String, primary_key=True),
    Column("unix_ms", BigInteger, nullable=False),
)
