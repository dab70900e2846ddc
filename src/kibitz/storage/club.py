"""What belongs to the club as a whole: its lock, its settings, and the keys that make its first organiser."""

from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import Connection, select

from kibitz.storage import plain
from kibitz.storage.schema import club, setup_keys
from kibitz.storage.tokens import hashed

_LOCK_NUMBER = int.from_bytes(b"kibitz")


@dataclass(frozen=True, slots=True)
class Settings:
    """What the organiser allows."""

    guests: bool = True
    sign_up: bool = True
    chat: bool = False
    watching: bool = True  # without signing in


_SETTINGS = TypeAdapter(Settings)


def lock(connection: Connection, patiently: bool = False) -> None:
    """Keep out other holders until the transaction ends. `Database.write` takes it; SQLite has one writer anyway."""
    if connection.dialect.name == "postgresql":
        if patiently:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0")
        plain.run(connection, "SELECT pg_advisory_xact_lock(?)", _LOCK_NUMBER)


def settings(connection: Connection) -> Settings:
    [(stored,)] = plain.run(connection, "SELECT settings FROM club")
    return _SETTINGS.validate_json(stored)


def set_settings(connection: Connection, chosen: Settings) -> None:
    connection.execute(club.update().values(settings=_SETTINGS.dump_json(chosen).decode()))


def add_setup_key(connection: Connection, key: str) -> None:
    connection.execute(setup_keys.insert(), {"sha256": hashed(key)})


def is_setup_key(connection: Connection, key: str) -> bool:
    return connection.scalar(select(setup_keys).where(setup_keys.c.sha256 == hashed(key))) is not None


def drop_setup_keys(connection: Connection) -> None:
    connection.execute(setup_keys.delete())
