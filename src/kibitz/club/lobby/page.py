"""Draws what everyone sees in the lobby. docs/club-api.md describes each field."""

from functools import partial

from pydantic_core import to_json
from typing_extensions import TypedDict

from kibitz.club.core import Core
from kibitz.club.hooks import Chore
from kibitz.club.live import table_index, topics
from kibitz.club.live.snapshots import Summary
from kibitz.club.lobby import queries
from kibitz.club.lobby.queries import Challenge, DeclineReason
from kibitz.storage.bus import ASIDE, Message
from kibitz.storage.paging import PAGE_SIZE
from kibitz.tables.clocks import Clock
from kibitz.tables.terms import Options, Player

CHANGES = "the lobby"  # a topic: a seek or a visitor has come or gone
DRAWINGS = "the lobby's page"  # a topic: the first page, as this node last drew it

_REDRAW_WITHIN_S = 1  # arrivals and lapsed seeks send no message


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


def register(club: Core) -> None:
    club.hooks.chores.append(Chore(partial(_redraw, club), 0.2))


async def draw(club: Core, page: int) -> LobbyPage:
    start, end = (page - 1) * PAGE_SIZE, page * PAGE_SIZE
    seeks = await club.database.read(queries.seeks, club.timekeeper.unix_ms())
    waiting, more_waiting = await club.database.read(table_index.listed, "waiting", page)
    playing, more_playing = await club.database.read(table_index.listed, "playing", page)
    here = sorted(club.host.presence.online(), key=lambda player: player.name.casefold())
    more = {"here": len(here) > end, "seeks": len(seeks) > end, "waiting": more_waiting, "playing": more_playing}
    open_tables, ids_here = await club.host.summaries(waiting), {player.id for player in here}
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


async def first_page_json(club: Core) -> str:
    return to_json({"type": "lobby", **await draw(club, 1)}).decode()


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
    """Deliver the first page, drawn once for all who watch on this node, and return when it may have changed."""
    with club.bus.subscribe(CHANGES, topics.SEATING) as changes:
        if club.bus.is_followed(DRAWINGS):
            club.bus.deliver(DRAWINGS, Message(ASIDE, await first_page_json(club)))
        await changes.wait(_REDRAW_WITHIN_S)
