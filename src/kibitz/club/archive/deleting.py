"""Deletes imported games. One that a member shares with another importer, or with the organiser, stays for them."""

from dataclasses import replace
from functools import partial

from sqlalchemy import Connection, func, select

from kibitz.club.archive import positions, search_queries
from kibitz.club.archive.search_queries import Search
from kibitz.club.archive.visibility import imported_by
from kibitz.club.core import Core
from kibitz.club.members import staff
from kibitz.club.members.tokens import Credential
from kibitz.storage import invalidations, log
from kibitz.storage.schema.archive import archive, archive_importers, archive_names, archive_players
from kibitz.tables.refusals import NotFound

_GAMES_A_STATEMENT = 10_000
_GAMES_A_WRITE = 8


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
    if owner.is_organiser and table_ids:
        await club.database.write(staff.note, owner, "deleted_imports", club.timekeeper.unix_ms())


def withdraw(connection: Connection, importer_id: str, table_ids: list[str]) -> None:
    """The member has imported these no longer. Each passes to another of its importers, or else goes."""
    heir = select(func.min(archive_importers.c.importer_id)).filter_by(number=archive.c.number).scalar_subquery()
    for start in range(0, len(table_ids), _GAMES_A_STATEMENT):
        some = table_ids[start : start + _GAMES_A_STATEMENT]
        claims = archive_importers.delete().filter_by(importer_id=importer_id)
        numbers = list(connection.scalars(select(archive.c.number).where(archive.c.table_id.in_(some))))
        connection.execute(claims.where(archive_importers.c.number.in_(numbers)))
        theirs = archive.c.number.in_(numbers) & (archive.c.importer_id == importer_id)
        _drop(connection, list(connection.scalars(select(archive.c.table_id).where(theirs, heir.is_(None)))))
        connection.execute(archive.update().where(theirs).values(importer_id=heir))


def unfile(connection: Connection, table_id: str) -> None:
    """Takes any game out of the indexes, for a caller who then drops its table."""
    _unindex(connection, [table_id])


def _drop(connection: Connection, table_ids: list[str]) -> None:
    if found := _unindex(connection, table_ids):
        log.drop(connection, found)
        invalidations.post(connection, *found)


def _unindex(connection: Connection, table_ids: list[str]) -> list[str]:
    """Returns those that were in the archive."""
    games = connection.execute(select(archive.c.number, archive.c.table_id).where(archive.c.table_id.in_(table_ids)))
    found = {row.table_id: row.number for row in games}
    if not found:
        return []
    positions.remove(connection, list(found.values()))
    connection.execute(archive_importers.delete().where(archive_importers.c.number.in_(found.values())))
    seated = archive_players.c.number.in_(found.values())
    names = set(connection.scalars(select(archive_players.c.player).where(seated)))
    connection.execute(archive_players.delete().where(seated))
    is_used = select(archive_players).filter_by(player=archive_names.c.player).exists()
    connection.execute(archive_names.delete().where(archive_names.c.player.in_(names), ~is_used))
    return list(found)
