"""One viewer's account of the lobby: the page that everyone sees, and their own challenges and tables."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from time import monotonic

from pydantic_core import to_json

from kibitz.club import topics
from kibitz.club.club import Club
from kibitz.club.live import table_index
from kibitz.club.live.presence import Visit
from kibitz.club.lobby import challenges
from kibitz.club.lobby.page import challenge_view
from kibitz.club.members import access
from kibitz.club.members.access import Caller
from kibitz.storage.bus import GAP
from kibitz.storage.database import Unavailable
from kibitz.tables.terms import Player

_LOOK_EVERY_S = 3


@asynccontextmanager
async def attended(club: Club, player: Player | None) -> AsyncIterator[None]:
    """The player is in the lobby for this long. On leaving it they can no longer start a game at once."""
    if player is None:
        yield
        return
    try:
        with club.host.presence.visiting(Visit(topics.LOBBY, player)):
            club.bus.publish(topics.LOBBY)
            yield
    finally:
        club.bus.publish(topics.LOBBY)
        if not club.host.presence.is_at(topics.LOBBY, player):
            with suppress(Unavailable):  # they lapse anyway
                await challenges.cancel_immediate(club, player)


async def follow(club: Club, caller: Caller, send: Callable[[str], Awaitable[None]]) -> None:
    """Sends each part whenever it differs from what was last sent, until a refusal ends it."""
    player = caller.as_viewer()
    sent: dict[str, str] = {}

    async def send_if_new(part: str, json: str) -> None:
        if sent.get(part) != json:
            sent[part] = json
            await send(json)

    own_topics = [topics.news(player.id), topics.turn(player.id)] if player else []
    with club.bus.subscribe(topics.LOBBY_PAGE, *own_topics, *caller.topics) as inbox:
        page, look_at_s = await club.lobby.first_page_json(), 0.0
        while True:
            if is_due := monotonic() >= look_at_s:
                caller, look_at_s = await access.identify_again(club.database, caller), monotonic() + _LOOK_EVERY_S
            await send_if_new("lobby", page)
            if is_due and player:
                await send_if_new("mine", await _mine_json(club, player))
            for message in await inbox.collect(_LOOK_EVERY_S):
                if message == GAP:
                    look_at_s = 0
                else:
                    page = message.text


async def _mine_json(club: Club, player: Player) -> str:
    mine = await challenges.of_player(club, player)
    await challenges.keep_open(club, [each for each in mine if each.challenger.id == player.id])
    table_ids, _ = await club.database.read(table_index.of_player, player.id, 1, playing_only=True)
    tables = await club.lobby.summaries(table_ids)
    return to_json({"type": "mine", "challenges": [challenge_view(each) for each in mine], "tables": tables}).decode()
