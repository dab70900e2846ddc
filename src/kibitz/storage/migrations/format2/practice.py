"""Adds puzzles, a member's own mistakes, and homework."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "homework",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("group_id", sa.String, sa.ForeignKey("groups.id"), nullable=False, index=True),
        sa.Column("setter_id", sa.String, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("wanted", sa.Integer, nullable=False),
        sa.Column("set_unix_ms", sa.BigInteger, nullable=False),
        sa.Column("due_unix_ms", sa.BigInteger),
    )
    op.create_table(
        "homework_games",
        sa.Column("homework_id", sa.String, sa.ForeignKey("homework.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True, index=True),
    )
    op.create_table(
        "puzzles",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("fingerprint", sa.String, nullable=False, index=True),
        sa.Column("themes", sa.String, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), index=True),
        sa.Column("ply", sa.Integer, nullable=False),
        sa.Column("homework_id", sa.String, sa.ForeignKey("homework.id", ondelete="CASCADE"), index=True),
        sa.Column("place", sa.Integer),
        sa.Column("rating", sa.Float, nullable=False),
        sa.Column("deviation", sa.Float, nullable=False),
        sa.Column("volatility", sa.Float, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
    )
    op.create_table(
        "mistakes",
        sa.Column("puzzle_id", sa.String, sa.ForeignKey("puzzles.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("player_id", sa.String, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("fault", sa.String, nullable=False),
        sa.Column("played", sa.String, nullable=False),
        sa.Column("streak", sa.Integer, nullable=False),
        sa.Column("due_unix_ms", sa.BigInteger),
    )
    op.create_table(
        "puzzle_attempts",
        sa.Column("player_id", sa.String, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column(
            "puzzle_id", sa.String, sa.ForeignKey("puzzles.id", ondelete="CASCADE"), primary_key=True, index=True
        ),
        sa.Column("standing", sa.String, nullable=False),
        sa.Column("wrong", sa.Text, nullable=False),
        sa.Column("rating_change", sa.Integer),
        sa.Column("unix_ms", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "puzzle_ratings",
        sa.Column("player_id", sa.String, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("game", sa.String, primary_key=True),
        sa.Column("rating", sa.Float, nullable=False),
        sa.Column("deviation", sa.Float, nullable=False),
        sa.Column("volatility", sa.Float, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("unix_ms", sa.BigInteger, nullable=False),
    )
    op.create_index("ix_puzzles_rating", "puzzles", ["kind", "game", "rating"])
