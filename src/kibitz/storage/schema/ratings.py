"""Ratings, and their changes."""

from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
)

from kibitz.storage.schema.base import metadata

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
    Column("volatility_before", Double),
    Index("ix_rating_changes_history", "player_id", "pool", "games"),
)
