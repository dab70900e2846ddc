"""Counts a member's imports."""

from sqlalchemy import Connection, func, select

from kibitz.storage.schema.archive import archive


def count_imported_by(connection: Connection, player_id: str) -> int:
    return connection.execute(select(func.count()).where(archive.c.importer_id == player_id)).scalar_one()
