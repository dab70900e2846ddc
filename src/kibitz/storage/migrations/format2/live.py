"""Takes set-up games against the computer out of their players' records, and lists the erasures to be scrubbed."""

import json

import sqlalchemy as sa
from alembic import op

_SET_UP = sa.text("""SELECT table_id, events FROM log WHERE seq = 1 AND events LIKE '%"fen"%"computer"%'""")
_VOID = sa.text("UPDATE seats SET standing = 'void' WHERE table_id = :id AND standing IN ('won', 'drawn', 'lost')")


def upgrade() -> None:
    op.create_table(
        "unscrubbed", sa.Column("id", sa.String, primary_key=True), sa.Column("unix_ms", sa.BigInteger, nullable=False)
    )
    connection = op.get_bind()
    for table_id, events in connection.execute(_SET_UP).all():
        terms = json.loads(events)[0]["terms"]
        if terms["computer"] and terms["options"].get("fen"):
            connection.execute(_VOID, {"id": table_id})
