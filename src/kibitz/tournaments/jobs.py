"""What the engine pool's workers are asked to work out."""

from dataclasses import replace

from kibitz.tournaments.rounds import next_round, planned
from kibitz.tournaments.tournament import Seats, Tournament


def rounds_to_start(tournament: Tournament, allow_repeats: bool, _budget: object) -> list[list[Seats]] | None:
    """The next round, or every round if they are played in any order. None is a dead end."""
    first = next_round(tournament, allow_repeats)
    if first is None:
        return None
    later = range(tournament.round + 1, planned(tournament) or 0) if tournament.rules.any_order else ()
    return [first, *(next_round(replace(tournament, round=round)) or [] for round in later)]
