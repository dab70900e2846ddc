"""Puts committed entries on the bus: each table's events, and word to whoever else they concern."""

from collections.abc import Sequence
from dataclasses import dataclass

from kibitz.club.live import snapshots, topics
from kibitz.club.live.presence import Presence
from kibitz.club.live.recording import Recording
from kibitz.club.live.snapshots import Circumstances
from kibitz.club.live.timekeeper import Timekeeper
from kibitz.storage.bus import ASIDE, Bus, Message
from kibitz.tables import computer_seats
from kibitz.tables.table import Table


@dataclass(frozen=True, slots=True)
class Announcer:
    bus: Bus
    timekeeper: Timekeeper
    presence: Presence

    def announce(self, stored: Sequence[Recording]) -> None:
        """Each step is taken for all before the next, since short loops run much faster than a long one."""
        bus = self.bus
        followed = [each for each in stored if bus.relay or bus.is_followed(each.table.id)]
        tables = [each.table for each in followed]
        states = list(map(snapshots.state, tables, self.circumstances(tables)))
        messages = list(map(snapshots.messages, [each.entry for each in followed], states))
        for table, its_messages in zip(tables, messages, strict=True):
            for message in its_messages:
                bus.publish(table.id, message)
        for each in stored:
            self._tell_others(each)

    def circumstances(self, tables: list[Table]) -> list[Circumstances]:
        now_ms, paused_ms, presence = self.timekeeper.now_ms(), self.timekeeper.paused_ms(), self.presence
        return [Circumstances(now_ms, paused_ms, presence.present(t), presence.away_ms(t, now_ms)) for t in tables]

    def _tell_others(self, stored: Recording) -> None:
        table, bus = stored.table, self.bus
        if stored.addition.changes_seating:
            bus.publish(topics.SEATING)
            for player in filter(None, table.seats):
                bus.publish(topics.news(player.id))
        elif mover := table.seats[table.game.turn]:
            bus.publish(topics.turn(mover.id))
        if computer_seats.is_awaited(table):
            bus.deliver(topics.COMPUTER, Message(ASIDE, table.id))
