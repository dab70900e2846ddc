"""Says which games are rated together."""

from typing import Literal

from kibitz.games.catalogue import describe
from kibitz.tables.clocks import Clock, TimeControl
from kibitz.tables.terms import Terms

Speed = Literal["ultrabullet", "bullet", "blitz", "rapid", "classical", "correspondence"]

_SPEEDS_UNDER_S: dict[Speed, int] = {"ultrabullet": 30, "bullet": 180, "blitz": 480, "rapid": 1500, "classical": 21_600}


def speed_of(clock: Clock | None) -> Speed:
    if isinstance(clock, TimeControl):
        for speed, limit_s in _SPEEDS_UNDER_S.items():
            if clock.expected_s < limit_s:
                return speed
    return "correspondence"


def pool_of(terms: Terms) -> str:
    return f"{terms.game}-{speed_of(terms.clock)}" if describe(terms.game).rated_by_speed else terms.game
