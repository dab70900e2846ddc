"""Says which groups and people a member of staff may manage, and logs what they do. Call these inside the write.

An `actor` of None is a shell, which may do anything.
"""

from sqlalchemy import Connection, func, select

from kibitz.club.members import accounts, memberships
from kibitz.club.members.players import Member
from kibitz.club.members.tokens import Credential
from kibitz.club.refusals import Forbidden
from kibitz.storage.schema import groups as schema


def require_group(connection: Connection, actor: Credential, group_id: str) -> None:
    memberships.require_visible(connection, actor, group_id)
    taught = select(schema.memberships).filter_by(group_id=group_id, player_id=actor.player.id, teaches=True)
    if not actor.is_organiser and not connection.execute(taught).first():
        raise Forbidden("that is for the group's teachers", key="not_your_group")


def require_pupil(connection: Connection, actor: Credential | None, player_id: str) -> Member:
    """An organiser manages anyone, and a teacher the members of their groups who are not staff."""
    member = accounts.member_of(connection, player_id)
    if actor is None or actor.is_organiser:
        return member
    taught = select(schema.memberships.c.group_id).filter_by(player_id=actor.player.id, teaches=True)
    shared = select(schema.memberships).filter_by(player_id=player_id, teaches=False)
    if member.is_staff or not connection.execute(shared.where(schema.memberships.c.group_id.in_(taught))).first():
        raise Forbidden("a teacher manages only the pupils in their own groups", key="not_your_pupil")
    return member


def note(
    connection: Connection,
    actor: Credential | None,
    action: str,
    unix_ms: int,
    *,
    player_id: str | None = None,
    group_id: str | None = None,
    table_id: str | None = None,
) -> None:
    """The page that shows the log needs the sentence `staff_log.ACTION`."""
    number = 1 + (connection.scalar(select(func.max(schema.staff_log.c.number))) or 0)
    row = {"number": number, "unix_ms": unix_ms, "actor_id": actor and actor.player.id, "action": action}
    connection.execute(
        schema.staff_log.insert(), row | {"player_id": player_id, "group_id": group_id, "table_id": table_id}
    )
