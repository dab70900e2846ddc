"""Adds groups, and the log of what staff do."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("created_unix_ms", sa.BigInteger, nullable=False),
        sa.Column("lesson", sa.String),
        sa.Column("lesson_until_unix_ms", sa.BigInteger),
    )
    op.create_table(
        "memberships",
        sa.Column("group_id", sa.String, sa.ForeignKey("groups.id"), primary_key=True),
        sa.Column("player_id", sa.String, sa.ForeignKey("players.id"), primary_key=True, index=True),
        sa.Column("teaches", sa.Boolean, primary_key=True),
    )
    op.create_table(
        "staff_log",
        sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("unix_ms", sa.BigInteger, nullable=False),
        sa.Column("actor_id", sa.String, sa.ForeignKey("players.id"), index=True),
        sa.Column("action", sa.String, nullable=False),
        sa.Column("player_id", sa.String, sa.ForeignKey("players.id"), index=True),
        sa.Column("group_id", sa.String),
        sa.Column("table_id", sa.String),
    )
