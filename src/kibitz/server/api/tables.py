"""Routes that open, join, play at and read tables."""

from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import AfterValidator

from kibitz.club.archive import visibility
from kibitz.club.archive.export import PGN_TYPE, table_pgn
from kibitz.club.chat import talk
from kibitz.club.chat.queries import Line
from kibitz.club.live.snapshots import Snapshot
from kibitz.club.members import names
from kibitz.club.ratings import profiles
from kibitz.games import View
from kibitz.server.bodies import ActionBody, Body, Joining, NewTable
from kibitz.server.callers import Anyone, SignedIn, TheClub, Viewer, viewer_of
from kibitz.tables.ids import random_id
from kibitz.tables.refusals import NotFound

router = APIRouter(prefix="/v1/tables", dependencies=[Depends(viewer_of)])


@dataclass(frozen=True, slots=True)
class Hint:
    move: str
    version: int


class NewLine(Body):
    text: Annotated[str, AfterValidator(names.chat_line)]


@dataclass(frozen=True, slots=True)
class Lines:
    lines: list[Line]
    more: bool


@router.post("", status_code=201)
async def open_table(body: NewTable, club: TheClub, player: SignedIn) -> Snapshot:
    terms = replace(
        body.terms,
        takebacks=body.computer is not None if body.takebacks is None else body.takebacks,
        invitation=random_id(12) if body.invite_only else None,
        pass_and_play=body.pass_and_play,
        computer=body.computer,
    )
    return club.snapshot(await club.host.open(terms, player, body.seat, body.computer_seats), player)


@router.post("/{table_id}/join")
async def join_table(table_id: str, club: TheClub, player: SignedIn, body: Joining | None = None) -> Snapshot:
    body = body or Joining()
    return club.snapshot(await club.host.join(table_id, player, body.invitation, body.seat), player)


@router.post("/{table_id}/actions")
async def act(table_id: str, action: ActionBody, club: TheClub, player: SignedIn) -> Snapshot:
    return club.snapshot(await club.host.act(table_id, player, action), player)


@router.post("/{table_id}/hint")
async def give_hint(table_id: str, club: TheClub, player: SignedIn) -> Hint:
    return Hint(*await club.opponent.hint(table_id, player))


@router.get("/{table_id}")
async def show_table(table_id: str, club: TheClub, caller: Anyone, viewer: Viewer) -> Snapshot:
    return club.snapshot(visibility.table_for(caller, await club.host.table(table_id)), viewer)


@router.get("/{table_id}/views/{ply}")
async def show_view(table_id: str, ply: int, club: TheClub) -> View:
    game = (await club.host.table(table_id)).game
    try:
        return game.view(ply)
    except ValueError as fault:
        raise NotFound(str(fault)) from None


@router.get("/{table_id}/ratings")
async def show_ratings(table_id: str, club: TheClub) -> profiles.TableRatings:
    return await profiles.at_table(club, table_id)


@router.get("/{table_id}/chat")
async def read_chat(
    table_id: str, club: TheClub, caller: Anyone, after: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> Lines:
    return Lines(*await talk.read(club, caller, table_id, after))


@router.post("/{table_id}/chat", status_code=201)
async def say(table_id: str, body: NewLine, club: TheClub, caller: Anyone) -> Line:
    return await talk.say(club, caller, table_id, body.text)


@router.get("/{table_id}/pgn", response_class=Response)
async def download_pgn(table_id: str, club: TheClub, caller: Anyone, request: Request) -> Response:
    table = visibility.table_for(caller, await club.host.table(table_id))
    return Response(
        table_pgn(table, f"{request.base_url}t/{table.id}"),
        media_type=PGN_TYPE,
        headers={"Content-Disposition": f'attachment; filename="kibitz-{table.id}.pgn"'},
    )
