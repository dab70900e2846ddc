"""Players and their tokens. Only a token's hash is stored, so a copy of the database signs nobody in."""

from hashlib import sha256

from sqlalchemy import Connection, select

from kibitz.storage.schema import players, tokens
from kibitz.tables.terms import Player


def add(connection: Connection, player: Player, token: str) -> None:
    connection.execute(players.insert(), {"id": player.id, "name": player.name})
    connection.execute(tokens.insert(), {"sha256": _hashed(token), "player_id": player.id})


def holder_of(connection: Connection, token: str) -> Player | None:
    row = connection.execute(select(players).join(tokens).where(tokens.c.sha256 == _hashed(token))).first()
    return Player(row.id, row.name) if row else None


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()
