"""The archive, and its indexes."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    String,
    Table,
    Text,
    false,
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
    Column("imported", Boolean, nullable=False, server_default=false()),
    Index(
        "ix_archive_played", "played_unix_ms", "number", "game", "result", "rated", "imported"
    ),  # all that filters ask
    partial_index("ix_archive_fingerprint", "fingerprint", where="fingerprint IS NOT NULL"),
    sqlite_with_rowid=False,
)

# The members who have imported each game.
archive_importers = Table(
    "archive_importers",
    metadata,
    Column("importer_id", ForeignKey("players.id"), primary_key=True),
    Column("number", ForeignKey("archive.number"), primary_key=True, index=True),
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

# Each seat of each game, with all that filters ask, so that a search joins nothing. `player` and `opponent` are each a
# member's id, or another's name marked as one.
archive_players = Table(
    "archive_players",
    metadata,
    Column("player", String, primary_key=True),
    Column("played_unix_ms", BigInteger, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("opponent", String),  # only in a game of two
    Column("game", String, nullable=False),
    Column("result", String, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("imported", Boolean, nullable=False),
    Column("private", Boolean, nullable=False),  # whether the game has an `importer_id`
    Index("ix_archive_players_number", "number"),
    sqlite_with_rowid=False,
)

# The visits of a block of games to a bucket of positions. It keeps SQLite's row ids, so a block's rows lie together.
position_visits = Table(
    "position_visits",
    metadata,
    Column("bucket", Integer, primary_key=True),
    Column("block", Integer, primary_key=True),
    Column("packed", LargeBinary, nullable=False),
)
