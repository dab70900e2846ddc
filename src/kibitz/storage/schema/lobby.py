"""Challenges and seeks."""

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
