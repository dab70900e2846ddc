"""Challenges and seeks, and what their players have heard."""

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    String,
    Table,
    Text,
)

from kibitz.storage.schema.base import metadata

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

heard = Table(
    "heard",
    metadata,
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("subject_id", String, primary_key=True),  # of a challenge or a table
    Column("unix_ms", BigInteger, nullable=False, index=True),
)
