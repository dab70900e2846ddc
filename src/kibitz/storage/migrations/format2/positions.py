"""Packs the rows of `positions` into blocks, which are quick enough to count that no totals are kept."""

from collections import defaultdict
from struct import Struct

import sqlalchemy as sa
from alembic import op

# How format 2 packs a visit.
_VISIT = Struct("<q6sBB")
_RESULTS = {"0": 0, "1": 1, "draw": 2, "unfinished": 3}
_GAMES_A_BLOCK = 128

_IN_BUCKET = "FROM positions WHERE key BETWEEN :first AND :last"


def upgrade() -> None:
    visits = op.create_table(
        "position_visits",
        sa.Column("bucket", sa.Integer, nullable=False),
        sa.Column("block", sa.Integer, nullable=False),
        sa.Column("packed", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("bucket", "block"),
    )
    connection = op.get_bind()
    games = connection.execute(sa.text("SELECT number, result FROM archive"))
    results = {number: _RESULTS.get(result) for number, result in games}
    for bucket in range(-32, 32):
        blocks: defaultdict[int, bytearray] = defaultdict(bytearray)
        keys = {"first": bucket << 58, "last": ((bucket + 1) << 58) - 1}
        for key, number, move in connection.execute(sa.text(f"SELECT key, number, move {_IN_BUCKET}"), keys):
            block, place = divmod(number, _GAMES_A_BLOCK)
            blocks[block] += _VISIT.pack(key, move.rstrip("+#").encode(), results[number], place)
        rows = [{"bucket": bucket, "block": block, "packed": bytes(blocks[block])} for block in sorted(blocks)]
        connection.execute(sa.text(f"DELETE {_IN_BUCKET}"), keys)  # to drop them all, SQLite would hold all in memory
        op.bulk_insert(visits, rows)
    op.drop_table("positions")
    op.drop_table("position_counts")
