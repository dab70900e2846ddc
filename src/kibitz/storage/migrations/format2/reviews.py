"""Adds reviews of whole games."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("version", sa.Integer),
        sa.Column("asker_id", sa.String, sa.ForeignKey("players.id"), index=True),
        sa.Column("asked_unix_ms", sa.BigInteger, nullable=False),
        sa.Column("rank", sa.Integer),
        sa.Column("holder", sa.String),
        sa.Column("held_until_ms", sa.BigInteger),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("percent", sa.Integer, nullable=False),
        sa.Column("report", sa.Text),
    )
    unfinished = sa.text("rank IS NOT NULL")
    op.create_index(
        "ix_reviews_rank", "reviews", ["rank", "asked_unix_ms"], sqlite_where=unfinished, postgresql_where=unfinished
    )
