"""Mark Glickman's Glicko-2 rating system."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import exp, hypot, log, pi, sqrt

from kibitz.tables.clocks import DAY_MS

TAU = 0.5
MOST_DEVIATION = 350.0
PROVISIONAL_DEVIATION = 110
_SCALE = 400 / log(10)
_IDLE_PERIOD_MS = 7 * DAY_MS


@dataclass(frozen=True, slots=True)
class Rating:
    rating: float = 1500.0
    deviation: float = MOST_DEVIATION
    volatility: float = 0.06
    games: int = 0
    unix_ms: int = 0

    @property
    def is_provisional(self) -> bool:
        return self.deviation > PROVISIONAL_DEVIATION

    def as_of(self, unix_ms: int) -> "Rating":
        """Less sure for each whole week without a game."""
        idle_periods = max(0, unix_ms - self.unix_ms) // _IDLE_PERIOD_MS
        deviation = hypot(self.deviation, _SCALE * self.volatility * sqrt(idle_periods))
        return replace(self, deviation=min(deviation, MOST_DEVIATION), unix_ms=unix_ms)

    def after(self, results: Sequence[tuple["Rating", float]]) -> "Rating":
        """At the end of a rating period with these opponents and scores."""
        information = surprise = 0.0
        for opponent, score in results:
            weight = 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)
            expected = 1 / (1 + exp(-weight * (self.rating - opponent.rating) / _SCALE))
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (score - expected)
        spread = self.deviation / _SCALE
        volatility = _next_volatility(self.volatility, spread**2 + 1 / information, surprise / information)
        spread = 1 / sqrt(1 / (spread**2 + volatility**2) + information)
        rating, deviation = self.rating + _SCALE * spread**2 * surprise, min(_SCALE * spread, MOST_DEVIATION)
        return Rating(rating, deviation, volatility, self.games + len(results), self.unix_ms)


def _next_volatility(volatility: float, variance: float, improvement: float) -> float:
    """The root of the system's equation for the logarithm of the squared volatility, by bisection."""
    start = 2 * log(volatility)

    def slope(x: float) -> float:
        total = variance + exp(x)
        return exp(x) * (improvement**2 - total) / (2 * total**2) - (x - start) / TAU**2

    low, high = start - 1, start + 1
    while slope(high) > 0:
        high += 1
    while high - low > 1e-7:
        middle = (low + high) / 2
        low, high = (middle, high) if slope(middle) > 0 else (low, middle)
    return exp(low / 2)
