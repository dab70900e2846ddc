"""Routes for a tournament's files."""

from typing import Literal

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect

from kibitz.club.archive.export import PGN_TYPE
from kibitz.club.refusals import Malformed
from kibitz.club.tournaments import exporting, importing
from kibitz.club.tournaments.views import TournamentView
from kibitz.server.api.tournaments.showing import shown
from kibitz.server.bodies import LookedUp
from kibitz.server.callers import Anyone, Staff, TheClub, viewer_of

router = APIRouter(prefix="/v1/tournaments", dependencies=[Depends(viewer_of)])

Encoding = Literal["utf-8", "ascii", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"]


@router.post("/imports", status_code=201, response_model=TournamentView)
async def import_trf(
    request: Request,
    club: TheClub,
    actor: Staff,
    group: LookedUp | None = None,
    game: LookedUp = "chess",
    encoding: Encoding | None = None,
) -> Response:
    """The body is the file's own bytes."""
    try:
        data = await request.body()
    except ClientDisconnect:
        raise Malformed("the upload was cut short", key="upload_cut_short") from None
    tournament_id = await importing.from_trf(club, actor, data, encoding, group or None, game)
    return await shown(club, actor, tournament_id, 201)


@router.get("/{tournament_id}/trf", response_class=Response)
async def export_trf(tournament_id: str, club: TheClub, caller: Anyone, encoding: Encoding = "utf-8") -> Response:
    """A column is a character. For a program that counts bytes, name another `encoding`."""
    data = await exporting.as_trf(club, club.tournaments, caller.credential, tournament_id, encoding)
    charset = encoding.replace("cp", "windows-")
    return Response(data, media_type=f"text/plain; charset={charset}", headers=_saved_as(tournament_id, "trf"))


@router.get("/{tournament_id}/pgn", response_class=StreamingResponse)
async def export_tournament_pgn(
    tournament_id: str, club: TheClub, caller: Anyone, request: Request
) -> StreamingResponse:
    games = await exporting.as_pgn(club, caller.credential, tournament_id, str(request.base_url))
    return StreamingResponse(games, media_type=PGN_TYPE, headers=_saved_as(tournament_id, "pgn"))


@router.get("/{tournament_id}/csv", response_class=Response)
async def export_standings(tournament_id: str, club: TheClub, caller: Anyone) -> Response:
    data = await exporting.as_csv(club, club.tournaments, caller.credential, tournament_id)
    return Response(data, media_type="text/csv", headers=_saved_as(tournament_id, "csv"))


def _saved_as(tournament_id: str, extension: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="kibitz-tournament-{tournament_id}.{extension}"'}
