"""The two kinds of clock. Each answers the same questions about a seat's time."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import ConfigDict, Field, with_config

from kibitz.games.errors import InvalidValueError

MINUTE_MS = 60_000
DAY_MS = 24 * 60 * MINUTE_MS


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, slots=True)
class TimeControl:
    initial_s: Annotated[int, Field(strict=True, ge=0, le=10_800)]
    increment_s: Annotated[int, Field(strict=True, ge=0, le=180)] = 0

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

    def after_move_ms(self, left_ms: int) -> int:
        return left_ms + 1000 * self.increment_s

    @property
    def expected_s(self) -> int:
        """A seat's time for a game of forty moves."""
        return self.initial_s + 40 * self.increment_s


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

    def after_move_ms(self, left_ms: int) -> int:
        return self.initial_ms


Clock = TimeControl | DaysPerMove
