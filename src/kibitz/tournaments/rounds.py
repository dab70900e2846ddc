"""The next round of any format that has rounds."""

from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext

from kibitz.games.errors import InvalidValueError
from kibitz.tournaments import knockout, round_robin, swiss
from kibitz.tournaments.tournament import Result, Rules, Seats, Tournament


def next_round(
    tournament: Tournament, allow_repeats: bool = False, limit: swiss.Limit = nullcontext
) -> list[Seats] | None:
    """In board order, with any bye last but in a knockout. Empty if nobody can be paired, and None at a dead end."""
    match tournament.rules.format:
        case "swiss":
            return swiss.next_round(tournament, allow_repeats, limit)
        case "round_robin":
            return round_robin.next_round(tournament, allow_repeats)
        case "knockout":
            return knockout.next_round(tournament)
        case "arena" | "ladder":
            return []


def planned(tournament: Tournament) -> int | None:
    match tournament.rules.format:
        case "swiss":
            return swiss.planned(tournament)
        case "round_robin":
            return round_robin.planned(tournament)
        case "knockout":
            return knockout.planned(tournament)
        case "arena" | "ladder":
            return None


def bye_result(rules: Rules) -> Result:
    return "--" if rules.format == "round_robin" else "+-"


def check_by_hand(tournament: Tournament, pairs: Sequence[Seats]) -> None:
    """All who are due must be seated once. In a Swiss, who meets whom is the arbiter's affair, repeats included."""
    names = {entrant.id: entrant.name for entrant in tournament.entrants}
    due, byes = _due(tournament)
    seated = Counter(id for seats in pairs for id in seats if id is not None)
    for id, times in seated.items():
        if id not in names:
            raise InvalidValueError("the pairs name someone who is not in this tournament", key="pair_not_entered")
        if times > 1:
            raise InvalidValueError("{name} is paired twice", key="paired_twice", name=names[id])
        if id not in due:
            raise InvalidValueError("{name} is not playing in this round", key="pair_not_playing", name=names[id])
    for id in due:
        if id not in seated:
            raise InvalidValueError("{name} is left out of the pairs", key="pair_left_out", name=names[id])
    resting = [first for first, second in pairs if second is None]
    if len(resting) != byes:
        raise InvalidValueError("the number of byes in this round must be {byes}", key="pair_byes", byes=byes)
    if tournament.rules.format == "swiss" and resting:
        had = swiss.byes(tournament)
        if had[resting[0]] > min(had[id] for id in due):
            raise InvalidValueError("{name} has already had a bye", key="second_bye", name=names[resting[0]])


def _due(tournament: Tournament) -> tuple[list[str], int]:
    """Who is to be seated in the next round, and how many of them have a bye."""
    if tournament.rules.format == "swiss":
        ids = [entrant.id for entrant in swiss.available(tournament)]
        return ids, len(ids) % 2
    if tournament.rules.format == "round_robin" and tournament.round > 0 and next_round(tournament):
        raise InvalidValueError("a round robin's pairs are fixed after its first round", key="pairs_fixed")
    pairs = next_round(tournament, allow_repeats=True) or []
    return [id for seats in pairs for id in seats if id is not None], sum(second is None for _, second in pairs)
