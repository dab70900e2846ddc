"""Routes that open, join, play at and read tables."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from kibitz.club.export import table_pgn
from kibitz.club.snapshots import Snapshot
from kibitz.games import View
from kibitz.server.bodies import ActionBody, Joining, NewTable
from kibitz.server.callers import SignedIn, TheClub, Viewer
from kibitz.tables.ids import random_id
from kibitz.tables.refusals import NotAllowed, NotFound
from kibitz.tables.terms import Terms

router = APIRouter(prefix="/v1/tables")


@dataclass(frozen=True, slots=True)
class Hint:
    move: str
    version: int


@router.post("", status_code=201)
async def open_table(body: NewTable, club: TheClub, player: SignedIn) -> Snapshot:
    if body.rated:
        raise NotAllowed("guests cannot play rated games")
    invitation = random_id(12) if body.invite_only else None
    takebacks = body.computer is not None if body.takebacks is None else body.takebacks
    terms = Terms(body.game, body.options or {}, body.clock, takebacks, invitation, body.pass_and_play, body.computer)
    return club.snapshot(await club.host.open(terms, player, body.seat, body.computer_seats), player)


@router.post("/{table_id}/join")
async def join_table(table_id: str, club: TheClub, player: SignedIn, body: Joining | None = None) -> Snapshot:
    return club.snapshot(await club.host.join(table_id, player, body.invitation if body else None), player)


@router.post("/{table_id}/actions")
async def act(table_id: str, action: ActionBody, club: TheClub, player: SignedIn) -> Snapshot:
    return club.snapshot(await club.host.act(table_id, player, action), player)


@router.post("/{table_id}/hint")
async def give_hint(table_id: str, club: TheClub, player: SignedIn) -> Hint:
    return Hint(*await club.opponent.hint(table_id, player))


@router.get("/{table_id}")
async def show_table(table_id: str, club: TheClub, viewer: Viewer) -> Snapshot:
    return club.snapshot(await club.host.table(table_id), viewer)


@router.get("/{table_id}/views/{ply}")
async def show_view(table_id: str, ply: int, club: TheClub) -> View:
    game = (await club.host.table(table_id)).game
    try:
        return game.view(ply)
    except ValueError as fault:
        raise NotFound(str(fault)) from None


@router.get("/{table_id}/pgn", response_class=Response)
async def download_pgn(table_id: str, club: TheClub, request: Request) -> Response:
    table = await club.host.table(table_id)
    return Response(
        table_pgn(table, f"{request.base_url}t/{table.id}"),
        media_type="application/x-chess-pgn; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="kibitz-{table.id}.pgn"'},
    )
