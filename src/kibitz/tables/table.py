"""A table as its log leaves it. It judges nothing, so an old log rebuilds the same under any later rules."""

from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from typing import Literal, Self, TypeVar, assert_never

from kibitz.games import Outcome, Reason, new_game
from kibitz.tables.clocks import DAY_MS, ClubClock, starting_ms
from kibitz.tables.events import (
    Declined,
    Ended,
    Entry,
    Event,
    Excused,
    GaveTime,
    Imported,
    Joined,
    Lapsed,
    Moved,
    Offered,
    OfferType,
    Opened,
    Rematched,
    TookBack,
    Withdrew,
)
from kibitz.tables.terms import Player

T = TypeVar("T")
Status = Literal["waiting", "playing", "over"]

INVITATION_MS = DAY_MS
UNTIMED_MOVE_MS = 7 * DAY_MS
MAX_FLAG_GRACE_MS = 1_500


class Table:
    """A value: nothing changes it, or its game, once it is made."""

    def __init__(self, id: str, opened: Opened) -> None:
        self.id = id
        self.opened = opened
        self.terms = opened.terms
        self.game = new_game(self.terms.game, **self.terms.options)
        seats, clock = self.game.seats, self.terms.clock
        self.seats: tuple[Player | None, ...] = (None,) * seats
        self.seq = 0
        self.last_entry = 0, 0  # its `seq` and `at_ms`
        self.outcome: Outcome | None = None
        self.rematch: str | None = None
        self.imported: Imported | None = None

        for move in self.terms.moves:
            self.game.replay(move)
        given = zip(self.game.movers, self.terms.moves, strict=True)

        self.changes: tuple[Moved | TookBack, ...] = ()  # of position, indexed by the version each was made at
        self.moves = tuple(Moved(seat, move, move, None) for seat, move in given)  # those not taken back
        self.moves_made = (0,) * seats
        self.withdrawn: Mapping[int, Reason] = {}
        self.settled_plies = len(self.moves)  # given, or played before the last withdrawal, which no takeback may undo

        self.offers: tuple[Offered, ...] = ()  # standing; the first of a type is its proposer's, and the rest agree
        self.proposals: Mapping[tuple[int, OfferType], tuple[int, ...]] = {}  # moves_made at each one not granted
        self.proposed_at_ms = 0  # the latest of them
        self.lapsed: OfferType | None = None  # if the latest did

        self.given_s = (0,) * seats
        self._gifts_ms: tuple[Mapping[int, int], ...] = ({},) * seats  # what each seat got, by the ply that it followed

        self.lag_quotas_ms = (3 * clock.lag_gain_ms if clock else 0,) * seats
        self._banks_ms = tuple(starting_ms(clock, seat) for seat in range(seats))
        self._delay_ms = 1000 * clock.delay_s if isinstance(clock, ClubClock) else 0
        self._starting_ms = self._banks_ms
        self._opened_at_ms = self._waiting_since_ms = 0
        self.under_way_since_ms = 0

        # These follow from the rest. A move reads them some thirty times, so `_settle` works them out once.
        self.status: Status = "waiting"
        self.under_way = False  # every seat still playing has moved: clocks run, and it is too late to abort
        self.running: int | None = None  # the seat whose clock is running
        self.deadline_ms: int | None = None  # when the table stops waiting; every unfinished table has one

    @classmethod
    def rebuild(cls, id: str, log: list[Entry]) -> Self:
        opened = log[0].events[0]
        assert isinstance(opened, Opened)
        table = cls(id, opened)
        for entry in log:
            table._enter(entry)
        return table

    @classmethod
    def copy_of(cls, other: "Table") -> Self:
        table = object.__new__(cls)
        table.__dict__ = other.__dict__.copy()
        table.game = copy(other.game)
        return table

    def with_imported_text(self) -> Self:
        """An imported game under the names that its record gives, which may be private to its importer."""
        assert self.imported
        table = copy(self)
        table.imported, table.seats = replace(self.imported, importer_id=None), tuple(self.imported.players)
        return table

    @property
    def version(self) -> int:
        return len(self.changes)

    @property
    def has_result(self) -> bool:
        """Whether the game is over for good, and counts. A pass-and-play game never is: it can be undone."""
        return self.outcome is not None and self.outcome.reason != Reason.ABORTED and not self.terms.pass_and_play

    @property
    def is_wooden(self) -> bool:
        """Whether members played it on a real board, so that only its result is known."""
        return self.outcome is not None and self.outcome.reason == Reason.RECORDED and not self.imported

    @property
    def is_rated(self) -> bool:
        """Whether it changes ratings, or still may. However a game ends, it does not unless every seat has played."""
        if self.terms.tournament_id and Reason.FORFEIT in self.withdrawn.values():
            return False
        return self.terms.rated and (not self.outcome or (self.has_result and (self.is_wooden or all(self.moves_made))))

    @property
    def lasted_ms(self) -> int:
        """From its opening to its latest move, or its end."""
        return max(0, self._waiting_since_ms - self._opened_at_ms)

    @property
    def score(self) -> list[float]:
        """The points of each seat's player in the series, with this game's once it is over."""
        score = self.opened.score or [0.0] * self.game.seats
        if not self.outcome or self.outcome.reason in (Reason.ABORTED, Reason.UNFINISHED):
            return score
        scorers = self.game.active_seats if self.outcome.winner is None else [self.outcome.winner]
        return [round(points + (seat in scorers) / len(scorers), 2) for seat, points in enumerate(score)]

    def seat_of(self, player: Player | None) -> int | None:
        """A player who holds every seat acts as the one to move."""
        for seat, sitter in enumerate(self.seats):
            if sitter and player and sitter.id == player.id:
                return self.game.turn if self.terms.pass_and_play else seat
        return None

    def agreed(self, offer: OfferType) -> list[int]:
        """The seats behind a standing offer, its proposer first."""
        return [offered.seat for offered in self.offers if offered.offer == offer] if self.offers else []

    def waited_ms(self, now_ms: int) -> int:
        # After a crash time resumes from the last heartbeat, which may be a moment before the turn began.
        return max(0, now_ms - self._waiting_since_ms)

    def charged_ms(self, now_ms: int) -> int:
        """What the turn has cost so far: the wait, less any simple delay."""
        return max(0, now_ms - self._waiting_since_ms - self._delay_ms)

    def delay_left_ms(self, now_ms: int) -> int:
        """How much longer the running clock stands still."""
        return 0 if self.running is None else max(0, self._delay_ms - self.waited_ms(now_ms))

    def remaining_ms(self, seat: int, now_ms: int) -> int:
        return max(0, self._banks_ms[seat] - (self.charged_ms(now_ms) if seat == self.running else 0))

    def clocks_ms(self, now_ms: int) -> list[int]:
        clocks_ms = list(self._banks_ms)
        if self.running is not None:
            clocks_ms[self.running] = self.remaining_ms(self.running, now_ms)
        return clocks_ms

    def clocks_by_ply(self) -> list[tuple[int, ...]]:
        """What each seat had left at the start, and as each move that stands was made."""
        by_ply = [clocks := self._starting_ms]
        for ply, moved in enumerate(self.moves):
            clocks = tuple(left_ms + got.get(ply, 0) for left_ms, got in zip(clocks, self._gifts_ms, strict=True))
            if moved.clock_ms is not None:
                clocks = _with(clocks, moved.seat, moved.clock_ms)
            by_ply.append(clocks)
        return by_ply

    def _enter(self, entry: Entry) -> None:
        """It replaces attributes and changes only the game, so the rest may be shared with copies."""
        self.last_entry = self.seq + 1, entry.at_ms
        if not self.under_way:
            self.under_way_since_ms = entry.at_ms  # true once these events, or later ones, have made it so
        for event in entry.events:
            self._apply(event, entry.at_ms)
            self.seq += 1
            self._settle()

    def _settle(self) -> None:
        if self.withdrawn:
            self.under_way = all(made or seat in self.withdrawn for seat, made in enumerate(self.moves_made))
        else:
            self.under_way = all(self.moves_made)
        if self.outcome:
            self.status, self.running, self.deadline_ms = "over", None, None
        else:
            self.status = "playing" if all(self.seats) else "waiting"
            self.running = self.game.turn if self.terms.clock and self.under_way else None
            self.deadline_ms = self._waiting_since_ms + self._patience_ms()

    def _patience_ms(self) -> int:
        if self.running is not None:
            grace_ms = min(self.lag_quotas_ms[self.running], MAX_FLAG_GRACE_MS)
            return self._delay_ms + self._banks_ms[self.running] + grace_ms
        if self.status == "waiting":
            return self.opened.vacancy.life_ms if self.opened.vacancy else INVITATION_MS
        return UNTIMED_MOVE_MS if self.under_way else self.terms.first_move_ms

    def _apply(self, event: Event, at_ms: int) -> None:
        match event:
            case Moved():
                self._move(event)
                self._waiting_since_ms = at_ms
            case TookBack():
                self._take_back(event)
                self._waiting_since_ms = at_ms
            case Excused():
                self._waiting_since_ms = at_ms
            case Opened():
                self._opened_at_ms = self._waiting_since_ms = at_ms
            case Joined(seat, player):
                self.seats = _with(self.seats, seat, player)
                self._waiting_since_ms = at_ms
            case Offered(seat, offer):
                if not self.agreed(offer):
                    made = *self.proposals.get((seat, offer), ()), self.moves_made[seat]
                    self.proposals = {**self.proposals, (seat, offer): made}
                    self.proposed_at_ms, self.lapsed = at_ms, None
                self.offers += (event,)
            case Lapsed(offer):
                self.offers = tuple(offered for offered in self.offers if offered.offer != offer)
                self.proposals = {key: made for key, made in self.proposals.items() if key[1] != offer}
                self.lapsed = offer
            case GaveTime():
                self._give_time(event)
            case Declined(_, offer):
                self.offers = tuple(offered for offered in self.offers if offered.offer != offer)
            case Withdrew(seat, reason):
                if seat == self.game.turn or not self.under_way:
                    self._end_wait(at_ms)
                self.offers = ()
                self.withdrawn = {**self.withdrawn, seat: reason}
                self.settled_plies = self.game.ply
                if len(self.game.active_seats) > 2:  # otherwise an Ended follows, with the result
                    self.game.withdraw(seat, reason)
            case Ended(winner, reason):
                self._end_wait(at_ms)
                self.offers = ()
                self.outcome = Outcome(winner, reason)
            case Rematched(table_id):
                self.offers = ()
                self.rematch = table_id
            case Imported(moves):
                self.imported = event
                for move in moves.split():
                    self._move(Moved(self.game.turn, move, move, None))
            case _:
                assert_never(event)

    def _move(self, moved: Moved) -> None:
        seat, clock = moved.seat, self.terms.clock
        self.game.replay(moved.move)
        self.changes += (moved,)
        self.moves += (moved,)
        self.moves_made = _with(self.moves_made, seat, self.moves_made[seat] + 1)
        if self.offers:
            draw_stands = seat in self.agreed("draw")
            self.offers = tuple(offered for offered in self.offers if draw_stands and offered.offer == "draw")
        if clock:
            self._banks_ms = _with(self._banks_ms, seat, moved.clock_ms or 0)
            gain_ms = clock.lag_gain_ms
            quota_ms = min(self.lag_quotas_ms[seat] - moved.lag_ms + gain_ms, 7 * gain_ms)
            self.lag_quotas_ms = _with(self.lag_quotas_ms, seat, quota_ms)

    def _take_back(self, took_back: TookBack) -> None:
        self.game.undo(took_back.plies)
        self.changes += (took_back,)
        self.outcome = None
        self.offers = ()
        self.proposals = {(seat, offer): made for (seat, offer), made in self.proposals.items() if offer != "takeback"}
        for _ in range(took_back.plies):
            seat, self.moves = self.moves[-1].seat, self.moves[:-1]
            self.moves_made = _with(self.moves_made, seat, self.moves_made[seat] - 1)
            if self.terms.clock:
                self._wind_back(seat)

    def _give_time(self, gave: GaveTime) -> None:
        self.given_s = _with(self.given_s, gave.seat, self.given_s[gave.seat] + gave.seconds)
        for seat in self.game.active_seats:
            if seat != gave.seat:
                got, ply = self._gifts_ms[seat], len(self.moves)
                self._gifts_ms = _with(self._gifts_ms, seat, {**got, ply: got.get(ply, 0) + 1000 * gave.seconds})
                self._banks_ms = _with(self._banks_ms, seat, self._banks_ms[seat] + 1000 * gave.seconds)

    def _wind_back(self, seat: int) -> None:
        """To what the seat's last move left it, and once each, the gifts that it has had since."""
        ply = len(self.moves)
        self._gifts_ms = tuple(_moved_back(got, ply) for got in self._gifts_ms)
        last = next((n for n in reversed(range(ply)) if self.moves[n].seat == seat), -1)
        left_ms = self.moves[last].clock_ms if last >= 0 else None  # a given move has no time either
        since_ms = sum(gift_ms for after, gift_ms in self._gifts_ms[seat].items() if after > last)
        self._banks_ms = _with(self._banks_ms, seat, (left_ms or self._starting_ms[seat]) + since_ms)

    def _end_wait(self, at_ms: int) -> None:
        turn = self.game.turn
        self._banks_ms = _with(self._banks_ms, turn, self.remaining_ms(turn, at_ms))
        self._waiting_since_ms = at_ms


class WorkingTable(Table):
    """The host's own table, which nobody else may keep. Replacing one at each move would cost an eighth of the move."""

    def apply(self, entry: Entry) -> None:
        self._enter(entry)

    def frozen(self) -> Table:
        return Table.copy_of(self)


def _moved_back(gifts_ms: Mapping[int, int], ply: int) -> Mapping[int, int]:
    """A gift that followed a move now taken back follows the move before it."""
    if ply + 1 not in gifts_ms:
        return gifts_ms
    earlier = {after: gift_ms for after, gift_ms in gifts_ms.items() if after <= ply}
    return earlier | {ply: earlier.get(ply, 0) + gifts_ms[ply + 1]}


def _with(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    changed = list(by_seat)
    changed[seat] = value
    return tuple(changed)
