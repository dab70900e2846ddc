"""Routes that open, join, play at and read tables."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from kibitz.club.archive import replay, visibility
from kibitz.club.archive.export import PGN_TYPE, table_pgn
from kibitz.club.lessons import gate
from kibitz.club.live import matched_level, table_index
from kibitz.club.live.snapshots import Snapshot
from kibitz.club.tournaments.exporting import tags_of
from kibitz.games import View
from kibitz.server.bodies import ActionBody, Joining, NewTable, Page
from kibitz.server.callers import Anyone, SignedIn, TheClub, Viewer, viewer_of
from kibitz.tables.ids import random_id
from kibitz.tables.refusals import NotFound

router = APIRouter(prefix="/v1", dependencies=[Depends(viewer_of)])


@dataclass(frozen=True, slots=True)
class Hint:
    move: str
    version: int
    notation: str


@dataclass(frozen=True, slots=True)
class ClockHistory:
    clocks_ms: Sequence[replay.Clocks]


@dataclass(frozen=True, slots=True)
class TablePage:
    tables: list[Snapshot]
    more: bool


@router.get("/me/tables")
async def list_my_tables(club: TheClub, player: SignedIn, page: Page = 1) -> TablePage:
    table_ids, more = await club.database.read(table_index.of_player, player.id, page)
    return TablePage([club.host.snapshot(await club.host.table(table_id), player) for table_id in table_ids], more)


@router.post("/tables", status_code=201)
async def open_table(body: NewTable, club: TheClub, player: SignedIn) -> Snapshot:
    level = body.computer
    if level == "match":
        level = await club.database.read(matched_level.level_for, player.id, body.terms)
    terms = replace(
        body.terms,
        takebacks=body.computer is not None if body.takebacks is None else body.takebacks,
        invitation=random_id(12) if body.invite_only else None,
        pass_and_play=body.pass_and_play,
        computer=level,
        matched=body.computer == "match",
        moves=tuple(body.moves or ()),
    )
    await gate.require_may_open(club, terms, player)
    return club.host.snapshot(await club.host.open(terms, player, body.seat, body.computer_seats), player)


@router.post("/tables/{table_id}/join")
async def join_table(table_id: str, club: TheClub, player: SignedIn, body: Joining | None = None) -> Snapshot:
    body = body or Joining()
    await gate.require_may_join(club, table_id, player)
    return club.host.snapshot(await club.host.join(table_id, player, body.invitation, body.seat), player)


@router.post("/tables/{table_id}/actions")
async def act(table_id: str, action: ActionBody, club: TheClub, player: SignedIn) -> Snapshot:
    await gate.require_may_act(club, table_id, player, action)
    return club.host.snapshot(await club.host.act(table_id, player, action), player)


@router.post("/tables/{table_id}/hint")
async def give_hint(table_id: str, club: TheClub, player: SignedIn) -> Hint:
    return Hint(*await club.opponent.hint(table_id, player))


@router.get("/tables/{table_id}")
async def show_table(table_id: str, club: TheClub, caller: Anyone, viewer: Viewer) -> Snapshot:
    return club.host.snapshot(await visibility.shown(club.database, caller, await club.host.table(table_id)), viewer)


@router.get("/tables/{table_id}/views/{ply}")
async def show_view(table_id: str, ply: int, club: TheClub) -> View:
    game = (await club.host.table(table_id)).game
    try:
        return game.view(ply)
    except ValueError as fault:
        raise NotFound.because(fault) from None


@router.get("/tables/{table_id}/clocks")
async def show_clocks(table_id: str, club: TheClub) -> ClockHistory:
    return ClockHistory(replay.clocks_by_ply(await club.host.table(table_id)))


@router.get("/tables/{table_id}/svg", response_class=Response)
async def show_picture(
    table_id: str, club: TheClub, ply: int | None = None, seat: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """It names no player, so it shows no more than a view does."""
    table = await club.host.table(table_id)
    try:
        picture = table.game.svg(ply, flipped=seat == 1)
    except ValueError as fault:
        raise NotFound.because(fault) from None
    return Response(
        picture,
        media_type="image/svg+xml",
        headers={
            "Content-Disposition": f'inline; filename="kibitz-{table.id}.svg"',
            "Content-Security-Policy": "default-src 'none'; sandbox",
        },
    )


@router.get("/tables/{table_id}/pgn", response_class=Response)
async def download_pgn(table_id: str, club: TheClub, caller: Anyone, request: Request) -> Response:
    table = await visibility.shown(club.database, caller, await club.host.table(table_id))
    return Response(
        table_pgn(table, f"{request.base_url}t/{table.id}", await tags_of(club, caller.credential, table)),
        media_type=PGN_TYPE,
        headers={"Content-Disposition": f'attachment; filename="kibitz-{table.id}.pgn"'},
    )
