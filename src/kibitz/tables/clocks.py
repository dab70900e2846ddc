"""The kinds of clock. Each answers the same questions about a seat's time."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Annotated, Self

from pydantic import ConfigDict, Field, with_config

from kibitz.games.errors import InvalidValueError

MINUTE_MS = 60_000
DAY_MS = 24 * 60 * MINUTE_MS

_USUAL_MOVES = 40

_SecondsAMove = Annotated[int, Field(strict=True, ge=0, le=180)]
_Seconds = Annotated[int, Field(strict=True, ge=1, le=10_800)]


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, slots=True)
class TimeControl:
    initial_s: Annotated[int, Field(strict=True, ge=0, le=10_800)]
    increment_s: _SecondsAMove = 0

    def __post_init__(self) -> None:
        if not self.initial_s and not self.increment_s:
            raise InvalidValueError("a clock needs some initial time or an increment", key="clock_empty")

    @property
    def initial_ms(self) -> int:
        """With no initial time a clock starts at one increment, or its flag would fall as it started."""
        return 1000 * (self.initial_s or self.increment_s)

    @property
    def lag_gain_ms(self) -> int:
        """What each move adds to a seat's lag quota."""
        return min(1000, 150 + 4 * self.expected_s)

    @property
    def absence_ms(self) -> int | None:
        """How long a player may be away before the others can claim the game."""
        return min(max(30_000, 100 * self.expected_s), 3 * MINUTE_MS)

    def after_move_ms(self, left_ms: int, spent_ms: int, number: int) -> int:
        """A seat's time once it has made its move of that number, counted from 1."""
        return left_ms + 1000 * self.increment_s

    @property
    def per_move_s(self) -> int:
        """What a seat can spend on every move and never run out."""
        return self.increment_s

    @property
    def expected_s(self) -> int:
        """A seat's time for a game of forty moves."""
        return self.initial_s + _USUAL_MOVES * self.increment_s


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, slots=True)
class Stage:
    """A seat gets `add_s` more on making its move number `after_moves`."""

    after_moves: Annotated[int, Field(strict=True, ge=2, le=200)]
    add_s: _Seconds


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, slots=True)
class ClubClock(TimeControl):
    """A clock with a delay, stages or a time for each seat. It is a class apart so that a plain one stays plain."""

    delay_s: _SecondsAMove = 0  # the clock stands still for this long at each turn
    bronstein_s: _SecondsAMove = 0  # it runs at once, and a move gets back what it took, up to this
    stages: Annotated[tuple[Stage, ...], Field(max_length=3)] = ()
    seats_s: Annotated[tuple[_Seconds, ...], Field(max_length=16)] = ()  # in place of `initial_s`

    def __post_init__(self) -> None:
        if not (self.initial_s or self.seats_s or (self.increment_s and not self.stages)):
            raise InvalidValueError("this clock needs some initial time", key="clock_needs_time")
        if self.per_move_s != max(self.increment_s, self.delay_s, self.bronstein_s):
            raise InvalidValueError("a clock has an increment or one kind of delay, not both", key="clock_two_bonuses")
        if any(earlier.after_moves >= later.after_moves for earlier, later in pairwise(self.stages)):
            raise InvalidValueError("each stage must begin at a later move than the last", key="clock_stage_order")

    @property
    def per_move_s(self) -> int:
        return self.increment_s + self.delay_s + self.bronstein_s

    @property
    def expected_s(self) -> int:
        reached_s = sum(stage.add_s for stage in self.stages if stage.after_moves <= _USUAL_MOVES)
        return self.initial_s + reached_s + _USUAL_MOVES * self.per_move_s

    def after_move_ms(self, left_ms: int, spent_ms: int, number: int) -> int:
        added_s = self.increment_s + sum(stage.add_s for stage in self.stages if stage.after_moves == number)
        return left_ms + 1000 * added_s + min(spent_ms, 1000 * self.bronstein_s)

    def turned(self, places: int) -> Self:
        """With each seat's time moved on by that many seats."""
        times = self.seats_s
        return replace(self, seats_s=tuple(times[(seat - places) % len(times)] for seat in range(len(times))))


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, slots=True)
class DaysPerMove:
    """Players come and go, so lag and absence mean nothing."""

    days_per_move: Annotated[int, Field(strict=True, ge=1, le=14)]

    lag_gain_ms = 0
    absence_ms = None

    @property
    def initial_ms(self) -> int:
        return self.days_per_move * DAY_MS

    def after_move_ms(self, left_ms: int, spent_ms: int, number: int) -> int:
        return self.initial_ms


Clock = TimeControl | ClubClock | DaysPerMove


def simplest(clock: ClubClock) -> TimeControl:
    """The one way to write the clock, so that two which run alike are equal. `initial_s` is the longest seat's."""
    if times := clock.seats_s:
        clock = replace(clock, initial_s=max(times), seats_s=times if len(set(times)) > 1 else ())
    is_plain = not (clock.delay_s or clock.bronstein_s or clock.stages or clock.seats_s)
    return TimeControl(clock.initial_s, clock.increment_s) if is_plain else clock


def odds_s(clock: Clock | None) -> tuple[int, ...]:
    """Each seat's initial time, if they differ."""
    return clock.seats_s if isinstance(clock, ClubClock) else ()


def starting_ms(clock: Clock | None, seat: int) -> int:
    if times := odds_s(clock):
        return 1000 * times[seat]
    return clock.initial_ms if clock else 0
