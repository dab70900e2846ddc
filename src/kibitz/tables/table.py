"""A table as its log leaves it. It judges nothing, so an old log rebuilds the same under any later rules."""

from collections.abc import Iterable
from typing import Literal, Self, assert_never

from kibitz.games import Outcome, Reason, new_game
from kibitz.tables.events import Declined, Ended, Entry, Event, Joined, Moved, Offered, Opened, Withdrew
from kibitz.tables.terms import Player

Status = Literal["waiting", "playing", "over"]

_MINUTE_MS = 60_000
INVITATION_MS = 24 * 60 * _MINUTE_MS
FIRST_MOVE_MS = 10 * _MINUTE_MS
UNTIMED_MOVE_MS = 7 * 24 * 60 * _MINUTE_MS


class Table:
    def __init__(self, id: str, opened: Opened) -> None:
        self.id = id
        self.terms = opened.terms
        self.opened_unix_ms = opened.unix_ms
        self.game = new_game(self.terms.game, **self.terms.options)
        self.seats: list[Player | None] = [None] * self.game.seats
        self.seq = 0
        self.outcome: Outcome | None = None
        self.offers: list[Offered] = []
        self.withdrawn: dict[int, Reason] = {}
        self.moves_made = [0] * self.game.seats
        self.draw_offered_on_move: dict[int, int] = {}
        self.changes: list[Moved] = []  # of position, indexed by the version each was made at
        self._waiting_since_ms = 0
        self._banks_ms = [self.terms.clock.initial_ms if self.terms.clock else 0] * self.game.seats

    @classmethod
    def rebuild(cls, id: str, log: list[Entry]) -> Self:
        opened = log[0].events[0]
        assert isinstance(opened, Opened)
        table = cls(id, opened)
        for entry in log:
            table.apply(entry.events, entry.at_ms)
        return table

    @property
    def version(self) -> int:
        return len(self.changes)

    @property
    def status(self) -> Status:
        if self.outcome:
            return "over"
        return "playing" if all(self.seats) else "waiting"

    @property
    def under_way(self) -> bool:
        """Whether every seat still playing has moved. Clocks run from then, and the game can no longer be aborted."""
        return all(made or seat in self.withdrawn for seat, made in enumerate(self.moves_made))

    @property
    def running(self) -> int | None:
        """The seat whose clock is running."""
        return self.game.turn if self.terms.clock and not self.outcome and self.under_way else None

    @property
    def deadline_ms(self) -> int | None:
        """When the table stops waiting. Every unfinished table has one."""
        if self.outcome:
            return None
        if self.status == "waiting":
            patience_ms = INVITATION_MS
        elif not self.under_way:
            patience_ms = FIRST_MOVE_MS
        else:
            patience_ms = self._banks_ms[self.game.turn] if self.terms.clock else UNTIMED_MOVE_MS
        return self._waiting_since_ms + patience_ms

    def seat_of(self, player: Player | None) -> int | None:
        for seat, sitter in enumerate(self.seats):
            if sitter and player and sitter.id == player.id:
                return seat
        return None

    def remaining_ms(self, seat: int, now_ms: int) -> int:
        # After a crash time resumes from the last heartbeat, which may be a moment before the turn began.
        spent_ms = max(0, now_ms - self._waiting_since_ms) if seat == self.running else 0
        return max(0, self._banks_ms[seat] - spent_ms)

    def apply(self, events: Iterable[Event], at_ms: int) -> None:
        for event in events:
            self._apply(event, at_ms)
            self.seq += 1

    def _apply(self, event: Event, at_ms: int) -> None:
        match event:
            case Moved(seat, move, _, clock_ms):
                self.game.replay(move)
                self.changes.append(event)
                self.moves_made[seat] += 1
                self._banks_ms[seat] = clock_ms or 0
                self._waiting_since_ms = at_ms
                if Offered(seat, "draw") not in self.offers:
                    self.offers = []
            case Opened():
                self._waiting_since_ms = at_ms
            case Joined(seat, player):
                self.seats[seat] = player
                self._waiting_since_ms = at_ms
            case Offered(seat):
                self.offers.append(event)
                self.draw_offered_on_move[seat] = self.moves_made[seat]
            case Declined():
                self.offers = []
            case Withdrew(seat, reason):
                self._settle_clock(at_ms)
                self.offers = []
                self.withdrawn[seat] = reason
                if len(self.game.active_seats) > 2:  # otherwise an Ended follows, with the result
                    self.game.withdraw(seat, reason)
            case Ended(winner, reason):
                self._settle_clock(at_ms)
                self.offers = []
                self.outcome = Outcome(winner, reason)
            case _:
                assert_never(event)

    def _settle_clock(self, at_ms: int) -> None:
        turn = self.game.turn
        self._banks_ms[turn] = self.remaining_ms(turn, at_ms)
        self._waiting_since_ms = at_ms
