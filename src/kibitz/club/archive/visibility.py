"""Decides who may read what a member has imported: while chat is off, only those who imported it, and the organiser.

Such a table is rebuilt with nameless players, so a route that forgets to ask here shows too little, never too much.
"""

from dataclasses import dataclass, replace
from typing import Self

from sqlalchemy import ColumnElement, Connection, Select, select, true

from kibitz.club.members.access import Caller
from kibitz.storage.database import Database
from kibitz.storage.schema.archive import archive, archive_importers
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

NAMELESS = [Player("imported-0", "White", "imported"), Player("imported-1", "Black", "imported")]


def importer_id(caller: Caller) -> str | None:
    """What to record with the caller's imports. The organiser's, like the shell's, are for everyone."""
    player = caller.as_account()
    return None if caller.credential and caller.credential.is_organiser else player.id


def imported_by(player_id: str | None) -> Select[int]:
    """The numbers of the member's imports, for use inside another query."""
    return select(archive_importers.c.number).filter_by(importer_id=player_id)


@dataclass(frozen=True, slots=True)
class Reader:
    player_id: str | None
    reads_all: bool

    @classmethod
    def of(cls, caller: Caller) -> Self:
        credential = caller.credential
        is_organiser = bool(credential and credential.is_organiser)
        return cls(credential.player.id if credential else None, caller.settings.chat or is_organiser)

    def may_read(self) -> ColumnElement[bool]:
        """For a row of `archive`."""
        if self.reads_all:
            return true()
        theirs = select(archive_importers).filter_by(importer_id=self.player_id, number=archive.c.number)
        return archive.c.importer_id.is_(None) | theirs.exists()


async def shown(database: Database, caller: Caller, table: Table) -> Table:
    """The table as the caller may read it."""
    return table_for(caller, table, await is_shared(database, caller, table))


async def is_shared(database: Database, caller: Caller, table: Table) -> bool:
    """Whether this is a member's import that the caller could read even with chat off."""
    if not table.imported or not table.imported.importer_id:
        return False
    return await database.read(_may_read, replace(Reader.of(caller), reads_all=False), table.id)


def table_for(caller: Caller, table: Table, is_shared: bool = False) -> Table:
    """As `shown`, for one who has already asked `is_shared`. The table itself knows only its first importer."""
    if not table.imported:
        return table
    reader = Reader.of(caller)
    is_readable = is_shared or reader.reads_all or table.imported.importer_id in (None, reader.player_id)
    return table.with_imported_text() if is_readable else table


def _may_read(connection: Connection, reader: Reader, table_id: str) -> bool:
    return bool(connection.scalar(select(reader.may_read()).select_from(archive).filter_by(table_id=table_id)))
