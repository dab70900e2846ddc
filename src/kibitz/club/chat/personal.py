"""What a person has said at tables."""

from sqlalchemy import Connection, select

from kibitz.club.hooks import Holding
from kibitz.storage.schema.chat import chat


def _export(connection: Connection, player_id: str) -> dict[str, object]:
    query = select(chat.c.table_id, chat.c.room, chat.c.text).filter_by(player_id=player_id)
    return {"chat.json": [row._asdict() for row in connection.execute(query.order_by(chat.c.table_id, chat.c.number))]}


def _erase(connection: Connection, player_id: str) -> None:
    """An empty line in no room keeps its number from being used again, which an open page would take for old."""
    connection.execute(chat.update().filter_by(player_id=player_id).values(text="", room=""))


HOLDING = Holding((chat,), _export, _erase)
