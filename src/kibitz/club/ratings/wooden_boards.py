"""Enters a game that was played on a wooden board: a table with no moves, which ends as it opens."""

from base64 import b64encode
from hashlib import sha256

from pydantic_core import to_json
from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.live.recording import Recording
from kibitz.club.members import staff
from kibitz.club.members.tokens import Credential
from kibitz.club.ratings import pools, pupils
from kibitz.games import Reason
from kibitz.storage import log
from kibitz.tables import seating
from kibitz.tables.events import Ended
from kibitz.tables.refusals import BadOptions, NotAllowed
from kibitz.tables.terms import Terms


async def enter(
    club: Core, actor: Credential, group_id: str, pool: str, player_ids: tuple[str, str], winner: int | None, key: str
) -> str:
    """The table's id. The key tells the same game sent again from another between the same two."""
    if player_ids[0] == player_ids[1]:
        raise BadOptions("choose two different pupils", key="same_pupil_twice")
    game, clock = pools.named(pool)
    terms = Terms(game, clock=clock, rated=True, house_rules=("no_rematch",))
    table_id, ended = _table_id(group_id, pool, *player_ids, key), Ended(winner, Reason.RECORDED)

    def store(connection: Connection) -> Recording | None:
        first, second = (pupils.require(connection, actor, group_id, each) for each in player_ids)
        if entries := log.entries(connection, table_id):
            if entries[-1].events[-1] != ended:
                raise NotAllowed("that game is already entered, with another result", key="entered_differently")
            return None
        unix_ms = club.timekeeper.unix_ms()
        for player_id in player_ids:
            staff.note(
                connection, actor, "enter_result", unix_ms, player_id=player_id, group_id=group_id, table_id=table_id
            )
        events = [*seating.open_pairing(terms, first, second, unix_ms), ended]
        return club.host.open_within(connection, table_id, events)

    if stored := await club.database.write(store):
        club.host.announce(stored)
    return table_id


def _table_id(*parts: str) -> str:
    """Eight letters and digits, like any other's."""
    return b64encode(sha256(to_json(parts)).digest(), altchars=b"Aa").decode()[:8]
