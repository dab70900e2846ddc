"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    club = op.create_table(
        "club",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("settings", sa.Text, nullable=False),
        sa.Column("last_notice", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    heartbeat = op.create_table(
        "heartbeat",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("unix_ms", sa.BigInteger, nullable=False),
        sa.Column("play_ms", sa.BigInteger, nullable=False),
        sa.Column("paused_until_unix_ms", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "notices",
        sa.Column("topic", sa.String, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("topic"),
    )
    op.create_index("ix_notices_number", "notices", ["number"])
    op.create_table(
        "players",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("name_key", sa.String),
        sa.Column("password_hash", sa.String),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("organiser", sa.Boolean, nullable=False),
        sa.Column("created_unix_ms", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("name_key"),
    )
    op.create_index("ix_players_status", "players", ["status"])
    op.create_table("setup_keys", sa.Column("sha256", sa.String, nullable=False), sa.PrimaryKeyConstraint("sha256"))
    op.create_table(
        "tables",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("opened_unix_ms", sa.BigInteger, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("mover_id", sa.String),
        sa.Column("deadline_ms", sa.BigInteger),
        sa.Column("awaits_computer_since_ms", sa.BigInteger),
        sa.Column("listing", sa.String),
        sa.Column("unfiled_since_unix_ms", sa.BigInteger),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "ix_tables_computer",
        "tables",
        ["awaits_computer_since_ms"],
        sqlite_where=sa.text("awaits_computer_since_ms IS NOT NULL"),
        postgresql_where=sa.text("awaits_computer_since_ms IS NOT NULL"),
    )
    op.create_index(
        "ix_tables_deadline",
        "tables",
        ["deadline_ms"],
        sqlite_where=sa.text("deadline_ms IS NOT NULL"),
        postgresql_where=sa.text("deadline_ms IS NOT NULL"),
    )
    op.create_index(
        "ix_tables_listing",
        "tables",
        ["listing", "opened_unix_ms"],
        sqlite_where=sa.text("listing IS NOT NULL"),
        postgresql_where=sa.text("listing IS NOT NULL"),
    )
    op.create_index(
        "ix_tables_unfiled",
        "tables",
        ["unfiled_since_unix_ms"],
        sqlite_where=sa.text("unfiled_since_unix_ms IS NOT NULL"),
        postgresql_where=sa.text("unfiled_since_unix_ms IS NOT NULL"),
    )
    op.create_table(
        "challenges",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("challenger_id", sa.String, nullable=False),
        sa.Column("opponent_id", sa.String),
        sa.Column("details", sa.Text, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("until_unix_ms", sa.BigInteger, nullable=False),
        sa.ForeignKeyConstraint(["challenger_id"], ["players.id"]),
        sa.ForeignKeyConstraint(["opponent_id"], ["players.id"]),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_challenges_challenger_id", "challenges", ["challenger_id"])
    op.create_index("ix_challenges_opponent_id", "challenges", ["opponent_id"])
    op.create_index("ix_challenges_until_unix_ms", "challenges", ["until_unix_ms"])
    op.create_table(
        "chat",
        sa.Column("table_id", sa.String, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("player_id", sa.String, nullable=False),
        sa.Column("room", sa.String, nullable=False),
        sa.Column("text", sa.String, nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"]),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"]),
        sa.PrimaryKeyConstraint("table_id", "number"),
    )
    op.create_table(
        "log",
        sa.Column("table_id", sa.String, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("at_ms", sa.BigInteger, nullable=False),
        sa.Column("events", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"]),
        sa.PrimaryKeyConstraint("table_id", "seq"),
    )
    op.create_table(
        "rating_changes",
        sa.Column("table_id", sa.String, nullable=False),
        sa.Column("player_id", sa.String, nullable=False),
        sa.Column("pool", sa.String, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("rating_before", sa.Double, nullable=False),
        sa.Column("deviation_before", sa.Double, nullable=False),
        sa.Column("rating_after", sa.Double, nullable=False),
        sa.Column("unix_ms", sa.BigInteger, nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"]),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"]),
        sa.PrimaryKeyConstraint("table_id", "player_id"),
    )
    op.create_index("ix_rating_changes_history", "rating_changes", ["player_id", "pool", "games"])
    op.create_table(
        "ratings",
        sa.Column("player_id", sa.String, nullable=False),
        sa.Column("pool", sa.String, nullable=False),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.Column("volatility", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("unix_ms", sa.BigInteger, nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"]),
        sa.PrimaryKeyConstraint("player_id", "pool"),
    )
    op.create_index("ix_ratings_pool", "ratings", ["pool", "rating"])
    op.create_table(
        "seats",
        sa.Column("table_id", sa.String, nullable=False),
        sa.Column("player_id", sa.String, nullable=False),
        sa.Column("standing", sa.String, nullable=False),
        sa.Column("unix_ms", sa.BigInteger, nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"]),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"]),
        sa.PrimaryKeyConstraint("table_id", "player_id"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_seats_player", "seats", ["player_id", "standing", "unix_ms"])
    op.create_table(
        "tokens",
        sa.Column("sha256", sa.String, nullable=False),
        sa.Column("id", sa.String, nullable=False),
        sa.Column("player_id", sa.String, nullable=False),
        sa.Column("label", sa.String),
        sa.Column("scopes", sa.String),
        sa.Column("created_unix_ms", sa.BigInteger, nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"]),
        sa.PrimaryKeyConstraint("sha256"),
    )
    op.create_index("ix_tokens_player_id", "tokens", ["player_id"])
    op.create_table(
        "archive",
        sa.Column("number", sa.BigInteger, nullable=False, autoincrement=False),
        sa.Column("table_id", sa.String, nullable=False),
        sa.Column("played_unix_ms", sa.BigInteger, nullable=False),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("result", sa.String, nullable=False),
        sa.Column("rated", sa.Boolean, nullable=False),
        sa.Column("moves_hash", sa.String),
        sa.Column("fingerprint", sa.String),
        sa.Column("importer_id", sa.String),
        sa.Column("summary", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(["importer_id"], ["players.id"]),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"]),
        sa.PrimaryKeyConstraint("number"),
        sa.UniqueConstraint("table_id"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_archive_played", "archive", ["played_unix_ms", "number"])
    op.create_index("ix_archive_game", "archive", ["game", "played_unix_ms", "number"])
    op.create_index(
        "ix_archive_fingerprint",
        "archive",
        ["fingerprint"],
        sqlite_where=sa.text("fingerprint IS NOT NULL"),
        postgresql_where=sa.text("fingerprint IS NOT NULL"),
    )
    op.create_table(
        "archive_players",
        sa.Column("player", sa.String, nullable=False),
        sa.Column("played_unix_ms", sa.BigInteger, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("player", "played_unix_ms", "number"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "positions",
        sa.Column("key", sa.BigInteger, nullable=False),
        sa.Column("played_unix_ms", sa.BigInteger, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("move", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("key", "played_unix_ms", "number"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "position_counts",
        sa.Column("key", sa.BigInteger, nullable=False),
        sa.Column("move", sa.String, nullable=False),
        sa.Column("result", sa.String, nullable=False),
        sa.Column("games", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("key", "move", "result"),
        sqlite_with_rowid=False,
    )
    op.bulk_insert(club, [{"id": 1, "settings": "{}", "last_notice": 0}])
    op.bulk_insert(heartbeat, [{"id": 1, "unix_ms": 0, "play_ms": 0, "paused_until_unix_ms": 0}])
