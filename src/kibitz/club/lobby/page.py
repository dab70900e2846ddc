"""Draws what everyone sees in the lobby. docs/club-api.md describes each field."""

import asyncio
from contextlib import suppress
from functools import partial

from pydantic_core import to_json
from sqlalchemy import Connection
from typing_extensions import TypedDict

from kibitz.club.core import Core
from kibitz.club.hooks import Chore
from kibitz.club.live import table_index, topics
from kibitz.club.live.snapshots import SmallBoard, Summary, small_board
from kibitz.club.lobby import narrowing, queries
from kibitz.club.lobby.queries import Challenge, DeclineReason
from kibitz.club.members import lesson_mode, memberships, players
from kibitz.club.members.access import Caller
from kibitz.storage.bus import ASIDE, Message
from kibitz.storage.paging import PAGE_SIZE
from kibitz.tables.clocks import Clock
from kibitz.tables.refusals import NotFound
from kibitz.tables.terms import Options, Player

CHANGES = "the lobby"  # a topic: a seek or a visitor has come or gone

_DRAWINGS = "the lobby's page for "
_REDRAW_WITHIN_S = 1  # arrivals and lapsed seeks send no message
# The more are here, the less often it is drawn, so that it takes the same share of the server.
_REST_S_A_COPY, _REST_S_A_NAME = 0.005, 0.001


class ChallengeView(TypedDict):
    id: str
    challenger: Player
    rating: int | None
    opponent: Player | None
    game: str
    options: Options
    clock: Clock | None
    rated: bool
    takebacks: bool
    seat: int | None
    rating_range: tuple[int, int] | None
    people_only: bool
    status: queries.Status
    reason: DeclineReason | None


class LobbyPage(TypedDict):
    here: list[Player]
    seeks: list[ChallengeView]
    waiting: list[Summary]
    playing: list[Summary]
    unattended: list[str]
    more: list[str]


CLOSED: LobbyPage = {"here": [], "seeks": [], "waiting": [], "playing": [], "unattended": [], "more": []}


def register(club: Core) -> None:
    club.hooks.chores.append(Chore(partial(_redraw, club), 0.2))


def drawings(group_id: str | None) -> str:
    """A topic: the first page, for everyone or for a group, as this node last drew it."""
    return _DRAWINGS + (group_id or "")


async def is_open_to(club: Core, caller: Caller, group_id: str | None) -> bool:
    """False during a lesson that turns it off. Raises if the caller may not see the group."""

    def read(connection: Connection) -> bool:
        if group_id:
            memberships.require_visible(connection, caller.credential, group_id)
        return not lesson_mode.is_off(connection, "lobby", caller.as_viewer(), club.timekeeper.unix_ms())

    return await club.database.look_up(read)


async def draw(club: Core, page: int, group_id: str | None = None) -> LobbyPage:
    start, end = (page - 1) * PAGE_SIZE, page * PAGE_SIZE
    seeks = await club.database.read(queries.seeks, club.timekeeper.unix_ms())
    listed = partial(narrowing.listed, group_id=group_id) if group_id else table_index.listed
    waiting, more_waiting = await club.database.read(listed, "waiting", page)
    playing, more_playing = await club.database.read(listed, "playing", page)
    online = await club.database.read(players.as_now_named, club.host.presence.online())
    here = sorted(online.values(), key=lambda player: player.name.casefold())
    ids_here = {player.id for player in here}
    if group_id:
        people = await club.database.read(narrowing.people, group_id)
        here = [player for player in here if player.id in people]
        seeks = [seek for seek in seeks if seek.challenger.id in people]
    more = {"here": len(here) > end, "seeks": len(seeks) > end, "waiting": more_waiting, "playing": more_playing}
    open_tables = await club.host.summaries(waiting)
    return {
        "here": here[start:end],
        "seeks": [challenge_view(seek) for seek in seeks[start:end]],
        "waiting": open_tables,
        "playing": await club.host.summaries(playing),
        "unattended": [
            table["id"] for table in open_tables if ids_here.isdisjoint(each.id for each in table["seats"] if each)
        ],
        "more": [name for name, has_more in more.items() if has_more],
    }


async def boards(club: Core, table_ids: list[str]) -> list[SmallBoard]:
    """Those that are there to watch. They are no part of the page, which every move would then send to everyone."""
    tables = []
    for table_id in table_ids:
        with suppress(NotFound):
            tables.append(await club.host.table(table_id))
    return [small_board(table) for table in tables if table.status == "playing" and not table.terms.pass_and_play]


def as_message(page: LobbyPage) -> str:
    return to_json({"type": "lobby", **page}).decode()


def challenge_view(challenge: Challenge) -> ChallengeView:
    terms = challenge.terms
    return {
        "id": challenge.id,
        "challenger": challenge.challenger,
        "rating": challenge.rating,
        "opponent": challenge.opponent,
        "game": terms.game,
        "options": terms.options,
        "clock": terms.clock,
        "rated": terms.rated,
        "takebacks": terms.takebacks,
        "seat": challenge.seat,
        "rating_range": challenge.rating_range,
        "people_only": challenge.people_only,
        "status": challenge.status,
        "reason": challenge.reason,
    }


async def _redraw(club: Core) -> None:
    """Deliver each first page, drawn once for all who watch it on this node, and return when they may have changed."""
    with club.bus.subscribe(CHANGES, topics.SEATING) as changes:
        followed = [each for each in club.bus.topics if each.startswith(_DRAWINGS)]
        for topic in followed:
            drawn = await draw(club, 1, topic.removeprefix(_DRAWINGS))
            club.bus.deliver(topic, Message(ASIDE, as_message(drawn)))
        copies, names = (
            sum(map(club.bus.count_followers, followed)),
            len(club.host.presence.online()) if followed else 0,
        )
        await asyncio.sleep(copies * _REST_S_A_COPY + names * _REST_S_A_NAME)
        await changes.wait(_REDRAW_WITHIN_S)
