"""Stores sessions and API tokens. Only a token's hash is kept, so a copy of the database signs nobody in."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Literal, cast, get_args

from sqlalchemy import ColumnElement, Connection, func, select

from kibitz.storage import plain
from kibitz.storage.paging import page_of
from kibitz.storage.schema.members import tokens
from kibitz.tables.terms import Player

Scope = Literal["board:play", "bot:play", "challenge:read", "challenge:write"]
SCOPES: tuple[Scope, ...] = get_args(Scope)
CHALLENGING: tuple[Scope, ...] = ("challenge:write", "board:play", "bot:play")  # any one will do

_HOLDER = """
    SELECT players.id, name, kind, organiser, teacher, tokens.id, scopes
    FROM tokens JOIN players ON players.id = player_id WHERE sha256 = ?
"""


@dataclass(frozen=True, slots=True)
class Credential:
    """What a token proves. A session has every scope, and alone may manage the account."""

    player: Player
    is_organiser: bool
    is_teacher: bool
    token_id: str
    is_session: bool
    scopes: tuple[Scope, ...]

    @property
    def is_staff(self) -> bool:
        return self.is_organiser or self.is_teacher


@dataclass(frozen=True, slots=True)
class ApiToken:
    id: str
    label: str
    scopes: tuple[Scope, ...]
    created_unix_ms: int


def hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def add_session(connection: Connection, player_id: str, secret: str, token_id: str, unix_ms: int) -> None:
    row = {"sha256": hashed(secret), "id": token_id, "player_id": player_id, "created_unix_ms": unix_ms}
    connection.execute(tokens.insert(), {**row, "used_unix_ms": unix_ms})


def add_api_token(connection: Connection, player_id: str, secret: str, token: ApiToken) -> None:
    row = {"sha256": hashed(secret), "id": token.id, "player_id": player_id, "created_unix_ms": token.created_unix_ms}
    connection.execute(tokens.insert(), {**row, "label": token.label, "scopes": ",".join(token.scopes)})


def credential(connection: Connection, secret: str) -> Credential | None:
    rows = plain.run(connection, _HOLDER, hashed(secret))
    if not rows:
        return None
    *player, organiser, teacher, token_id, scopes = rows[0]
    return Credential(
        Player(*player), bool(organiser), bool(teacher), token_id, scopes is None, _split(scopes) if scopes else SCOPES
    )


def api_tokens(connection: Connection, player_id: str, page: int) -> tuple[list[ApiToken], bool]:
    query = select(tokens).where(_api_tokens_of(player_id)).order_by(tokens.c.created_unix_ms.desc(), tokens.c.id)
    rows, more = page_of(connection, query, page)
    return [ApiToken(row.id, row.label, _split(row.scopes), row.created_unix_ms) for row in rows], more


def count_api_tokens(connection: Connection, player_id: str) -> int:
    return connection.execute(select(func.count()).where(_api_tokens_of(player_id))).scalar_one()


def has(connection: Connection, player_id: str, token_id: str) -> bool:
    return connection.scalar(select(tokens.c.id).filter_by(player_id=player_id, id=token_id)) is not None


def drop(connection: Connection, player_id: str, token_id: str) -> bool:
    """Whether the player had such a token."""
    return connection.execute(tokens.delete().filter_by(player_id=player_id, id=token_id)).rowcount > 0


def drop_all(connection: Connection, player_id: str) -> None:
    connection.execute(tokens.delete().filter_by(player_id=player_id))


def drop_other_sessions(connection: Connection, player_id: str, token_id: str) -> None:
    connection.execute(tokens.delete().filter_by(player_id=player_id, scopes=None).where(tokens.c.id != token_id))


def _api_tokens_of(player_id: str) -> ColumnElement[bool]:
    return (tokens.c.player_id == player_id) & tokens.c.scopes.is_not(None)


def _split(scopes: str) -> tuple[Scope, ...]:
    return cast(tuple[Scope, ...], tuple(scopes.split(",")))
