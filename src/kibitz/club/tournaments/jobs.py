"""The engine pool's jobs that pair rounds and work out standings. A worker imports this, so it imports no database."""

import asyncio
import pickle
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Literal, TypeVar

from kibitz.club.tournaments.time_limit import time_limit
from kibitz.tournaments import swiss
from kibitz.tournaments.rounds import next_round, planned
from kibitz.tournaments.standings import standings
from kibitz.tournaments.tournament import Seats, Standing, Tournament

T = TypeVar("T")
Paired = list[list[Seats]] | Literal["dead_end", "too_slow"]

_SMALL_FIELD = 40  # its search is quick, so what stopped it was the rules


async def packed(job: Callable[[object], T]) -> Callable[[object], T]:
    """The same job, ready pickled, since a large tournament takes too long to pickle on the server's event loop."""
    return partial(_unpacked, await asyncio.to_thread(pickle.dumps, job))


def _unpacked(pickled: bytes, budget: object) -> Any:
    return pickle.loads(pickled)(budget)


def score(tournament: Tournament, _budget: object) -> list[Standing]:
    return standings(tournament)


def limit_s(players: int) -> int:
    """Processor time for a Swiss's search: once with teams kept apart, and once without."""
    return 10 + players // 50


def rounds_to_start(tournament: Tournament, allow_repeats: bool, was_stuck: bool, _budget: object) -> Paired:
    """The next round, or every round if they are played in any order. A slow search that failed is not made again."""
    players = len(swiss.available(tournament))
    if allow_repeats and was_stuck and tournament.rules.format == "swiss" and players > _SMALL_FIELD:
        return [swiss.by_nearest_scores(tournament)]
    try:
        first = next_round(tournament, allow_repeats, partial(time_limit, limit_s(players)))
    except TimeoutError:
        return "too_slow"
    if first is None:
        return "dead_end"
    later = range(tournament.round + 1, planned(tournament) or 0) if tournament.rules.any_order else ()
    return [first, *(next_round(replace(tournament, round=round)) or [] for round in later)]
