"""Tells every server that what it knows of a topic is out of date, even from a shell and with the bus down."""

from sqlalchemy import Connection, select

from kibitz.storage.schema.base import club, notices


def post(connection: Connection, topic: str) -> None:
    """Only a topic's latest is kept. Writes run one at a time, so numbers are committed in order."""
    connection.execute(club.update().values(last_notice=club.c.last_notice + 1))
    connection.execute(notices.delete().where(notices.c.topic == topic))
    connection.execute(notices.insert(), {"topic": topic, "number": last_number(connection)})


def last_number(connection: Connection) -> int:
    number: int = connection.execute(select(club.c.last_notice)).scalar_one()
    return number


def after(connection: Connection, number: int) -> dict[str, int]:
    return {row.topic: row.number for row in connection.execute(select(notices).where(notices.c.number > number))}
