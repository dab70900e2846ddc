"""Routes for pairing rounds, and for what happens on each board."""

from typing import Literal

from fastapi import APIRouter
from pydantic import StrictInt

from kibitz.club.tournaments.views import TournamentView
from kibitz.server.bodies import Body, LookedUp
from kibitz.server.callers import Anyone, Staff, TheClub
from kibitz.tournaments.tournament import Result

router = APIRouter(prefix="/v1/tournaments/{tournament_id}")


class NewRound(Body):
    draft: bool = False
    round: StrictInt | None = None
    allow_repeats: bool = False
    pairs: list[tuple[str, str | None]] | None = None
    wooden: list[StrictInt] | None = None


class NewResult(Body):
    result: Result


class GoingThrough(Body):
    entrant: LookedUp


class Venue(Body):
    on: Literal["screen", "wood", "hold"]


@router.post("/rounds", status_code=201)
async def pair_round(tournament_id: str, club: TheClub, actor: Staff, body: NewRound | None = None) -> TournamentView:
    raise NotImplementedError


@router.delete("/rounds/{round}")
async def take_back_round(tournament_id: str, round: int, club: TheClub, actor: Staff) -> TournamentView:
    raise NotImplementedError


@router.post("/finish")
async def finish_tournament(tournament_id: str, club: TheClub, actor: Staff) -> TournamentView:
    raise NotImplementedError


@router.put("/pairings/{pairing_id}/result")
async def set_result(
    tournament_id: str, pairing_id: str, body: NewResult, club: TheClub, actor: Staff
) -> TournamentView:
    raise NotImplementedError


@router.put("/pairings/{pairing_id}/winner")
async def name_winner(
    tournament_id: str, pairing_id: str, body: GoingThrough, club: TheClub, actor: Staff
) -> TournamentView:
    raise NotImplementedError


@router.put("/pairings/{pairing_id}/venue")
async def set_venue(tournament_id: str, pairing_id: str, body: Venue, club: TheClub, caller: Anyone) -> TournamentView:
    raise NotImplementedError
