"""Packs the rows of `positions` into blocks, which are quick enough to count that no totals are kept."""

from collections import defaultdict
from struct import Struct

import sqlalchemy as sa
from alembic import op

# How format 2 packs a visit.
_VISIT = Struct("<q6sBB")
_RESULTS = {"0": 0, "1": 1, "draw": 2, "unfinished": 3}
_GAMES_A_BLOCK = 128

_IN_BUCKET = sa.text("SELECT key, number, move FROM positions WHERE key BETWEEN :first AND :last")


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
        for key, number, move in connection.execute(
            _IN_BUCKET, {"first": bucket << 58, "last": (bucket + 1 << 58) - 1}
        ):
            block, place = divmod(number, _GAMES_A_BLOCK)
            blocks[block] += _VISIT.pack(key, move.rstrip("+#").encode(), results[number], place)
        rows = [{"bucket": bucket, "block": block, "packed": bytes(blocks[block])} for block in sorted(blocks)]
        op.bulk_insert(visits, rows)
    op.drop_table("positions")
    op.drop_table("position_counts")
