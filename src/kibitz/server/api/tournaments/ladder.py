"""Routes for a ladder's challenges."""

from fastapi import APIRouter

from kibitz.club.members.access import Caller
from kibitz.club.members.tokens import Credential
from kibitz.club.tournaments import ladder
from kibitz.club.tournaments.views import PairingView, pairing_view
from kibitz.server.bodies import Body, LookedUp
from kibitz.server.callers import Anyone, TheClub

router = APIRouter(prefix="/v1/tournaments/{tournament_id}/challenges")


class RungChallenge(Body):
    entrant: LookedUp
    challenger: LookedUp | None = None


@router.post("", status_code=201)
async def challenge_rung(tournament_id: str, body: RungChallenge, club: TheClub, caller: Anyone) -> PairingView:
    made = await ladder.challenge(club, _playing(caller), tournament_id, body.entrant, body.challenger)
    return pairing_view(made)


@router.delete("/{pairing_id}", status_code=204)
async def call_off_challenge(tournament_id: str, pairing_id: str, club: TheClub, caller: Anyone) -> None:
    await ladder.call_off(club, _playing(caller), tournament_id, pairing_id)


def _playing(caller: Caller) -> Credential:
    """A session, or a token that may play."""
    caller.as_player()
    assert caller.credential
    return caller.credential
