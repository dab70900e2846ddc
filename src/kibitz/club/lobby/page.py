"""What everyone sees in the lobby. docs/club-api.md describes each field."""

from collections.abc import Iterable

from pydantic_core import to_json
from typing_extensions import TypedDict

from kibitz.club import topics
from kibitz.club.live import table_index
from kibitz.club.live.host import Host
from kibitz.club.live.timekeeper import Timekeeper
from kibitz.club.lobby import queries
from kibitz.club.lobby.queries import Challenge, DeclineReason
from kibitz.storage.bus import ASIDE, Bus, Message
from kibitz.storage.database import Database
from kibitz.storage.paging import PAGE_SIZE
from kibitz.tables.clocks import Clock
from kibitz.tables.table import Status
from kibitz.tables.terms import Options, Player

_REDRAW_WITHIN_S = 1  # arrivals and lapsed seeks send no message


class Summary(TypedDict):
    id: str
    game: str
    options: Options
    clock: Clock | None
    rated: bool
    pass_and_play: bool
    status: Status
    seats: list[Player | None]
    turn: int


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
    status: queries.Status
    reason: DeclineReason | None


class LobbyPage(TypedDict):
    here: list[Player]
    seeks: list[ChallengeView]
    waiting: list[Summary]
    playing: list[Summary]
    more: list[str]


class Lobby:
    """Draws the first page once for all who are watching on this node, however many they are."""

    def __init__(self, database: Database, bus: Bus, host: Host, timekeeper: Timekeeper) -> None:
        self._database = database
        self._bus = bus
        self._host = host
        self._timekeeper = timekeeper

    async def page(self, page: int) -> LobbyPage:
        start, end = (page - 1) * PAGE_SIZE, page * PAGE_SIZE
        seeks, more_seeks = await self._database.read(queries.page_of_seeks, self._timekeeper.unix_ms(), page)
        waiting, more_waiting = await self._database.read(table_index.listed, "waiting", page)
        playing, more_playing = await self._database.read(table_index.listed, "playing", page)
        here = sorted(self._host.presence.online(), key=lambda player: player.name.casefold())
        more = {"here": len(here) > end, "seeks": more_seeks, "waiting": more_waiting, "playing": more_playing}
        return {
            "here": here[start:end],
            "seeks": [challenge_view(seek) for seek in seeks],
            "waiting": await self.summaries(waiting),
            "playing": await self.summaries(playing),
            "more": [name for name, has_more in more.items() if has_more],
        }

    async def first_page_json(self) -> str:
        return to_json({"type": "lobby", **await self.page(1)}).decode()

    async def redraw(self) -> None:
        """Deliver the page, and return when it may have changed."""
        with self._bus.subscribe(topics.LOBBY) as changes:
            if self._bus.is_followed(topics.LOBBY_PAGE):
                self._bus.deliver(topics.LOBBY_PAGE, Message(ASIDE, await self.first_page_json()))
            await changes.collect(_REDRAW_WITHIN_S)

    async def summaries(self, table_ids: Iterable[str]) -> list[Summary]:
        return [await self._summary(table_id) for table_id in table_ids]

    async def _summary(self, table_id: str) -> Summary:
        table = await self._host.table(table_id)
        return {
            "id": table.id,
            "game": table.terms.game,
            "options": table.terms.options,
            "clock": table.terms.clock,
            "rated": table.terms.rated,
            "pass_and_play": table.terms.pass_and_play,
            "status": table.status,
            "seats": table.seats.copy(),
            "turn": table.game.turn,
        }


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
        "status": challenge.status,
        "reason": challenge.reason,
    }
