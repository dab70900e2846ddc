"""Remembers for ten minutes that a session sent a class list, so that a lost reply does not lose the cards.

The passwords are derived from the session's token and a receipt's random salt. The database has only the token's hash,
so it cannot give them; and once the receipt has gone, neither can the token.
"""

import hmac
import json
from dataclasses import dataclass

from sqlalchemy import Connection, select

from kibitz.storage.schema.members import list_receipts
from kibitz.tables.ids import random_id

LIFE_MS = 10 * 60_000


@dataclass(frozen=True, slots=True)
class Receipt:
    seed: bytes
    created_unix_ms: int


def find(connection: Connection, token: str, names: list[str], unix_ms: int) -> Receipt | None:
    query = select(list_receipts).filter_by(digest=_digest(token, names))
    row = connection.execute(query.where(list_receipts.c.created_unix_ms > unix_ms - LIFE_MS)).first()
    return _receipt(token, row.salt, row.created_unix_ms) if row else None


def find_or_add(connection: Connection, token: str, names: list[str], unix_ms: int) -> Receipt:
    drop_expired(connection, unix_ms)
    if found := find(connection, token, names, unix_ms):
        return found
    salt = random_id(32)
    row = {"digest": _digest(token, names), "salt": salt, "created_unix_ms": unix_ms}
    connection.execute(list_receipts.insert(), row)
    return _receipt(token, salt, unix_ms)


def drop_expired(connection: Connection, unix_ms: int) -> None:
    connection.execute(list_receipts.delete().where(list_receipts.c.created_unix_ms <= unix_ms - LIFE_MS))


def drop_all(connection: Connection) -> None:
    """For when a name comes free: a list sent again would give its next holder the same password."""
    connection.execute(list_receipts.delete())


def _digest(token: str, names: list[str]) -> str:
    return hmac.digest(token.encode(), json.dumps(names).encode(), "sha256").hex()


def _receipt(token: str, salt: str, created_unix_ms: int) -> Receipt:
    return Receipt(hmac.digest(token.encode(), salt.encode(), "sha256"), created_unix_ms)
