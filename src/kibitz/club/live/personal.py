"""What the tables keep about a person. A game is also the opponent's, so erasing takes only the name from it."""

from sqlalchemy import Connection, select

from kibitz.club.hooks import Holding
from kibitz.storage import invalidations, log, plain
from kibitz.storage.database import lock
from kibitz.storage.schema import live as schema
from kibitz.tables.events import Entry
from kibitz.tables.terms import Player


def correct_names(connection: Connection, joined: set[Player]) -> None:
    """For those who have just sat down, and may have been renamed or erased since their request began."""
    if known := {(player.id, player.name) for player in joined if player.is_member}:
        lock(connection)
        rows = plain.among(connection, "SELECT id, name, kind FROM players WHERE id IN ({})", [id for id, _ in known])
        now = {row[0]: Player(*row) for row in rows}
        for renamed in {now[id] for id, name in known if id in now and now[id].name != name}:
            _rename(connection, renamed)


def logs_of(connection: Connection, player_id: str) -> dict[str, list[Entry]]:
    """Of every table at which they have sat, the earliest first."""
    query = select(schema.seats.c.table_id).filter_by(player_id=player_id).order_by(schema.seats.c.unix_ms)
    return {table_id: log.entries(connection, table_id) for table_id in connection.scalars(query).all()}


def _export(connection: Connection, player_id: str) -> dict[str, object]:
    games = [
        {"id": table_id, "events": [event for entry in entries for event in entry.events]}
        for table_id, entries in logs_of(connection, player_id).items()
    ]
    return {"games.json": games}


def _rename(connection: Connection, player: Player) -> None:
    invalidations.post(connection, *log.rename(connection, player.id, player.name))


HOLDING = Holding((schema.log, schema.tables, schema.seats), _export, lambda connection, player_id: None, _rename)
