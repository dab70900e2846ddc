"""Routes for the desk: accounts, unfinished games and settings."""

import asyncio
from dataclasses import asdict, dataclass, replace
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import JSONResponse
from pydantic import StrictBool, StrictInt

from kibitz.club.live import table_index
from kibitz.club.live.snapshots import Snapshot, Summary
from kibitz.club.members import class_list, enrolment, organiser, roster
from kibitz.club.members.class_list import Column
from kibitz.club.members.enrolment import Card, RefusedRow
from kibitz.club.members.roster import Account
from kibitz.club.members.settings import Language, Settings
from kibitz.club.refusals import Malformed
from kibitz.server.bodies import Body, LookedUp, Page
from kibitz.server.callers import Anyone, Organiser, Staff, TheClub, organiser_of, staff_of

router = APIRouter(prefix="/v1/organiser", dependencies=[Depends(staff_of)])

_Text = Annotated[str, Query(max_length=256)]


class StatusChange(Body):
    status: Literal["active", "cancelled", "banned"]


class RoleChange(Body):
    role: organiser.Role


class Ending(Body):
    result: Literal["abort", "draw"] | StrictInt


class SettingsChange(Body):
    guests: StrictBool | None = None
    sign_up: StrictBool | None = None
    chat: StrictBool | None = None
    watching: StrictBool | None = None
    own_passwords: StrictBool | None = None
    closing: StrictBool | None = None
    language: Language | None = None  # null gives the choice back to each browser


@dataclass(frozen=True, slots=True)
class AccountPage:
    accounts: list[Account]
    more: bool
    groups: dict[str, list[str]]  # by each account's id, the ids of those that it is in


@dataclass(frozen=True, slots=True)
class SummaryPage:
    tables: list[Summary]
    more: bool


@dataclass(frozen=True, slots=True)
class ListWarning:
    message: str
    key: str
    params: dict[str, str | int]


@dataclass(frozen=True, slots=True)
class Enrolment:
    cards: list[Card]
    refused: list[RefusedRow]
    warnings: list[ListWarning]


@dataclass(frozen=True, slots=True)
class ListedName:
    line: int
    name: str


@dataclass(frozen=True, slots=True)
class ListPreview:
    encoding: str
    columns: list[Column]
    name_columns: list[int]
    rows: list[ListedName]
    groups: list[str]  # one for each row
    refused: list[RefusedRow]
    warnings: list[ListWarning]


@router.get("/accounts")
async def list_accounts(
    club: TheClub, actor: Staff, search: _Text = "", page: Page = 1, group: LookedUp = "", staff: bool = False
) -> AccountPage:
    members, more = await club.database.read(roster.accounts, actor, search, page, group, staff)
    groups = await club.database.read(roster.groups_of, actor, [member.player.id for member in members])
    return AccountPage([Account.of(member) for member in members], more, groups)


@router.post("/accounts", status_code=201, response_model=Enrolment, responses={200: {"model": ListPreview}})
async def enrol_class(
    club: TheClub,
    caller: Anyone,
    actor: Staff,
    request: Request,
    columns: _Text = "",
    encoding: _Text = "",
    dry_run: bool = False,
    group: LookedUp = "",
    group_column: _Text = "",
    checked: bool = False,
) -> Enrolment | JSONResponse:
    read = class_list.survey if dry_run else class_list.read
    try:
        found = await asyncio.to_thread(read, await request.body(), columns, encoding, group_column)
    except ValueError as fault:
        raise Malformed.because(fault) from None
    warnings = [ListWarning(str(warning), warning.key, warning.params) for warning in found.warnings]
    rows = [replace(row, is_odd=False) for row in found.rows] if checked else found.rows
    if dry_run:
        await club.database.read(enrolment.require_allowed, actor, rows, group)
        refused = await enrolment.foresee(club, rows, caller.token)
        names, groups = [ListedName(row.line, row.name) for row in rows], [row.group for row in rows]
        preview = ListPreview(found.encoding, found.columns, found.name_columns, names, groups, refused, warnings)
        return JSONResponse(asdict(preview))
    cards, refused = await enrolment.enrol(club, rows, token=caller.token, actor=actor, group_id=group)
    return Enrolment(cards, refused, warnings)


@router.post("/accounts/{player_id}/password")
async def reset_password(player_id: str, club: TheClub, actor: Staff) -> Card:
    return await organiser.reset_password(club, player_id, actor)


@router.put("/accounts/{player_id}/status")
async def set_status(player_id: str, body: StatusChange, club: TheClub, actor: Organiser) -> Account:
    return Account.of(await organiser.set_status(club, player_id, body.status, actor))


@router.put("/accounts/{player_id}/role")
async def set_role(player_id: LookedUp, body: RoleChange, club: TheClub, actor: Organiser) -> Account:
    return Account.of(await organiser.set_role(club, player_id, body.role, actor))


@router.get("/tables", dependencies=[Depends(organiser_of)])
async def list_unfinished_tables(club: TheClub, page: Page = 1) -> SummaryPage:
    table_ids, more = await club.database.read(table_index.unfinished, page)
    return SummaryPage(await club.host.summaries(table_ids), more)


@router.post("/tables/{table_id}/end")
async def end_game(table_id: str, body: Ending, club: TheClub, actor: Organiser) -> Snapshot:
    return club.host.snapshot(await organiser.end_game(club, table_id, body.result, actor), None)


@router.patch("/settings")
async def change_settings(body: SettingsChange, club: TheClub, actor: Organiser) -> Settings:
    changes = body.model_dump(exclude_none=True) | body.model_dump(include={"language"}, exclude_unset=True)
    return await organiser.change_settings(club, actor, **changes)
