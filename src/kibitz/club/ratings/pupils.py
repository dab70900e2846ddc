"""Says whose rating a member of staff may change, and gives them one to start from."""

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.members import memberships, staff
from kibitz.club.members.tokens import Credential
from kibitz.club.ratings import pools, queries
from kibitz.tables.glicko import Rating
from kibitz.tables.refusals import NotAllowed, NotFound
from kibitz.tables.terms import Player

# Still provisional, but sure enough that one game moves it by tens of points, not hundreds.
_STARTING_DEVIATION = 150


def require(connection: Connection, actor: Credential, group_id: str, player_id: str) -> Player:
    staff.require_group(connection, actor, group_id)
    if player_id not in connection.scalars(memberships.pupil_ids(group_id)).all():
        raise NotFound("there is no such pupil in this group", key="no_such_pupil")
    member = staff.require_pupil(connection, actor, player_id)
    if member.status != "active":
        raise NotAllowed("{name} has left the club", key="player_left", name=member.player.name)
    return member.player


async def start_at(club: Core, actor: Credential, group_id: str, player_id: str, pool: str, rating: int) -> None:
    """Only until their first rated game in the pool, since opponents' ratings then rest on it."""
    pools.named(pool)

    def store(connection: Connection) -> None:
        player, unix_ms = require(connection, actor, group_id, player_id), club.timekeeper.unix_ms()
        before = queries.by_pool(connection, player_id).get(pool)
        if before and before.games:
            raise NotAllowed(
                "{name} has played for this rating, so only games can change it", key="already_rated", name=player.name
            )
        if not before or before.rating != rating:
            queries.put(connection, player_id, pool, Rating(rating, _STARTING_DEVIATION, unix_ms=unix_ms))
            staff.note(connection, actor, "set_rating", unix_ms, player_id=player_id, group_id=group_id)

    await club.database.write(store)
