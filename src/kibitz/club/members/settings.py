"""Stores the club's settings, and the keys that make its first organiser."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from pydantic import TypeAdapter
from sqlalchemy import Connection, select

from kibitz.club.members.tokens import hashed
from kibitz.storage import plain
from kibitz.storage.schema.base import club
from kibitz.storage.schema.members import setup_keys

Language = Literal["en", "de", "es", "fr", "pt", "uk", "ar", "zh"]


@dataclass(frozen=True, slots=True)
class Settings:
    """What the organiser allows, and the language of the club's pages."""

    guests: bool = True
    sign_up: bool = True
    chat: bool = False
    watching: bool = True  # without signing in
    own_passwords: bool = True  # staff can always change theirs
    closing: bool = True  # of one's own account, which staff can always do
    language: Language | None = None  # for those who have chosen none; without it, their browser's


_SETTINGS = TypeAdapter(Settings)


def read(connection: Connection) -> Settings:
    [(stored,)] = plain.run(connection, "SELECT settings FROM club")
    return _parsed(stored)


@lru_cache(1)
def _parsed(stored: str) -> Settings:
    """Every request reads them."""
    return _SETTINGS.validate_json(stored)


def save(connection: Connection, chosen: Settings) -> None:
    connection.execute(club.update().values(settings=_SETTINGS.dump_json(chosen).decode()))


def add_setup_key(connection: Connection, key: str) -> None:
    connection.execute(setup_keys.insert(), {"sha256": hashed(key)})


def is_setup_key(connection: Connection, key: str) -> bool:
    return connection.scalar(select(setup_keys).where(setup_keys.c.sha256 == hashed(key))) is not None


def drop_setup_keys(connection: Connection) -> None:
    connection.execute(setup_keys.delete())
