"""Routes for finding a game."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, WebSocket
from pydantic import Field, StrictInt

from kibitz.club.live.snapshots import SmallBoard, Snapshot
from kibitz.club.lobby import challenges, feed, news
from kibitz.club.lobby.page import CLOSED, ChallengeView, LobbyPage, boards, challenge_view, draw, is_open_to
from kibitz.club.lobby.queries import DeclineReason
from kibitz.club.members.tokens import CHALLENGING, SCOPES
from kibitz.server.api import sockets
from kibitz.server.bodies import Body, LookedUp, NewGame, Page
from kibitz.server.callers import Anyone, TheClub, Viewer, caller_of

router = APIRouter(prefix="/v1")


_Rating = Annotated[StrictInt, Field(ge=0, le=10_000)]


class NewChallenge(NewGame):
    opponent: LookedUp | None = None
    rating_range: tuple[_Rating, _Rating] | None = None
    people_only: bool = False


class Declining(Body):
    reason: DeclineReason = "generic"


@dataclass(frozen=True, slots=True)
class Challenges:
    challenges: list[ChallengeView]


@dataclass(frozen=True, slots=True)
class LobbyBoards:
    tables: list[SmallBoard]


@router.get("/lobby")
async def show_lobby(club: TheClub, caller: Anyone, page: Page = 1, group: str | None = None) -> LobbyPage:
    return await draw(club, page, group) if await is_open_to(club, caller, group) else CLOSED


@router.get("/lobby/boards")
async def show_lobby_boards(
    club: TheClub, caller: Anyone, table: Annotated[list[LookedUp], Query(max_length=8)]
) -> LobbyBoards:
    return LobbyBoards(await boards(club, table) if await is_open_to(club, caller, None) else [])


@router.websocket("/lobby/socket")
async def lobby_socket(socket: WebSocket, club: TheClub, lists: bool = True, group: str | None = None) -> None:
    async with sockets.accepted(socket):
        caller = await caller_of(socket)
        async with feed.attended(club, caller.as_viewer()):
            with sockets.sending(socket, feed.follow(club, caller, socket.send_text, lists, group)):
                while await sockets.receive(socket) is not None:
                    await socket.send_json({"type": "pong"})


@router.post("/news/{subject_id}/heard", status_code=204)
async def hear_news(subject_id: str, club: TheClub, caller: Anyone) -> None:
    await news.hear(club, caller.as_player(*CHALLENGING), subject_id)


@router.post("/challenges", status_code=201)
async def make_challenge(body: NewChallenge, club: TheClub, caller: Anyone) -> ChallengeView:
    player = caller.as_player(*CHALLENGING)
    opponent = None if body.opponent is None else await challenges.opponent_called(club, body.opponent)
    made = await challenges.make(
        club, player, body.terms, opponent, body.seat, body.rating_range, people_only=body.people_only
    )
    return challenge_view(made)


@router.get("/challenges")
async def list_challenges(club: TheClub, caller: Anyone) -> Challenges:
    return Challenges([challenge_view(each) for each in await challenges.of_player(club, caller.as_player(*SCOPES))])


@router.get("/challenges/{challenge_id}")
async def show_challenge(challenge_id: str, club: TheClub, viewer: Viewer) -> ChallengeView:
    return challenge_view(await challenges.show(club, challenge_id, viewer))


@router.post("/challenges/{challenge_id}/accept")
async def accept_challenge(challenge_id: str, club: TheClub, caller: Anyone) -> Snapshot:
    player = caller.as_player(*CHALLENGING)
    await challenges.accept(club, challenge_id, player)
    return club.host.snapshot(await club.host.table(challenge_id), player)


@router.post("/challenges/{challenge_id}/decline")
async def decline_challenge(
    challenge_id: str, club: TheClub, caller: Anyone, body: Declining | None = None
) -> ChallengeView:
    reason = (body or Declining()).reason
    return challenge_view(await challenges.decline(club, challenge_id, caller.as_player(*CHALLENGING), reason))


@router.post("/challenges/{challenge_id}/cancel")
async def cancel_challenge(challenge_id: str, club: TheClub, caller: Anyone) -> ChallengeView:
    return challenge_view(await challenges.cancel(club, challenge_id, caller.as_player(*CHALLENGING)))
