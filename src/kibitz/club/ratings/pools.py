"""Says which games are rated together."""

from typing import Literal

from kibitz.games.catalogue import CATALOGUE, describe
from kibitz.tables.clocks import Clock, TimeControl
from kibitz.tables.refusals import NotFound
from kibitz.tables.terms import Terms

Speed = Literal["ultrabullet", "bullet", "blitz", "rapid", "classical", "correspondence"]

_SPEEDS_UNDER_S: dict[Speed, int] = {"ultrabullet": 30, "bullet": 180, "blitz": 480, "rapid": 1500}
_USUAL_CLOCKS = TimeControl(15), TimeControl(60), TimeControl(300), TimeControl(900), TimeControl(3600), None

DEFAULT = "chess-correspondence"  # of games with no clock


def speed_of(clock: Clock | None) -> Speed:
    if not isinstance(clock, TimeControl):
        return "correspondence"
    return next((speed for speed, limit_s in _SPEEDS_UNDER_S.items() if clock.expected_s < limit_s), "classical")


def pool_of(terms: Terms) -> str:
    return f"{terms.game}-{speed_of(terms.clock)}" if describe(terms.game).rated_by_speed else terms.game


def named(pool: str) -> tuple[str, Clock | None]:
    """The pool's game, and a clock that is usual in it."""
    for game, descriptor in CATALOGUE.items():
        for clock in _USUAL_CLOCKS if descriptor.rated_by_speed else [None]:
            if pool_of(Terms(game, clock=clock)) == pool:
                return game, clock
    raise NotFound("there is no such rating pool", key="no_such_pool")
