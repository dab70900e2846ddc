"""A review belongs to its game, and names nobody but who asked for it."""

from sqlalchemy import Connection, select

from kibitz.club.hooks import Holding
from kibitz.storage.schema.reviews import reviews


def _export(connection: Connection, player_id: str) -> dict[str, object]:
    query = select(reviews.c.table_id, reviews.c.asked_unix_ms).filter_by(asker_id=player_id)
    return {"reviews.json": [row._asdict() for row in connection.execute(query.order_by(reviews.c.asked_unix_ms))]}


def _erase(connection: Connection, player_id: str) -> None:
    connection.execute(reviews.update().filter_by(asker_id=player_id).values(asker_id=None))


HOLDING = Holding((reviews,), _export, _erase)
