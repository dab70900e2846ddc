"""Lists the accounts that a member of staff may manage."""

from dataclasses import dataclass
from typing import Self

from sqlalchemy import ColumnElement, Connection, or_, select

from kibitz.club.members import groups, players, staff
from kibitz.club.members.memberships import pupil_ids
from kibitz.club.members.players import Member, Status
from kibitz.club.members.tokens import Credential
from kibitz.storage.schema.groups import memberships
from kibitz.storage.schema.members import players as player_rows
from kibitz.tables.terms import Player

_IS_STAFF = or_(player_rows.c.organiser, player_rows.c.teacher)


@dataclass(frozen=True, slots=True)
class Account:
    """A member as staff see them."""

    player: Player
    status: Status
    organiser: bool
    teacher: bool

    @classmethod
    def of(cls, member: Member) -> Self:
        return cls(member.player, member.status, member.organiser, member.teacher)


def accounts(
    connection: Connection,
    actor: Credential | None,
    search: str,
    page: int,
    group_id: str | None = None,
    staff_only: bool = False,
) -> tuple[list[Member], bool]:
    only: list[ColumnElement[bool]] = [_IS_STAFF] if staff_only else []
    if group_id:
        if actor:
            staff.require_group(connection, actor, group_id)
        only.append(player_rows.c.id.in_(pupil_ids(group_id)))
    if actor and not actor.is_organiser:
        taught = memberships.c.group_id.in_(groups.taught_by(actor.player.id))
        only += [player_rows.c.id.in_(select(memberships.c.player_id).where(taught)), ~_IS_STAFF]
    return players.search_among(connection, search, page, *only)


def groups_of(connection: Connection, actor: Credential, player_ids: list[str]) -> dict[str, list[str]]:
    """The ids of the groups that each is a member of, among those that the actor manages."""
    query = select(memberships).filter_by(teaches=False).where(memberships.c.player_id.in_(player_ids))
    if not actor.is_organiser:
        query = query.where(memberships.c.group_id.in_(groups.taught_by(actor.player.id)))
    found: dict[str, list[str]] = {player_id: [] for player_id in player_ids}
    for row in connection.execute(query):
        found[row.player_id].append(row.group_id)
    return found
