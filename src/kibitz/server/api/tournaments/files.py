"""Routes for a tournament's files."""

from fastapi import APIRouter, Request, Response

from kibitz.club.tournaments.views import TournamentView
from kibitz.server.bodies import LookedUp
from kibitz.server.callers import Anyone, Staff, TheClub

router = APIRouter(prefix="/v1/tournaments")


@router.post("/imports", status_code=201)
async def import_trf(request: Request, club: TheClub, actor: Staff, group: LookedUp | None = None) -> TournamentView:
    raise NotImplementedError


@router.get("/{tournament_id}/trf")
async def export_trf(tournament_id: str, club: TheClub, caller: Anyone) -> Response:
    raise NotImplementedError


@router.get("/{tournament_id}/pgn")
async def export_tournament_pgn(tournament_id: str, club: TheClub, caller: Anyone) -> Response:
    raise NotImplementedError


@router.get("/{tournament_id}/csv")
async def export_standings(tournament_id: str, club: TheClub, caller: Anyone) -> Response:
    raise NotImplementedError
