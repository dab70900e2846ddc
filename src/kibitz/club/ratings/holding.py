"""Exports and erases a person's ratings. An opponent's changes are rows of their own, and stay."""

from sqlalchemy import Connection, select

from kibitz.club.hooks import Holding
from kibitz.storage.schema.ratings import rating_changes, ratings

_TABLES = ratings, rating_changes


def _export(connection: Connection, player_id: str) -> dict[str, object]:
    files: dict[str, object] = {}
    for table in _TABLES:
        query = select(table).filter_by(player_id=player_id).order_by(table.c.pool, table.c.games)
        files[f"{table.name}.json"] = [row._asdict() for row in connection.execute(query)]
    return files


def _erase(connection: Connection, player_id: str) -> None:
    for table in _TABLES:
        connection.execute(table.delete().filter_by(player_id=player_id))


HOLDING = Holding(_TABLES, _export, _erase)
