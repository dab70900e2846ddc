"""Says who is in which group, for every subject that narrows a list to one."""

from sqlalchemy import Connection, Select, select

from kibitz.club.members.tokens import Credential
from kibitz.storage import plain
from kibitz.storage.schema.groups import memberships
from kibitz.storage.schema.members import players
from kibitz.tables.refusals import NotFound
from kibitz.tables.terms import Player

_GROUPS_OF_PLAYER = """
    SELECT id, name FROM groups WHERE id IN (SELECT group_id FROM memberships WHERE player_id = ?) ORDER BY name, id
"""


def pupil_ids(group_id: str) -> Select[str]:
    """For use inside another query."""
    return select(memberships.c.player_id).filter_by(group_id=group_id, teaches=False)


def people(connection: Connection, group_id: str, teaches: bool = False) -> list[Player]:
    """The group's members, or its teachers, by name."""
    query = select(players).join(memberships).filter_by(group_id=group_id, teaches=teaches).order_by(players.c.name_key)
    return [Player(row.id, row.name, row.kind) for row in connection.execute(query)]


def visible_to(connection: Connection, viewer: Credential | None) -> dict[str, str]:
    """Names by id, in order: of the groups that the viewer is in or teaches, or for an organiser all."""
    if viewer is None:
        return {}
    if viewer.is_organiser and viewer.is_session:
        return dict(plain.run(connection, "SELECT id, name FROM groups ORDER BY name, id"))
    return dict(plain.run(connection, _GROUPS_OF_PLAYER, viewer.player.id))


def require_visible(connection: Connection, viewer: Credential | None, group_id: str) -> None:
    """An outsider cannot tell a group from none."""
    if group_id not in visible_to(connection, viewer):
        raise NotFound("there is no such group", key="no_such_group")
