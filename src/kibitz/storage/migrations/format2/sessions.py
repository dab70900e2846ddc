"""Adds when a player was last seen and a session last used, and how often an account's lock has been lifted.

Format 1 says none of these. Its sessions count as used now, so that the upgrade signs nobody out, and a player was
last seen when they last sat down.
"""

import time

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.add_column("players", sa.Column("last_seen_unix_ms", sa.BigInteger))
    op.add_column("players", sa.Column("locks_lifted", sa.Integer, nullable=False, server_default="0"))
    op.add_column("tokens", sa.Column("used_unix_ms", sa.BigInteger))
    op.execute("UPDATE players SET last_seen_unix_ms = (SELECT max(unix_ms) FROM seats WHERE player_id = players.id)")
    op.get_bind().execute(
        sa.text("UPDATE tokens SET used_unix_ms = :now WHERE scopes IS NULL"), {"now": time.time_ns() // 1_000_000}
    )
