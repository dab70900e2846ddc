"""Finds the ladder challenges that await a player's answer, so that they hear of them on any page."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from kibitz.storage import plain


class RungChallengeNews(TypedDict):
    id: str  # the pairing's
    tournament: str
    tournament_name: str
    challenger_name: str


_UNHEARD = """
    SELECT pairings.id, tournaments.id, tournaments.name, coalesce(players.name, challenger.name)
    FROM entrants AS defender
    JOIN tournaments ON tournaments.id = defender.tournament_id
    JOIN pairings ON second_id = defender.id
    JOIN entrants AS challenger ON challenger.id = first_id
    LEFT JOIN players ON players.id = challenger.player_id
    WHERE defender.player_id = ? AND tournaments.status = 'running'
    AND lapses_unix_ms > ? AND result IS NULL AND table_id IS NULL
    AND NOT EXISTS (SELECT 1 FROM heard WHERE heard.player_id = defender.player_id AND subject_id = pairings.id)
    ORDER BY lapses_unix_ms DESC, pairings.id
"""


def unheard(connection: Connection, player_id: str, unix_ms: int) -> list[RungChallengeNews]:
    return [
        {"id": id, "tournament": tournament, "tournament_name": name, "challenger_name": challenger}
        for id, tournament, name, challenger in plain.run(connection, _UNHEARD, player_id, unix_ms)
    ]
