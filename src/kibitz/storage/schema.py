"""The tables as the latest migration leaves them."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    text,
)

REVISION = "1"  # of the latest migration

metadata = MetaData()


def _partial(name: str, *columns: str, where: str) -> Index:
    """An index of the few rows that are live, whose cost does not grow with the history."""
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


# One row.
club = Table(
    "club",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("settings", Text, nullable=False),
    Column("last_notice", BigInteger, nullable=False),
)

# One row.
heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("unix_ms", BigInteger, nullable=False),
    Column("play_ms", BigInteger, nullable=False),
    Column("paused_until_unix_ms", BigInteger, nullable=False),
)

# Invalidations.
notices = Table(
    "notices",
    metadata,
    Column("topic", String, primary_key=True),
    Column("number", BigInteger, nullable=False, index=True),
)

setup_keys = Table("setup_keys", metadata, Column("sha256", String, primary_key=True))

# A guest has no `name_key` and no password.
players = Table(
    "players",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("kind", String, nullable=False),
    Column("name_key", String, unique=True),
    Column("password_hash", String),
    Column("status", String, nullable=False, index=True),
    Column("organiser", Boolean, nullable=False),
    Column("created_unix_ms", BigInteger, nullable=False),
)

# A session has no `label` and no `scopes`.
tokens = Table(
    "tokens",
    metadata,
    Column("sha256", String, primary_key=True),
    Column("id", String, nullable=False),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("label", String),
    Column("scopes", String),
    Column("created_unix_ms", BigInteger, nullable=False),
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
    _partial("ix_tables_deadline", "deadline_ms", where="deadline_ms IS NOT NULL"),
    _partial("ix_tables_computer", "awaits_computer_since_ms", where="awaits_computer_since_ms IS NOT NULL"),
    _partial("ix_tables_listing", "listing", "opened_unix_ms", where="listing IS NOT NULL"),
    _partial("ix_tables_unfiled", "unfiled_since_unix_ms", where="unfiled_since_unix_ms IS NOT NULL"),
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

challenges = Table(
    "challenges",
    metadata,
    Column("id", String, primary_key=True),
    Column("challenger_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("opponent_id", ForeignKey("players.id"), index=True),
    Column("details", Text, nullable=False),
    Column("status", String, nullable=False),
    Column("until_unix_ms", BigInteger, nullable=False, index=True),  # when it lapses, or was closed
)

ratings = Table(
    "ratings",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("pool", String, primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("unix_ms", BigInteger, nullable=False),
    Index("ix_ratings_pool", "pool", "rating"),
)

# Its key lets no game be rated twice.
rating_changes = Table(
    "rating_changes",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("pool", String, nullable=False),
    Column("games", Integer, nullable=False),
    Column("rating_before", Double, nullable=False),
    Column("deviation_before", Double, nullable=False),
    Column("rating_after", Double, nullable=False),
    Column("unix_ms", BigInteger, nullable=False),
    Index("ix_rating_changes_history", "player_id", "pool", "games"),
)

chat = Table(
    "chat",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False),
    Column("room", String, nullable=False),
    Column("text", String, nullable=False),
)

# A row for each finished or imported game, numbered from 1 with no gaps. Lists run by `played_unix_ms` and `number`.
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
    Column("importer_id", ForeignKey("players.id")),  # unless it was the organiser or the shell
    Column("summary", Text, nullable=False),
    Index("ix_archive_played", "played_unix_ms", "number"),
    Index("ix_archive_game", "game", "played_unix_ms", "number"),
    _partial("ix_archive_fingerprint", "fingerprint", where="fingerprint IS NOT NULL"),
    sqlite_with_rowid=False,
)

# This table and the next index `archive`, in its order. `player` is an id, or a name marked as one.
archive_players = Table(
    "archive_players",
    metadata,
    Column("player", String, primary_key=True),
    Column("played_unix_ms", BigInteger, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("seat", Integer, nullable=False),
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
