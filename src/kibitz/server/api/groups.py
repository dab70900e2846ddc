"""Routes for groups, teachers and the staff log."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import AfterValidator
from sqlalchemy import Connection

from kibitz.club.club import Club
from kibitz.club.members import groups, staff_log
from kibitz.club.members.groups import Group, ListedGroup
from kibitz.club.members.staff_log import StaffAction
from kibitz.club.members.tokens import Credential
from kibitz.server.bodies import Body, LookedUp, Page
from kibitz.server.callers import Organiser, Staff, TheClub, organiser_of

router = APIRouter(prefix="/v1/organiser")


class GroupNaming(Body):
    name: Annotated[str, AfterValidator(groups.checked_name)]


@dataclass(frozen=True, slots=True)
class GroupList:
    groups: list[ListedGroup]


@dataclass(frozen=True, slots=True)
class StaffLogPage:
    actions: list[StaffAction]
    more: bool


@router.get("/groups")
async def list_groups(club: TheClub, actor: Staff) -> GroupList:
    return GroupList(await club.database.read(groups.listed, actor))


@router.post("/groups", status_code=201)
async def make_group(body: GroupNaming, club: TheClub, actor: Organiser) -> Group:
    unix_ms = club.timekeeper.unix_ms()
    return await club.database.write(
        lambda db: groups.read(db, actor, groups.make(db, actor, body.name, unix_ms), unix_ms)
    )


@router.get("/groups/{group_id}")
async def read_group(group_id: LookedUp, club: TheClub, actor: Staff) -> Group:
    return await club.database.read(groups.read, actor, group_id, club.timekeeper.unix_ms())


@router.patch("/groups/{group_id}")
async def rename_group(group_id: LookedUp, body: GroupNaming, club: TheClub, actor: Staff) -> Group:
    return await _after(
        club, actor, group_id, lambda db, now: groups.rename(db, club.hooks, actor, group_id, body.name, now)
    )


@router.delete("/groups/{group_id}", status_code=204)
async def remove_group(group_id: LookedUp, club: TheClub, actor: Organiser) -> None:
    await club.change(lambda db: groups.remove(db, club.hooks, actor, group_id, club.timekeeper.unix_ms()))


@router.put("/groups/{group_id}/members/{player_id}")
async def add_member(group_id: LookedUp, player_id: LookedUp, club: TheClub, actor: Organiser) -> Group:
    return await _after(club, actor, group_id, lambda db, now: groups.add(db, actor, group_id, player_id, now))


@router.delete("/groups/{group_id}/members/{player_id}")
async def drop_member(group_id: LookedUp, player_id: LookedUp, club: TheClub, actor: Staff) -> Group:
    return await _after(club, actor, group_id, lambda db, now: groups.drop(db, actor, group_id, player_id, now))


@router.put("/groups/{group_id}/teachers/{player_id}")
async def add_teacher(group_id: LookedUp, player_id: LookedUp, club: TheClub, actor: Organiser) -> Group:
    return await _after(
        club, actor, group_id, lambda db, now: groups.add(db, actor, group_id, player_id, now, teaches=True)
    )


@router.delete("/groups/{group_id}/teachers/{player_id}")
async def drop_teacher(group_id: LookedUp, player_id: LookedUp, club: TheClub, actor: Organiser) -> Group:
    return await _after(
        club, actor, group_id, lambda db, now: groups.drop(db, actor, group_id, player_id, now, teaches=True)
    )


@router.get("/log", dependencies=[Depends(organiser_of)])
async def read_staff_log(club: TheClub, page: Page = 1) -> StaffLogPage:
    return StaffLogPage(*await club.database.read(staff_log.newest_first, page))


async def _after(club: Club, actor: Credential, group_id: str, change: Callable[[Connection, int], None]) -> Group:
    """The group as the change leaves it. The change is given the time."""

    def store(connection: Connection) -> Group:
        unix_ms = club.timekeeper.unix_ms()
        change(connection, unix_ms)
        return groups.read(connection, actor, group_id, unix_ms)

    return await club.change(store)
