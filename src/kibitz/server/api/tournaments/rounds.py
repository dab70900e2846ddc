"""Routes for pairing rounds, and for what happens on each board."""

from fastapi import APIRouter, Response
from pydantic import StrictInt

from kibitz.club.tournaments import results, rounds, venues
from kibitz.club.tournaments.views import TournamentView
from kibitz.server.api.tournaments.showing import shown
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
    on: venues.Venue


@router.post("/rounds", status_code=201, response_model=TournamentView)
async def pair_round(tournament_id: str, club: TheClub, actor: Staff, body: NewRound | None = None) -> Response:
    body = body or NewRound()
    pairs = None if body.pairs is None else tuple(body.pairs)
    wish = rounds.Wish(body.draft, body.round, body.allow_repeats, pairs, frozenset(body.wooden or ()))
    await rounds.pair(club, club.engine, actor, tournament_id, wish)
    return await shown(club, actor, tournament_id, 201)


@router.delete("/rounds/{round}", response_model=TournamentView)
async def take_back_round(tournament_id: str, round: int, club: TheClub, actor: Staff) -> Response:
    await rounds.take_back(club, actor, tournament_id, round)
    return await shown(club, actor, tournament_id)


@router.post("/finish", response_model=TournamentView)
async def finish_tournament(tournament_id: str, club: TheClub, actor: Staff) -> Response:
    await rounds.finish(club, actor, tournament_id)
    return await shown(club, actor, tournament_id)


@router.put("/pairings/{pairing_id}/result", response_model=TournamentView)
async def set_result(tournament_id: str, pairing_id: str, body: NewResult, club: TheClub, actor: Staff) -> Response:
    await results.enter(club, actor, tournament_id, pairing_id, body.result)
    return await shown(club, actor, tournament_id)


@router.put("/pairings/{pairing_id}/winner", response_model=TournamentView)
async def name_winner(tournament_id: str, pairing_id: str, body: GoingThrough, club: TheClub, actor: Staff) -> Response:
    await results.name_winner(club, actor, tournament_id, pairing_id, body.entrant)
    return await shown(club, actor, tournament_id)


@router.put("/pairings/{pairing_id}/venue", response_model=TournamentView)
async def set_venue(tournament_id: str, pairing_id: str, body: Venue, club: TheClub, caller: Anyone) -> Response:
    await venues.move(club, caller, tournament_id, pairing_id, body.on)
    return await shown(club, caller.credential, tournament_id)
