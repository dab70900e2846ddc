"""Groups, who is in them, and what staff have done."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, String, Table

from kibitz.storage.schema.base import metadata

# During a lesson, `lesson` is what it turns off.
groups = Table(
    "groups",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("created_unix_ms", BigInteger, nullable=False),
    Column("lesson", String),
    Column("lesson_until_unix_ms", BigInteger),
)

memberships = Table(
    "memberships",
    metadata,
    Column("group_id", ForeignKey("groups.id"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True, index=True),
    Column("teaches", Boolean, primary_key=True),
)

# It holds ids and never a name, so it outlasts an erasure. A shell has no `actor_id`.
staff_log = Table(
    "staff_log",
    metadata,
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("unix_ms", BigInteger, nullable=False),
    Column("actor_id", ForeignKey("players.id"), index=True),
    Column("action", String, nullable=False),
    Column("player_id", ForeignKey("players.id"), index=True),
    Column("group_id", String),
    Column("table_id", String),
)
