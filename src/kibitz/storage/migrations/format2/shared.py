"""Adds a board that a teacher leads."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "shared_boards",
        sa.Column("group_id", sa.String, sa.ForeignKey("groups.id"), primary_key=True),
        sa.Column("id", sa.String, nullable=False),
        sa.Column("leader_id", sa.String, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("step", sa.BigInteger, nullable=False),
        sa.Column("lapses_unix_ms", sa.BigInteger, nullable=False),
        sa.Column("scene", sa.Text, nullable=False),
        sa.Column("question", sa.BigInteger),
        sa.Column("asked_at", sa.Text),
        sa.Column("pupil_id", sa.String, sa.ForeignKey("players.id")),
        sa.Column("revealed", sa.Boolean, nullable=False),
    )
    op.create_table(
        "shared_answers",
        sa.Column("group_id", sa.String, sa.ForeignKey("shared_boards.group_id"), primary_key=True),
        sa.Column("player_id", sa.String, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("move", sa.String, nullable=False),
        sa.Column("notation", sa.String, nullable=False),
    )
