"""Routes for a member's sessions, and for lifting a lock."""

from dataclasses import dataclass

from fastapi import APIRouter

from kibitz.club.members import accounts, locks, sessions
from kibitz.club.members.sessions import ListedSession
from kibitz.server.bodies import Page
from kibitz.server.callers import Owner, Staff, TheClub

router = APIRouter(prefix="/v1")


@dataclass(frozen=True, slots=True)
class SessionPage:
    sessions: list[ListedSession]
    more: bool


@router.get("/me/sessions")
async def list_sessions(club: TheClub, owner: Owner, page: Page = 1) -> SessionPage:
    return SessionPage(*await club.database.read(sessions.listed, owner, page))


@router.delete("/me/sessions", status_code=204)
async def end_other_sessions(club: TheClub, owner: Owner) -> None:
    await sessions.end_others(club, owner)


@router.delete("/me/sessions/{token_id}", status_code=204)
async def end_session(token_id: str, club: TheClub, owner: Owner) -> None:
    await accounts.revoke(club, owner.player.id, token_id)


@router.delete("/organiser/accounts/{player_id}/lock", status_code=204)
async def lift_lock(player_id: str, club: TheClub, actor: Staff) -> None:
    await locks.lift(club, actor, player_id)
