"""Tracks which players have a connection open, where, and when the others left. A restart forgets it all."""

from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Self, TypeVar

from kibitz.club.live import topics
from kibitz.storage.bus import ASIDE, Bus, Message
from kibitz.tables.referee import Away
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

K = TypeVar("K", bound=Hashable)

SOMEONE_CAME_OR_WENT = Message(ASIDE, "")

_REMEMBERED_TABLES = 20_000


class Visit(NamedTuple):
    place: str  # a table's id, or any topic
    player: Player
    is_playing: bool = False

    @classmethod
    def to(cls, table: Table, player: Player) -> Self:
        seat = table.seat_of(player)
        if seat is None:
            return cls(table.id, player, table.status == "waiting")
        return cls(table.id, player, seat in table.game.active_seats or table.status == "over")  # a rematch is for all


class Act(NamedTuple):
    """A sign of life from a player who has left a table: they may play on over plain HTTP."""

    table_id: str
    player_id: str


class Presence:
    """Only someone who was seen to leave is away: a bot that plays over plain HTTP never is."""

    def __init__(self, now_ms: Callable[[], int], bus: Bus) -> None:
        self._now_ms = now_ms
        self._bus = bus
        self._connections: Counter[tuple[str, str]] = Counter()
        self._online: Counter[str] = Counter()
        self._players: dict[str, Player] = {}  # those online, as each last arrived
        self._left_at_ms: OrderedDict[str, dict[str, int]] = OrderedDict()  # the last to be asked about last
        self.relay: Callable[[Visit, int], None] | None = None  # tells other nodes of each arrival, 1, and leaving, -1
        self.relay_act: Callable[[Act], None] | None = None

    @contextmanager
    def visiting(self, visit: Visit) -> Iterator[None]:
        self._count_own(visit, 1)
        try:
            yield
        finally:
            self._count_own(visit, -1)

    def count(self, visit: Visit, change: int) -> None:
        """That many connections have opened, or closed, on some node."""
        place, player_id = key = visit.place, visit.player.id
        was_present = key in self._connections
        tally(self._connections, key, change)
        tally(self._online, player_id, change)
        if player_id not in self._online:
            self._players.pop(player_id, None)
        elif change > 0:
            self._players[player_id] = visit.player
        if not was_present and (left := self._left_at_ms.get(place)):
            left.pop(player_id, None)
            if visit.is_playing:  # when a network fails for everyone, the first one back must not win by it
                left.update(dict.fromkeys(left, self._now_ms()))
        elif key not in self._connections and visit.is_playing:
            self._left_at_ms.setdefault(place, {})[player_id] = self._now_ms()
            if len(self._left_at_ms) > _REMEMBERED_TABLES:
                self._left_at_ms.popitem(last=False)
        if visit.is_playing and was_present != (key in self._connections):
            self._bus.deliver(topics.presence(place), SOMEONE_CAME_OR_WENT)

    def forget_departures(self) -> None:
        """For when someone may have come back unseen."""
        self._left_at_ms.clear()

    def hear_from(self, table_id: str, player: Player) -> None:
        if player.id in self._left_at_ms.get(table_id, ()):
            self.note(act := Act(table_id, player.id))
            if self.relay_act:
                self.relay_act(act)

    def note(self, act: Act) -> None:
        """It came through some node, and starts the wait for that player again."""
        if act.player_id in (left := self._left_at_ms.get(act.table_id, {})):
            left[act.player_id] = self._now_ms()

    def online(self) -> list[Player]:
        return list(self._players.values())

    def is_online(self, player: Player) -> bool:
        return player.id in self._online

    def is_at(self, place: str, player: Player) -> bool:
        return (place, player.id) in self._connections

    def present(self, table: Table) -> list[bool]:
        here, place = self._connections, table.id
        return [player is not None and ((place, player.id) in here or player.is_computer) for player in table.seats]

    def away_ms(self, table: Table, now_ms: int) -> Away:
        left = self._left_at_ms.get(table.id)
        if not left:
            return {}
        self._left_at_ms.move_to_end(table.id)
        # No countdown shows before the clocks run, so none may have been spent by then.
        return {
            seat: now_ms - max(left[player.id], table.under_way_since_ms)
            for seat, player in enumerate(table.seats)
            if player and player.id in left
        }

    def _count_own(self, visit: Visit, change: int) -> None:
        self.count(visit, change)
        if self.relay:
            self.relay(visit, change)


def tally(counter: Counter[K], key: K, change: int) -> None:
    """Keeps no key whose count is zero."""
    counter[key] += change
    if counter[key] <= 0:
        del counter[key]
