"""Which players have a socket open at which table, and when the others left. A restart forgets both."""

from collections import Counter
from dataclasses import dataclass, field

from cachetools import LRUCache

from kibitz.tables.referee import Away
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

_REMEMBERED_TABLES = 20_000


@dataclass(slots=True)
class _Room:
    sockets: Counter[str] = field(default_factory=Counter)
    left_at_ms: dict[str, int] = field(default_factory=dict)


class Presence:
    """Only someone who was seen to leave is away: a bot that plays over plain HTTP never is."""

    def __init__(self) -> None:
        self._rooms: LRUCache[str, _Room] = LRUCache(_REMEMBERED_TABLES)

    def arrive(self, table: Table, player: Player, now_ms: int) -> None:
        room = self._rooms.setdefault(table.id, _Room())
        room.left_at_ms.pop(player.id, None)
        if not room.sockets[player.id] and table.seat_of(player) in table.game.active_seats:
            # When a network fails for everyone, the first one back must not win by it.
            room.left_at_ms = dict.fromkeys(room.left_at_ms, now_ms)
        room.sockets[player.id] += 1

    def leave(self, table_id: str, player: Player, now_ms: int) -> None:
        room = self._rooms.setdefault(table_id, _Room())
        room.sockets -= Counter([player.id])
        if not room.sockets[player.id]:
            room.left_at_ms[player.id] = now_ms

    def hear_from(self, table_id: str, player: Player, now_ms: int) -> None:
        room = self._rooms.get(table_id)
        if room and player.id in room.left_at_ms:
            room.left_at_ms[player.id] = now_ms

    def present(self, table: Table) -> list[bool]:
        room = self._rooms.get(table.id)
        return [bool(player and (player.is_computer or (room and room.sockets[player.id]))) for player in table.seats]

    def away_ms(self, table: Table, now_ms: int) -> Away:
        room = self._rooms.get(table.id)
        if not room or not room.left_at_ms:
            return {}
        # No countdown shows before the clocks run, so none may have been spent by then.
        return {
            seat: now_ms - max(room.left_at_ms[player.id], table.under_way_since_ms)
            for seat, player in enumerate(table.seats)
            if player and player.id in room.left_at_ms
        }
