"""Reviews of whole games."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, String, Table, Text

from kibitz.storage.schema.base import metadata, partial_index

# A job, and then its result. `rank` is its place in the order of work, and null once none is left. `version` is the
# table's, from when it is known. `holder` is the server that has the job, until the play time `held_until_ms`.
reviews = Table(
    "reviews",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("version", Integer),
    Column("asker_id", ForeignKey("players.id"), index=True),
    Column("asked_unix_ms", BigInteger, nullable=False),
    Column("rank", Integer),
    Column("holder", String),
    Column("held_until_ms", BigInteger),
    Column("failures", Integer, nullable=False),
    Column("percent", Integer, nullable=False),
    Column("report", Text),
    partial_index("ix_reviews_rank", "rank", "asked_unix_ms", where="rank IS NOT NULL"),
)
