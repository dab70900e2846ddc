"""Keeps what each player has heard of their challenges and tables. What had ended before this is no news."""

import sqlalchemy as sa
from alembic import op

_ENDED = """
    INSERT INTO heard (player_id, subject_id, unix_ms)
    SELECT player_id, table_id, (SELECT max(unix_ms) FROM seats) FROM seats WHERE standing = 'void'
    UNION SELECT challenger_id, id, until_unix_ms FROM challenges WHERE status IN ('declined', 'cancelled')
    UNION SELECT opponent_id, id, until_unix_ms FROM challenges
        WHERE status IN ('declined', 'cancelled') AND opponent_id IS NOT NULL
"""


def upgrade() -> None:
    op.create_table(
        "heard",
        sa.Column("player_id", sa.String, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("subject_id", sa.String, primary_key=True),
        sa.Column("unix_ms", sa.BigInteger, nullable=False, index=True),
    )
    op.execute(_ENDED)
