"""Lists a member's sessions, and ends those that are unwanted or disused."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from kibitz.club.core import Core
from kibitz.club.members import access, accounts, tokens
from kibitz.club.members.tokens import Credential
from kibitz.storage import invalidations
from kibitz.storage.paging import page_of
from kibitz.storage.schema import members as schema
from kibitz.storage.schema.live import seats

DISUSE_MS = 90 * 24 * 3600 * 1000


@dataclass(frozen=True, slots=True)
class ListedSession:
    id: str
    created_unix_ms: int
    used_unix_ms: int
    current: bool


def listed(connection: Connection, owner: Credential, page: int) -> tuple[list[ListedSession], bool]:
    """The owner's current one, and then the latest used."""
    columns = schema.tokens.c
    is_current = columns.id == owner.token_id
    query = select(columns.id, columns.created_unix_ms, columns.used_unix_ms, is_current)
    query = query.filter_by(player_id=owner.player.id, scopes=None)
    rows, more = page_of(connection, query.order_by(is_current.desc(), columns.used_unix_ms.desc(), columns.id), page)
    return [ListedSession(*row) for row in rows], more


async def end_others(club: Core, owner: Credential) -> None:
    def store(connection: Connection) -> None:
        accounts.require_current(connection, owner)
        tokens.drop_other_sessions(connection, owner.player.id, owner.token_id)
        invalidations.post(connection, access.topic_of(owner.player.id))

    await club.change(store)


def end_disused(connection: Connection, unix_ms: int) -> None:
    """A guest cannot sign in again, so theirs lasts while they have a game to finish."""
    holder = schema.tokens.c.player_id
    playing_guest = (
        select(seats.c.player_id)
        .join_from(seats, schema.players)
        .where(seats.c.player_id == holder, seats.c.standing == "playing", schema.players.c.kind == "guest")
    )
    disused = schema.tokens.delete().where(schema.tokens.c.used_unix_ms < unix_ms - DISUSE_MS, ~playing_guest.exists())
    for player_id in set(connection.scalars(disused.returning(holder))):
        invalidations.post(connection, access.topic_of(player_id))
