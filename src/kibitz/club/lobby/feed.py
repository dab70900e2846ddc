"""Gives one viewer an account of the lobby: the page that everyone sees, and their own challenges and tables."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from itertools import islice
from typing import Literal

from pydantic_core import to_json
from sqlalchemy import Connection
from typing_extensions import TypedDict

from kibitz.club.core import Core
from kibitz.club.live import topics
from kibitz.club.live.presence import Visit
from kibitz.club.live.snapshots import Summary
from kibitz.club.lobby import challenges, led_boards, matching, news, page, queries, rungs
from kibitz.club.lobby.news import Unheard
from kibitz.club.lobby.page import challenge_view
from kibitz.club.lobby.queries import Challenge
from kibitz.club.members import lesson_mode
from kibitz.club.members.access import Caller
from kibitz.club.members.lesson_mode import Lesson
from kibitz.club.members.watching import watching
from kibitz.storage.bus import GAP, Message
from kibitz.storage.database import Unavailable
from kibitz.storage.paging import PAGE_SIZE
from kibitz.tables.clocks import DaysPerMove
from kibitz.tables.terms import Player

_LOOK_EVERY_S = 3
_LOOK_WITHOUT_LISTS_EVERY_S = 10  # everyone at a board follows this way


class Mine(TypedDict):
    type: Literal["mine"]
    challenges: list[page.ChallengeView]
    tables: list[Summary]
    unfinished: int
    awaiting_move: int
    news: news.News
    rung_challenges: list[rungs.RungChallengeNews]
    lesson: Lesson | None
    shared_boards: list[led_boards.LedBoard]


@asynccontextmanager
async def attended(club: Core, player: Player | None) -> AsyncIterator[None]:
    """The player is in the lobby for this long. Their challenges outlast it a little, in case they come back."""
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
                made = await club.database.look_up(matching.open_by, player, club.timekeeper.unix_ms())
                await challenges.set_aside(club, made)


async def follow(
    club: Core, caller: Caller, send: Callable[[str], Awaitable[None]], lists: bool = True, group_id: str | None = None
) -> None:
    """Sends each part whenever it differs from what was last sent, until a refusal ends it."""
    player = caller.as_viewer()
    sent: dict[str, str] = {}
    is_open = True

    async def send_if_new(part: str, json: str) -> None:
        if sent.get(part) != json:
            sent[part] = json
            await send(json)

    async def look(now: Caller, messages: list[Message]) -> None:
        nonlocal is_open
        await club.turnstile.wait()  # a round or a new drawing wakes hundreds of these
        if lists and GAP in messages:
            is_open = await page.is_open_to(club, now, group_id)
        if not is_open:
            await send_if_new("lobby", page.as_message(page.CLOSED))
        elif drawings := [message.text for message in messages if message != GAP]:
            await send_if_new("lobby", drawings[-1])
        elif lists and not sent:
            await send_if_new("lobby", page.as_message(await page.draw(club, 1, group_id)))
        if player and GAP in messages:
            await send_if_new("mine", to_json(await _mine(club, player)).decode())

    followed = [topics.news(player.id)] if player else []
    if lists:
        followed += [page.drawings(group_id), *([topics.turn(player.id)] if player else [])]
    with watching(club, caller, look, *followed) as watch:
        await watch.follow(every_s=_LOOK_EVERY_S if lists else _LOOK_WITHOUT_LISTS_EVERY_S)


async def _mine(club: Core, player: Player) -> Mine:
    def read(connection: Connection, unix_ms: int) -> tuple[list[Challenge], dict[str, bool], Unheard, Lesson | None]:
        return (
            queries.of_player(connection, player.id, unix_ms),
            queries.unfinished_tables(connection, player.id),
            news.unheard(connection, player, unix_ms),
            lesson_mode.lesson_of(connection, player, unix_ms),
        )

    mine, unfinished, unheard, lesson = await club.database.look_up(read, club.timekeeper.unix_ms())
    tables = await club.host.summaries(islice(unfinished, PAGE_SIZE))

    made = [each for each in mine if each.challenger.id == player.id]
    is_busy = player.kind != "bot" and any(_is_on_the_clock(club, player, table) for table in tables)
    await challenges.set_aside(club, [each for each in made if is_busy and not each.opponent])
    await challenges.keep_open(club, [each for each in made if not is_busy or each.opponent])
    return {
        "type": "mine",
        "challenges": [challenge_view(each) for each in mine],
        "tables": tables,
        "unfinished": len(unfinished),
        "awaiting_move": sum(unfinished.values()),
        "news": await news.told(club, player, unheard),
        "rung_challenges": unheard.rungs,
        "lesson": lesson,
        "shared_boards": unheard.boards,
    }


def _is_on_the_clock(club: Core, player: Player, table: Summary) -> bool:
    """Then whoever was paired with them would wait in vain."""
    is_timed = table["clock"] is not None and not isinstance(table["clock"], DaysPerMove)
    return is_timed and table["status"] == "playing" and club.host.presence.is_at(table["id"], player)
