"""A board that a teacher leads."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, String, Table, Text

from kibitz.storage.schema.base import metadata

# `scene` is JSON. `question` is its number, and `asked_at` the line that was then on the board, as JSON.
# A question with no `pupil_id` is for everyone.
shared_boards = Table(
    "shared_boards",
    metadata,
    Column("group_id", ForeignKey("groups.id"), primary_key=True),
    Column("id", String, nullable=False),
    Column("leader_id", ForeignKey("players.id"), nullable=False),
    Column("step", BigInteger, nullable=False),
    Column("lapses_unix_ms", BigInteger, nullable=False),
    Column("scene", Text, nullable=False),
    Column("question", BigInteger),
    Column("asked_at", Text),
    Column("pupil_id", ForeignKey("players.id")),
    Column("revealed", Boolean, nullable=False),
)

# To the board's present question only.
shared_answers = Table(
    "shared_answers",
    metadata,
    Column("group_id", ForeignKey("shared_boards.group_id"), primary_key=True),
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("move", String, nullable=False),
    Column("notation", String, nullable=False),
)
