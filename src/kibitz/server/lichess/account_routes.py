"""Routes about the caller and other accounts."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from pydantic import Field
from pydantic_core import to_json

from kibitz.club.club import Club
from kibitz.club.members import access, accounts, players
from kibitz.club.members.players import Member
from kibitz.club.members.tokens import Credential
from kibitz.server.callers import TheClub
from kibitz.server.lichess import games, words
from kibitz.server.lichess.callers import Account, Holding, Site, Viewing
from kibitz.server.lichess.event_stream import stream_events
from kibitz.server.lichess.fields import Fields, Text, listed
from kibitz.server.lichess.game_views import game_info
from kibitz.server.lichess.streams import NDJSON, Stream
from kibitz.server.lichess.user_views import status_view, user_view
from kibitz.server.lichess.words import OK, Json

router = APIRouter(prefix="/api")


class Count(Fields):
    nb: Annotated[int, Field(ge=1)] | None = None

    def within(self, default: int, most: int) -> int:
        return min(self.nb or default, most)


TheCount = Annotated[Count, Depends(Count.sent)]


@router.post("/token/test")
async def test_tokens(club: TheClub, text: Text) -> dict[str, Json | None]:
    """Like signing in, it is open even in a private club: it tells only a token's holder whose it is."""
    callers = await access.identify_each(club.database, listed(text, 1000))
    return {str(caller.token): _token_view(caller.credential) for caller in callers}


@router.get("/stream/event")
async def stream(club: TheClub, site: Site, caller: Holding) -> Stream:
    caller.as_account("challenge:read", "bot:play", "board:play")
    return Stream(partial(stream_events, club, site, caller))


@router.get("/account")
async def show_account(club: TheClub, site: Site, player: Account) -> Json:
    return await user_view(club, site, await accounts.named(club, player.name), player)


@router.get("/account/playing")
async def list_playing(club: TheClub, player: Account, count: TheCount) -> Json:
    ongoing = await games.ongoing(club, player)
    return {
        "nbMyTurn": sum(table.game.turn == table.seat_of(player) for table in ongoing),
        "nowPlaying": [await game_info(club, table, player) for table in ongoing[: count.within(9, 50)]],
    }


@router.post("/bot/account/upgrade")
async def upgrade(club: TheClub, caller: Holding) -> Json:
    await accounts.become_bot(club, caller.as_account("bot:play").id)
    return OK


@router.get("/user/{name}")
async def show_user(name: str, club: TheClub, site: Site, caller: Viewing) -> Json:
    return await user_view(club, site, await accounts.named(club, name), caller.as_viewer())


@router.post("/users")
async def show_users(club: TheClub, site: Site, caller: Viewing, text: Text) -> list[Json]:
    return [
        await user_view(club, site, member, caller.as_viewer()) for member in await _members(club, listed(text, 300))
    ]


@router.get("/users/status")
async def show_statuses(club: TheClub, _: Viewing, ids: str = "", withGameIds: bool = False) -> list[Json]:
    return [await status_view(club, member.player, withGameIds) for member in await _members(club, listed(ids, 100))]


@router.get("/bot/online")
async def list_online_bots(club: TheClub, site: Site, caller: Viewing, count: TheCount) -> Response:
    online = [player for player in club.host.presence.online() if player.kind == "bot"]
    names = sorted(bot.name for bot in (await club.database.read(players.as_now_named, online)).values())
    bots = [
        await user_view(club, site, member, caller.as_viewer())
        for member in await _members(club, names[: count.within(100, 512)])
    ]
    return Response(b"".join(to_json(bot) + b"\n" for bot in bots), media_type=NDJSON)


def _token_view(credential: Credential | None) -> Json | None:
    if credential is None or not credential.player.has_account:
        return None
    return {"userId": words.user_id(credential.player), "scopes": ",".join(credential.scopes), "expires": None}


async def _members(club: Club, names: list[str]) -> list[Member]:
    """Those that exist, in order."""
    return await club.database.read(lambda db: [member for name in names if (member := players.by_name(db, name))])
