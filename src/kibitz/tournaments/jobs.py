"""What the engine pool's workers are asked to work out."""

from dataclasses import replace
from typing import Literal

from kibitz.tournaments import swiss
from kibitz.tournaments.rounds import next_round, planned
from kibitz.tournaments.time_limit import TooSlow
from kibitz.tournaments.tournament import Seats, Tournament

Paired = list[list[Seats]] | Literal["dead_end", "too_slow"]

_SMALL_FIELD = 40  # its search is quick, so what stopped it was the rules


def rounds_to_start(tournament: Tournament, allow_repeats: bool, was_stuck: bool, _budget: object) -> Paired:
    """The next round, or every round if they are played in any order. A slow search that failed is not made again."""
    is_large_swiss = tournament.rules.format == "swiss" and len(swiss.available(tournament)) > _SMALL_FIELD
    if allow_repeats and was_stuck and is_large_swiss:
        return [swiss.by_nearest_scores(tournament)]
    try:
        first = next_round(tournament, allow_repeats)
    except TooSlow:
        return "too_slow"
    if first is None:
        return "dead_end"
    later = range(tournament.round + 1, planned(tournament) or 0) if tournament.rules.any_order else ()
    return [first, *(next_round(replace(tournament, round=round)) or [] for round in later)]
