"""Keeps pairing numbers in order of rating, and without gaps."""

from sqlalchemy import ColumnElement, Connection, func, select

from kibitz.club.tournaments.stored import Heading, StoredEntrant
from kibitz.storage.schema.tournaments import entrants as rows


def make_place(connection: Connection, heading: Heading, entrant: StoredEntrant) -> int:
    """Frees the number that follows everyone else who is rated at least as high."""
    above = select(func.max(rows.c.number)).filter_by(tournament_id=heading.id).where(rows.c.id != entrant.id)
    if entrant.rating is not None:
        above = above.where(rows.c.rating >= entrant.rating)
    last: int = connection.scalar(above) or 0
    _shift(connection, heading, rows.c.number > last, 1)
    return last + 1


def close_gap(connection: Connection, heading: Heading, entrant: StoredEntrant) -> None:
    _shift(connection, heading, rows.c.number > entrant.number, -1)


def _shift(connection: Connection, heading: Heading, which: ColumnElement[bool], by: int) -> None:
    connection.execute(rows.update().filter_by(tournament_id=heading.id).where(which).values(number=rows.c.number + by))
