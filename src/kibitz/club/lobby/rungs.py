"""Finds the ladder challenges that await a player's answer, so that they hear of them on any page."""

from sqlalchemy import Connection, bindparam, exists, func, select
from typing_extensions import TypedDict

from kibitz.storage.schema.lobby import heard
from kibitz.storage.schema.members import players
from kibitz.storage.schema.tournaments import entrants, pairings, tournaments


class RungChallengeNews(TypedDict):
    id: str  # the pairing's
    tournament: str
    tournament_name: str
    challenger_name: str


_defender, _challenger = entrants.alias(), entrants.alias()
_UNHEARD = (
    select(pairings.c.id, tournaments.c.id, tournaments.c.name, func.coalesce(players.c.name, _challenger.c.name))
    .select_from(_defender)
    .join(tournaments, tournaments.c.id == _defender.c.tournament_id)
    .join(pairings, pairings.c.second_id == _defender.c.id)
    .join(_challenger, _challenger.c.id == pairings.c.first_id)
    .outerjoin(players, players.c.id == _challenger.c.player_id)
    .where(_defender.c.player_id == bindparam("player_id"), tournaments.c.status == "running")
    .where(pairings.c.lapses_unix_ms > bindparam("unix_ms"), pairings.c.result.is_(None), pairings.c.table_id.is_(None))
    .where(~exists().where(heard.c.player_id == _defender.c.player_id, heard.c.subject_id == pairings.c.id))
    .order_by(pairings.c.lapses_unix_ms.desc(), pairings.c.id)
)


def unheard(connection: Connection, player_id: str, unix_ms: int) -> list[RungChallengeNews]:
    return [
        {"id": id, "tournament": tournament, "tournament_name": name, "challenger_name": challenger}
        for id, tournament, name, challenger in connection.execute(
            _UNHEARD, {"player_id": player_id, "unix_ms": unix_ms}
        )
    ]
