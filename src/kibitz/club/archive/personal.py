"""What the archive keeps about a person: their name on the games that they played, and the games that they imported."""

from sqlalchemy import Connection, bindparam, select

from kibitz.club.archive import deleting, names
from kibitz.club.archive.export import PGN_GAMES, table_pgn
from kibitz.club.archive.summary import with_names
from kibitz.club.archive.visibility import imported_by
from kibitz.club.hooks import Holding
from kibitz.club.live.personal import logs_of
from kibitz.storage import log
from kibitz.storage.schema.archive import archive, archive_importers, archive_names, archive_players
from kibitz.tables.events import Imported
from kibitz.tables.table import Table
from kibitz.tables.terms import Player


def _export(connection: Connection, player_id: str) -> dict[str, object]:
    played = (Table.rebuild(*each) for each in logs_of(connection, player_id).items())
    chess = (table for table in played if table.terms.game in PGN_GAMES and all(table.seats))
    imported = (entry for table_id in _imports(connection, player_id) for entry in log.entries(connection, table_id))
    return {
        "games.pgn": "".join(table_pgn(table, f"/t/{table.id}") for table in chess),
        "imports.pgn": "".join(each.text for entry in imported for each in entry.events if isinstance(each, Imported)),
    }


def _erase(connection: Connection, player_id: str) -> None:
    deleting.withdraw(connection, player_id, _imports(connection, player_id))


def _rename(connection: Connection, player: Player) -> None:
    theirs = archive.c.number.in_(select(archive_players.c.number).filter_by(player=player.id))
    games = connection.execute(select(archive.c.number, archive.c.summary).where(theirs)).all()
    if games:
        renamed = [{"at": number, "summary": with_names(text, {player.id: player.name})} for number, text in games]
        connection.execute(archive.update().filter_by(number=bindparam("at")), renamed)
        connection.execute(archive_names.delete().filter_by(player=player.id))
        names.add(connection, {player})


def _imports(connection: Connection, player_id: str) -> list[str]:
    theirs = archive.c.number.in_(imported_by(player_id))
    return list(connection.scalars(select(archive.c.table_id).where(theirs).order_by(archive.c.number)))


HOLDING = Holding((archive, archive_importers, archive_names, archive_players), _export, _erase, _rename)
