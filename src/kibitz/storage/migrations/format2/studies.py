"""Adds studies."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "studies",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner_id", sa.String, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("group_id", sa.String, sa.ForeignKey("groups.id"), index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("changed_unix_ms", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "study_chapters",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("study_id", sa.String, sa.ForeignKey("studies.id"), nullable=False, index=True),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("table_id", sa.String, index=True),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
    )
