"""Gives one viewer an account of the lobby: the page that everyone sees, and their own challenges and tables."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Literal

from pydantic_core import to_json
from typing_extensions import TypedDict

from kibitz.club.core import Core
from kibitz.club.live import table_index, topics
from kibitz.club.live.presence import Visit
from kibitz.club.live.snapshots import Summary
from kibitz.club.lobby import challenges, page
from kibitz.club.lobby.page import challenge_view
from kibitz.club.members.access import Caller
from kibitz.club.members.watching import watching
from kibitz.storage.bus import GAP, Message
from kibitz.storage.database import Unavailable
from kibitz.tables.terms import Player

_LOOK_EVERY_S = 3


class Mine(TypedDict):
    type: Literal["mine"]
    challenges: list[page.ChallengeView]
    tables: list[Summary]


@asynccontextmanager
async def attended(club: Core, player: Player | None) -> AsyncIterator[None]:
    """The player is in the lobby for this long. On leaving it they can no longer start a game at once."""
    if player is None:
        yield
        return
    try:
        with club.host.presence.visiting(Visit(page.CHANGES, player)):
            club.bus.publish(page.CHANGES)
            yield
    finally:
        club.bus.publish(page.CHANGES)
        if not club.host.presence.is_at(page.CHANGES, player):
            with suppress(Unavailable):  # they lapse anyway
                await challenges.cancel_immediate(club, player)


async def follow(club: Core, caller: Caller, send: Callable[[str], Awaitable[None]]) -> None:
    """Sends each part whenever it differs from what was last sent, until a refusal ends it."""
    player = caller.as_viewer()
    sent: dict[str, str] = {}

    async def send_if_new(part: str, json: str) -> None:
        if sent.get(part) != json:
            sent[part] = json
            await send(json)

    async def look(_: Caller, messages: list[Message]) -> None:
        if drawings := [message.text for message in messages if message != GAP]:
            await send_if_new("lobby", drawings[-1])
        elif not sent:
            await send_if_new("lobby", await page.first_page_json(club))
        if player and GAP in messages:
            await send_if_new("mine", to_json(await _mine(club, player)).decode())

    own_topics = [topics.news(player.id), topics.turn(player.id)] if player else []
    with watching(club, caller, look, page.DRAWINGS, *own_topics) as watch:
        await watch.follow(every_s=_LOOK_EVERY_S)


async def _mine(club: Core, player: Player) -> Mine:
    mine = await challenges.of_player(club, player)
    await challenges.keep_open(club, [each for each in mine if each.challenger.id == player.id])
    table_ids, _ = await club.database.read(table_index.of_player, player.id, 1, playing_only=True)
    tables = await club.host.summaries(table_ids)
    return {"type": "mine", "challenges": [challenge_view(each) for each in mine], "tables": tables}
