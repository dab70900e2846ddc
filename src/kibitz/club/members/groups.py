"""Makes, lists and changes groups, inside the caller's transaction. Only what changes something is logged.

Routes say which role a function needs. It checks for itself only what is a teacher's own.
"""

from collections import defaultdict
from dataclasses import dataclass, replace

from sqlalchemy import ColumnElement, Connection, Select, func, select, true

from kibitz.club.hooks import Holding, Hooks
from kibitz.club.members import access, accounts, names, players, staff, staff_log
from kibitz.club.members.lesson_mode import Lesson
from kibitz.club.members.memberships import people, require_visible
from kibitz.club.members.players import Member
from kibitz.club.members.tokens import Credential
from kibitz.games.errors import InvalidValueError
from kibitz.storage import invalidations
from kibitz.storage.schema import groups as schema
from kibitz.storage.schema.groups import groups, memberships
from kibitz.storage.schema.members import players as player_rows
from kibitz.tables.ids import random_id
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.terms import Player


@dataclass(frozen=True, slots=True)
class Group:
    id: str
    name: str
    members: list[Player]
    teachers: list[Player]
    lesson: Lesson | None


@dataclass(frozen=True, slots=True)
class ListedGroup:
    id: str
    name: str
    size: int
    teachers: list[Player]


def holding() -> Holding:
    """Erasing ends a person's memberships. The log names them only by id, so it stays."""

    def export(connection: Connection, player_id: str) -> dict[str, object]:
        query = select(groups.c.id, groups.c.name, memberships.c.teaches).join_from(groups, memberships)
        rows = connection.execute(query.filter_by(player_id=player_id).order_by(groups.c.name)).mappings()
        return {"groups.json": list(map(dict, rows)), "staff_log.json": staff_log.concerning(connection, player_id)}

    def erase(connection: Connection, player_id: str) -> None:
        connection.execute(memberships.delete().filter_by(player_id=player_id))

    return Holding((memberships, schema.staff_log), export, erase, for_teachers=False)


def checked_name(text: str) -> str:
    try:
        return names.label(text)
    except InvalidValueError:
        raise InvalidValueError(
            "a group's name has 1 to {most} characters, and no control characters",
            key="group_name",
            most=names.MAX_LABEL_LENGTH,
        ) from None


def taught_by(player_id: str) -> Select[str]:
    """Ids, for use inside another query."""
    return select(memberships.c.group_id).filter_by(player_id=player_id, teaches=True)


def listed(connection: Connection, actor: Credential | None) -> list[ListedGroup]:
    """All that the actor manages, by name."""
    theirs: ColumnElement[bool] = true()
    if actor and not actor.is_organiser:
        theirs = groups.c.id.in_(taught_by(actor.player.id))
    counts = select(memberships.c.group_id, func.count()).filter_by(teaches=False).group_by(memberships.c.group_id)
    sizes = dict(connection.execute(counts).all())
    teachers = defaultdict(list)
    teaching = select(player_rows, memberships.c.group_id).join(memberships).filter_by(teaches=True)
    for row in connection.execute(teaching.order_by(player_rows.c.name_key)):
        teachers[row.group_id].append(Player(row.id, row.name, row.kind))
    rows = connection.execute(select(groups).where(theirs).order_by(groups.c.name, groups.c.id))
    return [ListedGroup(row.id, row.name, sizes.get(row.id, 0), teachers[row.id]) for row in rows]


def read(connection: Connection, actor: Credential, group_id: str, unix_ms: int) -> Group:
    staff.require_group(connection, actor, group_id)
    row = connection.execute(select(groups).filter_by(id=group_id)).one()
    lesson = None
    if (row.lesson_until_unix_ms or 0) > unix_ms:
        lesson = Lesson.stored(row.lesson_until_unix_ms, row.lesson or "")
    return Group(row.id, row.name, people(connection, group_id), people(connection, group_id, teaches=True), lesson)


def named(connection: Connection, name: str) -> str | None:
    """The id of the group with that name, in any case. Two may share one, as they do while a year is rolled over."""
    key = players.name_key(name)
    found = [row.id for row in connection.execute(select(groups)) if players.name_key(row.name) == key]
    if len(found) > 1:
        raise NotAllowed("several groups are called {name}: rename one", key="group_name_shared", name=name)
    return found[0] if found else None


def make(connection: Connection, actor: Credential | None, name: str, unix_ms: int) -> str:
    group_id = random_id(12)
    connection.execute(groups.insert(), {"id": group_id, "name": name, "created_unix_ms": unix_ms})
    staff.note(connection, actor, "group_made", unix_ms, group_id=group_id)
    return group_id


def rename(connection: Connection, hooks: Hooks, actor: Credential, group_id: str, name: str, unix_ms: int) -> None:
    staff.require_group(connection, actor, group_id)
    renaming = groups.update().where(groups.c.id == group_id, groups.c.name != name).values(name=name)
    if connection.execute(renaming).rowcount:
        for hook in hooks.group_renamed:
            hook(connection, group_id, name)
        staff.note(connection, actor, "group_renamed", unix_ms, group_id=group_id)


def remove(connection: Connection, hooks: Hooks, actor: Credential, group_id: str, unix_ms: int) -> None:
    """Its people keep their accounts and roles."""
    require_visible(connection, actor, group_id)
    for player_id in set(connection.scalars(select(memberships.c.player_id).filter_by(group_id=group_id))):
        invalidations.post(connection, access.topic_of(player_id))
    for hook in hooks.group_removed:
        hook(connection, group_id, unix_ms)
    connection.execute(memberships.delete().filter_by(group_id=group_id))
    connection.execute(groups.delete().filter_by(id=group_id))
    staff.note(connection, actor, "group_removed", unix_ms, group_id=group_id)


def has(connection: Connection, group_id: str, player_id: str, teaches: bool = False) -> bool:
    query = select(memberships).filter_by(group_id=group_id, player_id=player_id, teaches=teaches)
    return connection.execute(query).first() is not None


def add(
    connection: Connection, actor: Credential | None, group_id: str, player_id: str, unix_ms: int, teaches: bool = False
) -> None:
    """Whoever is given a group to teach becomes a teacher."""
    if actor:
        staff.require_group(connection, actor, group_id)
    member = account_of(connection, player_id)
    if has(connection, group_id, player_id, teaches):
        return
    if teaches:
        require_fit_for_staff(connection, member)
        players.update(connection, replace(member, teacher=True))
    connection.execute(memberships.insert(), {"group_id": group_id, "player_id": player_id, "teaches": teaches})
    action = "teacher_added" if teaches else "member_added"
    staff.note(connection, actor, action, unix_ms, player_id=player_id, group_id=group_id)
    invalidations.post(connection, access.topic_of(player_id))


def drop(
    connection: Connection, actor: Credential, group_id: str, player_id: str, unix_ms: int, teaches: bool = False
) -> None:
    """Whoever is taken off the last group that they teach is no longer a teacher."""
    staff.require_group(connection, actor, group_id)
    if not has(connection, group_id, player_id, teaches):
        return
    member = staff.require_pupil(connection, actor, player_id)
    connection.execute(memberships.delete().filter_by(group_id=group_id, player_id=player_id, teaches=teaches))
    if teaches and not connection.execute(taught_by(player_id)).first():
        players.update(connection, replace(member, teacher=False))
    action = "teacher_dropped" if teaches else "member_dropped"
    staff.note(connection, actor, action, unix_ms, player_id=player_id, group_id=group_id)
    invalidations.post(connection, access.topic_of(player_id))


def end_teaching(connection: Connection, player_id: str) -> None:
    connection.execute(memberships.delete().filter_by(player_id=player_id, teaches=True))


def account_of(connection: Connection, player_id: str) -> Member:
    member = accounts.member_of(connection, player_id)
    if not member.player.has_account:
        raise NotAllowed("only an account can be in a group or have a role", key="group_needs_account")
    return member


def require_fit_for_staff(connection: Connection, member: Member) -> None:
    if not member.is_staff and staff_log.has_card_from_teacher(connection, member.player.id):
        raise NotAllowed(
            "a teacher has seen the card of {name}: reset the password first",
            key="card_seen_by_teacher",
            name=member.player.name,
        )
    if (member.player.kind, member.status) != ("account", "active"):
        raise NotAllowed("only a person with an open account can teach or organise", key="unfit_for_staff")
