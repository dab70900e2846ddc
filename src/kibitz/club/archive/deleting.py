"""Deletes imported games. One that a member shares with another importer, or with the organiser, stays for them."""

from dataclasses import replace
from functools import partial

from sqlalchemy import Connection, bindparam, select

from kibitz.club.archive import positions, search_queries
from kibitz.club.archive.search_queries import Search
from kibitz.club.archive.visibility import imported_by
from kibitz.club.core import Core
from kibitz.club.members import staff
from kibitz.club.members.tokens import Credential
from kibitz.storage import invalidations, log, plain, sqlite
from kibitz.storage.schema.archive import archive, archive_importers
from kibitz.tables.refusals import NotFound

_GAMES_A_STATEMENT = 10_000
_GAMES_A_WRITE = 8

_FILED = "SELECT table_id, number, importer_id FROM archive WHERE table_id IN ({})"
_DISCLAIM = archive_importers.delete().where(
    archive_importers.c.importer_id == bindparam("member"),
    archive_importers.c.number.in_(bindparam("numbers", expanding=True)),
)
_HEIRS = "SELECT number, min(importer_id) FROM archive_importers WHERE number IN ({}) GROUP BY number"
_SEATED = "SELECT DISTINCT player FROM archive_players WHERE number IN ({})"
_DROP_UNUSED_NAMES = """
    DELETE FROM archive_names WHERE player IN ({})
    AND NOT EXISTS (SELECT 1 FROM archive_players WHERE player = archive_names.player)
"""


def deletable(connection: Connection, search: Search, importer_id: str | None) -> list[str]:
    """The imports that the search finds: of that member, or for the organiser anyone's."""
    return search_queries.table_ids(connection, _only_imports(search, importer_id))


def count_deletable(connection: Connection, search: Search, importer_id: str | None) -> int:
    return search_queries.total(connection, _only_imports(search, importer_id))


def _only_imports(search: Search, importer_id: str | None) -> Search:
    return (
        replace(search, games=())
        if search.imported is False
        else replace(search, imported=True, importer_id=importer_id)
    )


def require_deletable(connection: Connection, table_id: str, importer_id: str | None) -> None:
    query = select(archive).where(archive.c.table_id == table_id, archive.c.fingerprint.is_not(None))
    if importer_id:
        query = query.where(archive.c.number.in_(imported_by(importer_id)))
    if not connection.execute(query).first():
        raise NotFound("you have imported no such game", key="not_your_import")


async def delete(club: Core, owner: Credential, table_ids: list[str]) -> None:
    """A few at a time, so that moves get in between."""
    for start in range(0, len(table_ids), _GAMES_A_WRITE):
        some = table_ids[start : start + _GAMES_A_WRITE]
        if owner.is_organiser:
            await club.change(partial(_drop, table_ids=some))
        else:
            await club.change(partial(withdraw, importer_id=owner.player.id, table_ids=some))
        await sqlite.copy_ahead(club.database)
    if owner.is_organiser and table_ids:
        await club.database.write(staff.note, owner, "deleted_imports", club.timekeeper.unix_ms())


def withdraw(connection: Connection, importer_id: str, table_ids: list[str]) -> None:
    """The member has imported these no longer. Each passes to another of its importers, or else goes."""
    for start in range(0, len(table_ids), _GAMES_A_STATEMENT):
        games = plain.among(connection, _FILED, table_ids[start : start + _GAMES_A_STATEMENT])
        numbers = [number for _, number, _ in games]
        connection.execute(_DISCLAIM, {"member": importer_id, "numbers": numbers})
        heirs: dict[int, str] = dict(plain.among(connection, _HEIRS, numbers))
        theirs = [(table_id, number) for table_id, number, first_id in games if first_id == importer_id]
        _drop(connection, [table_id for table_id, number in theirs if number not in heirs])
        for number in (number for _, number in theirs if number in heirs):
            plain.run(connection, "UPDATE archive SET importer_id = ? WHERE number = ?", heirs[number], number)


def unfile(connection: Connection, table_id: str) -> None:
    """Takes any game out of the indexes, for a caller who then drops its table."""
    _unindex(connection, [table_id])


def _drop(connection: Connection, table_ids: list[str]) -> None:
    if found := _unindex(connection, table_ids):
        log.drop(connection, found)
        invalidations.post(connection, *found)


def _unindex(connection: Connection, table_ids: list[str]) -> list[str]:
    """Returns those that were in the archive."""
    games = plain.among(connection, _FILED, table_ids)
    numbers = [number for _, number, _ in games]
    positions.remove(connection, numbers)
    player_keys = [key for (key,) in plain.among(connection, _SEATED, numbers)]
    plain.among(connection, "DELETE FROM archive_importers WHERE number IN ({})", numbers)
    plain.among(connection, "DELETE FROM archive_players WHERE number IN ({})", numbers)
    plain.among(connection, _DROP_UNUSED_NAMES, player_keys)
    return [table_id for table_id, _, _ in games]
