"""The archive, and its indexes."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    Text,
)

from kibitz.storage.schema.base import metadata, partial_index

# A row for each finished or imported game, numbered as it is filed. Lists run by `played_unix_ms` and `number`.
archive = Table(
    "archive",
    metadata,
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("table_id", ForeignKey("tables.id"), nullable=False, unique=True),
    Column("played_unix_ms", BigInteger, nullable=False),
    Column("game", String, nullable=False),
    Column("result", String, nullable=False),  # the winning seat, `draw` or `unfinished`
    Column("rated", Boolean, nullable=False),
    Column("moves_hash", String),  # chess only
    Column("fingerprint", String),  # imported games only
    Column("importer_id", ForeignKey("players.id")),  # the first, unless the organiser or the shell has imported it
    Column("summary", Text, nullable=False),
    Index("ix_archive_played", "played_unix_ms", "number"),
    Index("ix_archive_game", "game", "played_unix_ms", "number"),
    partial_index("ix_archive_fingerprint", "fingerprint", where="fingerprint IS NOT NULL"),
    sqlite_with_rowid=False,
)

# The members who have imported each game.
archive_importers = Table(
    "archive_importers",
    metadata,
    Column("importer_id", ForeignKey("players.id"), primary_key=True),
    Column("table_id", ForeignKey("tables.id"), primary_key=True, index=True),
    sqlite_with_rowid=False,
)

# What each `player` of `archive_players` has been called, with a space on either side of every word.
archive_names = Table(
    "archive_names",
    metadata,
    Column("player", String, primary_key=True),
    Column("words", String, primary_key=True),
    Column("loose_words", String, nullable=False),
    sqlite_with_rowid=False,
)

# This table and the next index `archive`, in its order. `player` is a member's id, or another's name marked as one.
archive_players = Table(
    "archive_players",
    metadata,
    Column("player", String, primary_key=True),
    Column("played_unix_ms", BigInteger, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Index("ix_archive_players_number", "number"),
    sqlite_with_rowid=False,
)

# A game's first visit to a position. `move` is what came next, and empty if nothing did.
positions = Table(
    "positions",
    metadata,
    Column("key", BigInteger, primary_key=True),
    Column("played_unix_ms", BigInteger, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("move", String, nullable=False),
    sqlite_with_rowid=False,
)

# The totals of `positions`, for those that many games have reached.
position_counts = Table(
    "position_counts",
    metadata,
    Column("key", BigInteger, primary_key=True),
    Column("move", String, primary_key=True),
    Column("result", String, primary_key=True),
    Column("games", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)
