"""Lines of chat."""

from sqlalchemy import (
    Column,
    ForeignKey,
    Integer,
    String,
    Table,
)

from kibitz.storage.schema.base import metadata

chat = Table(
    "chat",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False),
    Column("room", String, nullable=False),
    Column("text", String, nullable=False),
)
