"""Lets staff give another try to someone who is locked out by wrong passwords."""

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.members import guessing, staff
from kibitz.club.members.tokens import Credential


async def lift(club: Core, actor: Credential, player_id: str) -> None:
    def store(connection: Connection) -> None:
        staff.require_pupil(connection, actor, player_id)
        guessing.lift_lock(connection, player_id)
        staff.note(connection, actor, "lift_lock", club.timekeeper.unix_ms(), player_id=player_id)

    await club.database.write(store)
