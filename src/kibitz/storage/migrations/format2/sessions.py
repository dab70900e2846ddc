"""Adds when each player was last seen, which format 1 does not say."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.add_column("players", sa.Column("last_seen_unix_ms", sa.BigInteger))
