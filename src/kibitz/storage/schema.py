"""The tables as the latest migration leaves them."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("sha256", String, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False),
)

# `tables` and `seats` index the log, and are written in the same transaction as it.
tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("opened_unix_ms", BigInteger, nullable=False),
    Column("deadline_ms", BigInteger, index=True),
    Column("awaits_computer", Boolean, index=True),
)

seats = Table(
    "seats",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
)

log = Table(
    "log",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("at_ms", BigInteger, nullable=False),
    Column("events", Text, nullable=False),
    sqlite_with_rowid=False,
)

heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("unix_ms", BigInteger, nullable=False),
    Column("play_ms", BigInteger, nullable=False),
)
