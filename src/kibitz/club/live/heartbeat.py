"""Stores the last moment at which the service is known to have been working."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection

from kibitz.storage import plain
from kibitz.storage.schema.live import heartbeat


@dataclass(frozen=True, slots=True)
class Beat:
    unix_ms: int
    play_ms: int
    paused_until_unix_ms: int


def last(connection: Connection) -> Beat:
    return Beat(*plain.run(connection, "SELECT unix_ms, play_ms, paused_until_unix_ms FROM heartbeat")[0])


def record(connection: Connection, beat: Beat) -> None:
    connection.execute(heartbeat.update(), asdict(beat))


def shared_unix_ms(connection: Connection) -> int:
    """PostgreSQL's time, which all the nodes of a cluster go by."""
    return int(connection.exec_driver_sql("SELECT 1000 * extract(epoch FROM clock_timestamp())").scalar_one())
