"""Routes for making tournaments, entering them and following them."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Response
from pydantic import Field, StrictInt

from kibitz.club.live.snapshots import SmallBoard
from kibitz.club.members.tokens import Credential
from kibitz.club.refusals import Malformed
from kibitz.club.tournaments import entering, entrants, events, following, views
from kibitz.club.tournaments.views import EntrantView, ListedTournament, PairingView, TournamentPulse, TournamentView
from kibitz.server.api.tournaments.showing import shown
from kibitz.server.bodies import Body, ClockBody, LookedUp, Page
from kibitz.server.callers import Anyone, Staff, TheClub
from kibitz.tables.terms import Options
from kibitz.tournaments.tournament import Absence, Format

router = APIRouter(prefix="/v1/tournaments")


class TournamentChanges(Body):
    name: str | None = None
    rounds: Annotated[StrictInt, Field(ge=1, le=events.MOST_ROUNDS)] | None = None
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
    rated: bool | None = None
    over_the_board: bool | None = None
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


async def _onlooker_of(caller: Anyone) -> Credential | None:
    caller.as_viewer()
    return caller.credential


Onlooker = Annotated[Credential | None, Depends(_onlooker_of)]


@router.post("", status_code=201, response_model=TournamentView)
async def create_tournament(body: NewTournament, club: TheClub, actor: Staff) -> Response:
    heading = await events.create(club, actor, _given(body))
    return await shown(club, actor, heading.id, 201)


@router.get("")
async def list_tournaments(
    club: TheClub, viewer: Onlooker, group: LookedUp | None = None, player: LookedUp | None = None, page: Page = 1
) -> TournamentList:
    return TournamentList(*await club.database.read(following.listed, viewer, group, player, page))


@router.get("/{tournament_id}", response_model=TournamentView)
async def show_tournament(
    tournament_id: LookedUp, club: TheClub, viewer: Onlooker, top: Annotated[int | None, Query(ge=0, le=100)] = None
) -> Response:
    return await shown(club, viewer, tournament_id, top=top)


@router.patch("/{tournament_id}", response_model=TournamentView)
async def change_tournament(tournament_id: LookedUp, body: TournamentChanges, club: TheClub, actor: Staff) -> Response:
    await events.change(club, actor, tournament_id, _given(body, "rounds", "break_s", "first_move_s"))
    return await shown(club, actor, tournament_id)


@router.delete("/{tournament_id}", status_code=204)
async def delete_tournament(tournament_id: LookedUp, club: TheClub, actor: Staff) -> None:
    await events.delete(club, club.eraser.scrubber, actor, tournament_id)


@router.get("/{tournament_id}/pulse")
async def show_pulse(tournament_id: LookedUp, club: TheClub, viewer: Onlooker) -> TournamentPulse:
    return await following.pulse(club, viewer, tournament_id)


@router.get("/{tournament_id}/pairings")
async def list_pairings(
    tournament_id: LookedUp,
    club: TheClub,
    viewer: Onlooker,
    round: Annotated[int | None, Query(ge=1, le=10**6)] = None,
    entrant: LookedUp | None = None,
) -> PairingList:
    return PairingList(await club.database.read(following.pairings_of, viewer, tournament_id, round, entrant))


@router.get("/{tournament_id}/boards")
async def show_live_boards(tournament_id: LookedUp, club: TheClub, viewer: Onlooker) -> LiveBoards:
    return LiveBoards(await following.live_boards(club, viewer, tournament_id))


@router.post("/{tournament_id}/entrants", status_code=201)
async def add_entrant(
    tournament_id: LookedUp, club: TheClub, caller: Anyone, body: NewEntrant | None = None
) -> EntrantView:
    if body is None or _given(body) in ({}, {"player": caller.as_player().id}):
        entrant = await entering.enter_oneself(club, caller, tournament_id)
    elif body.player is not None and body.name is None:
        entrant = await entering.enter(club, caller.as_staff(), tournament_id, body.player, body.rating, body.team)
    elif body.name is not None and body.player is None:
        actor = caller.as_staff()
        entrant = await entering.enter_by_name(club, actor, tournament_id, body.name, body.rating, body.team)
    else:
        raise Malformed("give either a player, or the name of someone with no account", key="player_or_name")
    return views.entrant_view(entrant)


@router.patch("/{tournament_id}/entrants/{entrant_id}")
async def change_entrant(
    tournament_id: LookedUp, entrant_id: LookedUp, body: EntrantChanges, club: TheClub, caller: Anyone
) -> EntrantView:
    changes = _given(body, "rating", "team")
    return views.entrant_view(await entrants.change(club, caller, tournament_id, entrant_id, changes))


@router.delete("/{tournament_id}/entrants/{entrant_id}", status_code=204)
async def remove_entrant(
    tournament_id: LookedUp, entrant_id: LookedUp, club: TheClub, caller: Anyone, erase: bool = False
) -> None:
    await entrants.remove(club, club.eraser.scrubber, caller, tournament_id, entrant_id, erase)


@router.post("/{tournament_id}/roll-call", response_model=TournamentView)
async def call_roll(tournament_id: LookedUp, body: RollCall, club: TheClub, actor: Staff) -> Response:
    await entering.call_roll(club, actor, tournament_id, body.here or [], body.away or [])
    return await shown(club, actor, tournament_id)


def _given(body: Body, *clearable: str) -> dict[str, Any]:
    """A null clears a field that can be empty, and for any other is as if left out."""
    sent = {name: getattr(body, name) for name in body.model_fields_set}
    return {name: value for name, value in sent.items() if value is not None or name in clearable}
