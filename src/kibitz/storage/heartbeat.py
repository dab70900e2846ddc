"""The last moment at which the service is known to have been working."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from kibitz.storage.schema import heartbeat


@dataclass(frozen=True, slots=True)
class Beat:
    unix_ms: int
    play_ms: int


def last(connection: Connection) -> Beat:
    row = connection.execute(select(heartbeat)).one()
    return Beat(row.unix_ms, row.play_ms)


def record(connection: Connection, beat: Beat) -> None:
    """Stores one beat a second. For the others the transaction changes nothing, and so costs no disk sync."""
    due = ~heartbeat.c.unix_ms.between(beat.unix_ms - 999, beat.unix_ms)
    connection.execute(heartbeat.update().where(due).values(unix_ms=beat.unix_ms, play_ms=beat.play_ms))
