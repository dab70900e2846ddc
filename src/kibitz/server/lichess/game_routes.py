"""Routes for playing, the same under /api/board/game and /api/bot/game, and the one under /api/round."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Path
from pydantic import AfterValidator

from kibitz.club.chat import talk
from kibitz.club.club import Club
from kibitz.club.members import names
from kibitz.club.refusals import Forbidden, RateLimited
from kibitz.server.callers import TheClub
from kibitz.server.lichess import games, moves
from kibitz.server.lichess.callers import Challenger, Playing
from kibitz.server.lichess.fields import Fields
from kibitz.server.lichess.game_stream import chat_after, stream_game
from kibitz.server.lichess.streams import Stream
from kibitz.server.lichess.words import OK, Json
from kibitz.tables import referee
from kibitz.tables.actions import GiveTime, Request
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

router = APIRouter()
round_router = APIRouter(prefix="/api/round")


class Moving(Fields):
    offeringDraw: bool = False


def _on_one_line(text: str) -> str:
    """A bot's greeting comes from a YAML file, where it may have line breaks."""
    return names.chat_line(" ".join(text.split()))


class Saying(Fields):
    room: Literal["player", "spectator"] = "player"
    text: Annotated[str, AfterValidator(_on_one_line)]


@router.post("/{game_id}/move/{uci}")
async def move(
    game_id: str, uci: str, club: TheClub, caller: Playing, fields: Annotated[Moving, Depends(Moving.sent)]
) -> Json:
    table, _ = await games.seated(club, game_id, caller.as_player())
    await moves.play(club, table, caller.as_player(), uci, fields.offeringDraw)
    return OK


@router.get("/stream/{game_id}")
async def stream(game_id: str, club: TheClub, caller: Playing) -> Stream:
    table, _ = await games.seated(club, game_id, caller.as_player())
    return Stream(partial(stream_game, club, caller, table.id))


@router.post("/{game_id}/abort")
async def abort(game_id: str, club: TheClub, caller: Playing) -> Json:
    return await _act(club, game_id, caller.as_player(), Request("abort"))


@router.post("/{game_id}/resign")
async def resign(game_id: str, club: TheClub, caller: Playing) -> Json:
    table, seat = await games.seated(club, game_id, caller.as_player())
    await club.host.act(table.id, caller.as_player(), Request("abort" if _may(table, seat, "abort") else "resign"))
    return OK


@router.post("/{game_id}/draw/{yes}")
async def draw(game_id: str, yes: bool, club: TheClub, caller: Playing) -> Json:
    """These clients have no other way to claim a repetition or fifty moves."""
    table, seat = await games.seated(club, game_id, caller.as_player())
    asked = Request("claim_draw" if _may(table, seat, "claim_draw") else "offer_draw")
    return await _negotiate(club, game_id, caller.as_player(), asked if yes else Request("decline_draw"))


@router.post("/{game_id}/takeback/{yes}")
async def takeback(game_id: str, yes: bool, club: TheClub, caller: Playing) -> Json:
    return await _negotiate(club, game_id, caller.as_player(), Request("offer_takeback" if yes else "decline_takeback"))


@router.post("/{game_id}/claim-victory")
async def claim_victory(game_id: str, club: TheClub, caller: Playing) -> Json:
    return await _act(club, game_id, caller.as_player(), Request("claim_abandoned"))


@router.post("/{game_id}/claim-draw")
async def claim_draw(game_id: str, club: TheClub, caller: Playing) -> Json:
    return await _act(club, game_id, caller.as_player(), Request("claim_abandoned", as_draw=True))


@router.post("/{game_id}/chat")
async def say(game_id: str, club: TheClub, caller: Playing, fields: Annotated[Saying, Depends(Saying.sent)]) -> Json:
    table, _ = await games.seated(club, game_id, player := caller.as_player())
    try:
        await talk.say(club, caller, table.id, fields.text, "players" if fields.room == "player" else "spectators")
    except (Forbidden, RateLimited) as refusal:
        if player.kind == "bot":  # lichess-bot greets before its first move, and does not move if that is refused
            return {**OK, "dropped": str(refusal)}
        raise NotAllowed.because(refusal) from None
    return OK


@router.get("/{game_id}/chat")
async def read_chat(game_id: str, club: TheClub, caller: Playing) -> list[Json]:
    table, _ = await games.seated(club, game_id, caller.as_player())
    lines = await chat_after(club, caller, table.id, 0)
    return [{"user": line.player.name, "text": line.text} for line in lines if line.room == "players"]


@round_router.post("/{game_id}/add-time/{seconds}")
async def add_time(game_id: str, seconds: Annotated[int, Path(ge=1)], club: TheClub, player: Challenger) -> Json:
    """Each call is another gift, as it is on Lichess."""
    table, seat = await games.seated(club, game_id, player)
    await club.host.act(table.id, player, GiveTime(table.given_s[seat] + seconds))
    return OK


def _may(table: Table, seat: int, action: str) -> bool:
    return action in referee.allowed(table, seat, {})


async def _negotiate(club: Club, game_id: str, player: Player, request: Request) -> Json:
    """What is already so, such as an offer that was sent twice, is no refusal."""
    try:
        await _act(club, game_id, player, request)
    except NotAllowed as refusal:
        is_already_so = refusal.key == ("not_offered" if request.type.startswith("decline") else "offer_stands")
        if not is_already_so:
            raise
    return OK


async def _act(club: Club, game_id: str, player: Player, request: Request) -> Json:
    table, _ = await games.seated(club, game_id, player)
    await club.host.act(table.id, player, request)
    return OK
