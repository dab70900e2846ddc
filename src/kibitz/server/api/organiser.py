"""Routes for the organiser's desk."""

import asyncio
from dataclasses import asdict, dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import JSONResponse
from pydantic import StrictBool, StrictInt

from kibitz.club.live import table_index
from kibitz.club.live.snapshots import Snapshot, Summary
from kibitz.club.members import accounts, class_list, enrolment, organiser, players
from kibitz.club.members.class_list import Column
from kibitz.club.members.enrolment import Card, RefusedRow
from kibitz.club.members.players import Member, Status
from kibitz.club.members.settings import Settings
from kibitz.club.refusals import Malformed
from kibitz.server.bodies import Body, Page
from kibitz.server.callers import Anyone, TheClub, organiser_of
from kibitz.tables.terms import Player

router = APIRouter(prefix="/v1/organiser", dependencies=[Depends(organiser_of)])

_Text = Annotated[str, Query(max_length=256)]


class StatusChange(Body):
    status: Literal["active", "cancelled", "banned"]


class Ending(Body):
    result: Literal["abort", "draw"] | StrictInt


class SettingsChange(Body):
    guests: StrictBool | None = None
    sign_up: StrictBool | None = None
    chat: StrictBool | None = None
    watching: StrictBool | None = None


@dataclass(frozen=True, slots=True)
class Account:
    player: Player
    status: Status
    organiser: bool


@dataclass(frozen=True, slots=True)
class AccountPage:
    accounts: list[Account]
    more: bool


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
    refused: list[RefusedRow]
    warnings: list[ListWarning]


@router.get("/accounts")
async def list_accounts(club: TheClub, search: _Text = "", page: Page = 1) -> AccountPage:
    members, more = await club.database.read(players.accounts, search, page)
    return AccountPage([_account(member) for member in members], more)


@router.post("/accounts", status_code=201, response_model=Enrolment, responses={200: {"model": ListPreview}})
async def enrol_class(
    club: TheClub,
    caller: Anyone,
    request: Request,
    columns: _Text = "",
    encoding: _Text = "",
    dry_run: bool = False,
) -> Enrolment | JSONResponse:
    read = class_list.survey if dry_run else class_list.read
    try:
        found = await asyncio.to_thread(read, await request.body(), columns, encoding)
    except ValueError as fault:
        raise Malformed.because(fault) from None
    warnings = [ListWarning(str(warning), warning.key, warning.params) for warning in found.warnings]
    if dry_run:
        refused = await enrolment.foresee(club, found.rows, caller.token)
        rows = [ListedName(row.line, row.name) for row in found.rows]
        preview = ListPreview(found.encoding, found.columns, found.name_columns, rows, refused, warnings)
        return JSONResponse(asdict(preview))
    cards, refused = await enrolment.enrol(club, found.rows, token=caller.token)
    return Enrolment(cards, refused, warnings)


@router.post("/accounts/{player_id}/password")
async def reset_password(player_id: str, club: TheClub) -> Card:
    return await organiser.reset_password(club, player_id)


@router.put("/accounts/{player_id}/status")
async def set_status(player_id: str, body: StatusChange, club: TheClub) -> Account:
    return _account(await accounts.set_status(club, player_id, body.status))


@router.get("/tables")
async def list_unfinished_tables(club: TheClub, page: Page = 1) -> SummaryPage:
    table_ids, more = await club.database.read(table_index.unfinished, page)
    return SummaryPage(await club.host.summaries(table_ids), more)


@router.post("/tables/{table_id}/end")
async def end_game(table_id: str, body: Ending, club: TheClub) -> Snapshot:
    return club.host.snapshot(await club.host.adjudicate(table_id, body.result), None)


@router.patch("/settings")
async def change_settings(body: SettingsChange, club: TheClub) -> Settings:
    return await organiser.change_settings(club, **body.model_dump(exclude_none=True))


def _account(member: Member) -> Account:
    return Account(member.player, member.status, member.organiser)
