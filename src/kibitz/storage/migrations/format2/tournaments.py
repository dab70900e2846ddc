"""Adds tournaments."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("group_id", sa.String, sa.ForeignKey("groups.id"), index=True),
        sa.Column("private", sa.Boolean, nullable=False),
        sa.Column("creator_id", sa.String, sa.ForeignKey("players.id"), index=True),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("conduct", sa.Text, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("draft", sa.Text),
        sa.Column("dead_end", sa.Boolean, nullable=False),
        sa.Column("due_play_ms", sa.BigInteger),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("created_unix_ms", sa.BigInteger, nullable=False),
        sa.Column("started_unix_ms", sa.BigInteger),
        sa.Column("finished_unix_ms", sa.BigInteger),
        sa.Column("empty_round_unix_ms", sa.BigInteger),
    )
    running = sa.text("status = 'running'")
    op.create_index("ix_tournaments_running", "tournaments", ["id"], sqlite_where=running, postgresql_where=running)
    op.create_table(
        "entrants",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("tournament_id", sa.String, sa.ForeignKey("tournaments.id"), nullable=False),
        sa.Column("player_id", sa.String, sa.ForeignKey("players.id"), index=True),
        sa.Column("name", sa.String),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("rating", sa.Integer),
        sa.Column("team", sa.String),
        sa.Column("group_id", sa.String),
        sa.Column("attendance", sa.String, nullable=False),
        sa.Column("absences", sa.Text, nullable=False),
        sa.Column("details", sa.Text),
        sa.Column("seen_play_ms", sa.BigInteger),
    )
    op.create_index("ix_entrants_tournament", "entrants", ["tournament_id", "player_id"], unique=True)
    op.create_table(
        "pairings",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("tournament_id", sa.String, sa.ForeignKey("tournaments.id"), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("board", sa.Integer, nullable=False),
        sa.Column("first_id", sa.String, sa.ForeignKey("entrants.id"), nullable=False, index=True),
        sa.Column("second_id", sa.String, sa.ForeignKey("entrants.id"), index=True),
        sa.Column("result", sa.String),
        sa.Column("settled", sa.BigInteger),
        sa.Column("advances_id", sa.String),
        sa.Column("scored", sa.Boolean, nullable=False),
        sa.Column("wooden", sa.Boolean, nullable=False),
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), index=True),
        sa.Column("record_id", sa.String, sa.ForeignKey("tables.id"), index=True),
        sa.Column("lapses_unix_ms", sa.BigInteger),
    )
    op.create_index("ix_pairings_tournament", "pairings", ["tournament_id", "number"], unique=True)
