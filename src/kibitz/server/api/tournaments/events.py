"""Routes for making tournaments, entering them and following them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Field, StrictInt

from kibitz.club.live.snapshots import SmallBoard
from kibitz.club.tournaments.views import EntrantView, ListedTournament, PairingView, TournamentPulse, TournamentView
from kibitz.server.bodies import Body, ClockBody, LookedUp, Page
from kibitz.server.callers import Anyone, Staff, TheClub
from kibitz.tables.terms import Options
from kibitz.tournaments.tournament import Absence, Format

router = APIRouter(prefix="/v1/tournaments")


class TournamentChanges(Body):
    name: str | None = None
    rounds: Annotated[StrictInt, Field(ge=1, le=30)] | None = None
    minutes: Annotated[StrictInt, Field(ge=1, le=720)] | None = None
    tiebreaks: list[str] | None = None
    keep_apart: bool | None = None
    cycles: Literal[1, 2] | None = None
    any_order: bool | None = None
    streaks: bool | None = None
    reach: Annotated[StrictInt, Field(ge=1, le=100)] | None = None
    best: Annotated[StrictInt, Field(ge=1, le=100)] | None = None
    open_entry: bool | None = None
    break_s: Annotated[StrictInt, Field(ge=0, le=86_400)] | None = None
    first_move_s: Annotated[StrictInt, Field(ge=1, le=86_400)] | None = None
    format: Format | None = None


class NewTournament(TournamentChanges):
    name: str
    format: Format
    game: str
    options: Options | None = None
    clock: ClockBody | None = None
    rated: bool = False
    over_the_board: bool = False
    group: LookedUp | None = None


class NewEntrant(Body):
    player: LookedUp | None = None
    name: str | None = None
    rating: Annotated[StrictInt, Field(ge=0, le=4000)] | None = None
    team: str | None = None


class EntrantChanges(Body):
    attendance: Literal["in", "paused", "withdrawn"] | None = None
    absences: dict[int, Absence | None] | None = None
    name: str | None = None
    rating: Annotated[StrictInt, Field(ge=0, le=4000)] | None = None
    team: str | None = None


class RollCall(Body):
    here: list[LookedUp] | None = None
    away: list[LookedUp] | None = None


@dataclass(frozen=True, slots=True)
class TournamentList:
    tournaments: list[ListedTournament]
    more: bool


@dataclass(frozen=True, slots=True)
class PairingList:
    pairings: list[PairingView]


@dataclass(frozen=True, slots=True)
class LiveBoards:
    tables: list[SmallBoard]


@router.post("", status_code=201)
async def create_tournament(body: NewTournament, club: TheClub, actor: Staff) -> TournamentView:
    raise NotImplementedError


@router.get("")
async def list_tournaments(
    club: TheClub, caller: Anyone, group: LookedUp | None = None, player: LookedUp | None = None, page: Page = 1
) -> TournamentList:
    raise NotImplementedError


@router.get("/{tournament_id}")
async def show_tournament(tournament_id: str, club: TheClub, caller: Anyone) -> TournamentView:
    raise NotImplementedError


@router.patch("/{tournament_id}")
async def change_tournament(tournament_id: str, body: TournamentChanges, club: TheClub, actor: Staff) -> TournamentView:
    raise NotImplementedError


@router.delete("/{tournament_id}", status_code=204)
async def delete_tournament(tournament_id: str, club: TheClub, actor: Staff) -> None:
    raise NotImplementedError


@router.get("/{tournament_id}/pulse")
async def show_pulse(tournament_id: str, club: TheClub, caller: Anyone) -> TournamentPulse:
    raise NotImplementedError


@router.get("/{tournament_id}/pairings")
async def list_pairings(
    tournament_id: str, club: TheClub, caller: Anyone, round: Page | None = None, entrant: LookedUp | None = None
) -> PairingList:
    raise NotImplementedError


@router.get("/{tournament_id}/boards")
async def show_live_boards(tournament_id: str, club: TheClub, caller: Anyone) -> LiveBoards:
    raise NotImplementedError


@router.post("/{tournament_id}/entrants", status_code=201)
async def add_entrant(tournament_id: str, club: TheClub, caller: Anyone, body: NewEntrant | None = None) -> EntrantView:
    raise NotImplementedError


@router.patch("/{tournament_id}/entrants/{entrant_id}")
async def change_entrant(
    tournament_id: str, entrant_id: str, body: EntrantChanges, club: TheClub, caller: Anyone
) -> EntrantView:
    raise NotImplementedError


@router.delete("/{tournament_id}/entrants/{entrant_id}", status_code=204)
async def remove_entrant(
    tournament_id: str, entrant_id: str, club: TheClub, caller: Anyone, erase: bool = False
) -> None:
    raise NotImplementedError


@router.post("/{tournament_id}/roll-call")
async def call_roll(tournament_id: str, body: RollCall, club: TheClub, actor: Staff) -> TournamentView:
    raise NotImplementedError
