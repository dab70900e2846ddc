"""Adds the last thing that a rating's change needs to be taken back exactly."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.add_column("rating_changes", sa.Column("volatility_before", sa.Double))
