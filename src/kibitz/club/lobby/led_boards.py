"""Finds the shared boards that a pupil's groups are following, so that they hear of them on any page."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from kibitz.storage import plain
from kibitz.tables.terms import Player


class LedBoard(TypedDict):
    id: str
    group: str
    group_name: str
    leader_name: str


_LED = """
    SELECT shared_boards.id, groups.id, groups.name, players.name
    FROM memberships
    JOIN shared_boards ON shared_boards.group_id = memberships.group_id
    JOIN groups ON groups.id = memberships.group_id
    JOIN players ON players.id = leader_id
    WHERE player_id = ? AND NOT teaches AND leader_id <> player_id AND lapses_unix_ms > ?
    AND NOT EXISTS (SELECT 1 FROM heard WHERE heard.player_id = memberships.player_id AND subject_id = shared_boards.id)
    ORDER BY groups.name, groups.id
"""


def unheard(connection: Connection, player: Player, unix_ms: int) -> list[LedBoard]:
    rows = plain.run(connection, _LED, player.id, unix_ms) if player.has_account else []
    return [{"id": id, "group": group, "group_name": name, "leader_name": leader} for id, group, name, leader in rows]
