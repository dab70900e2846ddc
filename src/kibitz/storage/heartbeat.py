"""The last moment at which the service is known to have been working."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, select

from kibitz.storage.schema import heartbeat

_READ = select(heartbeat.c.unix_ms, heartbeat.c.play_ms, heartbeat.c.paused_until_unix_ms)


@dataclass(frozen=True, slots=True)
class Beat:
    unix_ms: int
    play_ms: int
    paused_until_unix_ms: int


def last(connection: Connection) -> Beat:
    return Beat(*connection.execute(_READ).one())


def record(connection: Connection, beat: Beat) -> None:
    connection.execute(heartbeat.update(), asdict(beat))


def shared_unix_ms(connection: Connection) -> int:
    """PostgreSQL's time, which all the nodes of a cluster go by."""
    return int(connection.exec_driver_sql("SELECT 1000 * extract(epoch FROM clock_timestamp())").scalar_one())
