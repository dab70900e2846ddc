"""Routes about the caller."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from kibitz.club import guests
from kibitz.club.snapshots import Snapshot
from kibitz.server.bodies import NewGuest
from kibitz.server.callers import SignedIn, TheClub, Viewer, remember, require_own_origin
from kibitz.tables.terms import Player

router = APIRouter(prefix="/v1")


@dataclass(frozen=True, slots=True)
class Credentials:
    id: str
    name: str
    token: str


@dataclass(frozen=True, slots=True)
class Me:
    player: Player | None


@dataclass(frozen=True, slots=True)
class TablePage:
    tables: list[Snapshot]
    more: bool


@router.post("/guests", status_code=201)
async def admit_guest(body: NewGuest, club: TheClub, request: Request, response: Response) -> Credentials:
    require_own_origin(request)
    guest, token = await guests.admit(club.database, body.name)
    remember(request, response, token)
    return Credentials(guest.id, guest.name, token)


@router.get("/me")
async def show_me(viewer: Viewer) -> Me:
    return Me(viewer)


@router.get("/me/tables")
async def list_my_tables(club: TheClub, player: SignedIn, page: Annotated[int, Query(ge=1, le=10**6)] = 1) -> TablePage:
    return TablePage(*await club.tables_of(player, page))
