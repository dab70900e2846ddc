"""What the subjects' tables share, and the club's own row."""

from sqlalchemy import (
    BigInteger,
    Column,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    text,
)

metadata = MetaData()


def partial_index(name: str, *columns: str, where: str) -> Index:
    """An index of the few rows that are live, whose cost does not grow with the history."""
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


# One row.
club = Table(
    "club",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("settings", Text, nullable=False),
    Column("last_notice", BigInteger, nullable=False),
)

# Invalidations.
notices = Table(
    "notices",
    metadata,
    Column("topic", String, primary_key=True),
    Column("number", BigInteger, nullable=False, index=True),
)
