"""Tells every server that what it knows of a topic is out of date, even from a shell and with the bus down."""

from sqlalchemy import Connection, select

from kibitz.storage import plain
from kibitz.storage.schema.base import club

_POST = "INSERT INTO notices (topic, number) VALUES {} ON CONFLICT (topic) DO UPDATE SET number = excluded.number"


def post(connection: Connection, *topics: str) -> None:
    """Only a topic's latest is kept. Writes run one at a time, so numbers are committed in order."""
    connection.execute(club.update().values(last_notice=club.c.last_notice + 1))
    number = last_number(connection)
    plain.insert(connection, _POST, [(topic, number) for topic in set(topics)])


def last_number(connection: Connection) -> int:
    number: int = connection.execute(select(club.c.last_notice)).scalar_one()
    return number


def after(connection: Connection, number: int) -> dict[str, int]:
    return dict(plain.run(connection, "SELECT topic, number FROM notices WHERE number > ?", number))
