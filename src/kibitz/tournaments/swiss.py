"""A Swiss: FIDE's Dutch system, and what gives way when it can pair nobody or takes too long."""

from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from functools import reduce
from itertools import combinations, pairwise

from kibitz.tournaments import fide
from kibitz.tournaments.tournament import FORFEITS, Entrant, Seats, Tournament

Limit = Callable[[], AbstractContextManager[object]]  # stops a long search with a `TimeoutError`

MOST_KEPT_APART = 100  # of one team: parting a few larger ones takes minutes a round
_SHORTEST_RUN = 20


def may_dead_end(entrants: int, rounds: int) -> bool:
    """Whether the rounds are many for the field. While each has half of it to meet, all can have an opponent."""
    return entrants > 1 and rounds > (entrants + 1) // 2


def suggested_rounds(entrants: int) -> int:
    """One more than a knockout would take, as far as the field allows."""
    return max(1, min((entrants - 1).bit_length() + 1, (entrants + 1) // 2))


def planned(tournament: Tournament) -> int:
    entrants = sum(entrant.attendance != "withdrawn" for entrant in tournament.entrants)
    return tournament.rules.rounds or suggested_rounds(entrants)


def available(tournament: Tournament) -> list[Entrant]:
    return [entrant for entrant in tournament.entrants if entrant.is_available(tournament.round + 1)]


def byes(tournament: Tournament) -> Counter[str]:
    """How many pairing byes each has had."""
    return Counter(pairing.seats[0] for pairing in tournament.pairings if pairing.is_bye and pairing.winner)


def next_round(tournament: Tournament, allow_repeats: bool = False, limit: Limit = nullcontext) -> list[Seats] | None:
    """None is a dead end. `allow_repeats` changes nothing but that and a `TimeoutError`, and always finds a way out."""
    if len(available(tournament)) < 2:
        return []
    rounds = planned(tournament)
    teams = teams_to_part(tournament)
    with suppress(TimeoutError), limit():
        for apart in filter(None, (teams, teams[:-1])):  # every team, then all but the largest
            if pairs := fide.dutch(tournament, rounds, apart):
                return pairs
    try:
        with limit():
            if (pairs := fide.dutch(tournament, rounds)) or not allow_repeats:
                return pairs
            return fide.dutch(tournament, rounds, waived=_least_repeated(tournament))
    except TimeoutError:
        if allow_repeats:
            return by_nearest_scores(tournament)
        raise


def by_nearest_scores(tournament: Tournament) -> list[Seats]:
    """Quick for any field, but not the Dutch system. Players are matched within short runs of the order by score.

    The fewest repeats come first, then the nearest scores, then teams, then colours. Nobody has met half of a full
    run, so there is a repeat only in a field shorter than one.
    """
    halves, met, had_bye = _half_points(tournament), _meetings(tournament), byes(tournament)
    teams = {id: team for team, ids in enumerate(teams_to_part(tournament)) for id in ids}
    colours = defaultdict[str | None, list[int]](list)  # 1 for moving first, and -1 for second
    for pairing in tournament.pairings:
        if not pairing.is_bye and pairing.result not in FORFEITS:
            for id, colour in zip(pairing.seats, (1, -1), strict=True):
                colours[id].append(colour)
    order = sorted((entrant.id for entrant in available(tournament)), key=lambda id: -halves[id])
    lean = {id: 2 * sum(colours[id]) + sum(colours[id][-1:]) for id in order}  # above 0 is due to move second
    resting = [min(reversed(order), key=had_bye.__getitem__)] if len(order) % 2 else []
    order = [id for id in order if id not in resting]
    outweighs = len(order) * (2 * tournament.round + 1) ** 2  # any sum of one lesser cost

    def cost(one: str, other: str) -> int:
        faults = (
            met[frozenset((one, other))] ** 2,
            (halves[one] - halves[other]) ** 2,
            one in teams and teams[one] == teams.get(other),
            max(0, lean[one] * lean[other]),
        )
        return reduce(lambda total, fault: total * outweighs + fault, faults)

    length = max(_SHORTEST_RUN, 2 * tournament.round + 2)
    pairs: list[Seats] = []
    for start, end in pairwise([0, *range(length, len(order) - length + 1, length), len(order)]):
        run = order[start:end]
        costs = [(a, b, cost(run[a], run[b])) for a, b in combinations(range(len(run)), 2)]
        for a, b in _cheapest_pairs(costs):
            is_swapped = (lean[run[a]], len(pairs) % 2) > (lean[run[b]], 0)
            pairs.append((run[b], run[a]) if is_swapped else (run[a], run[b]))
    return [*pairs, *((id, None) for id in resting)]


def teams_to_part(tournament: Tournament) -> list[list[str]]:
    """The available members of each team to be kept apart, smallest first. Over half the field cannot be parted."""
    players = available(tournament)
    members = defaultdict(list)
    for entrant in players:
        if tournament.rules.keep_apart and entrant.team is not None:
            members[entrant.team].append(entrant.id)
    most = min((len(players) + 1) // 2, MOST_KEPT_APART)
    return sorted((ids for ids in members.values() if 1 < len(ids) <= most), key=len)


def _least_repeated(tournament: Tournament) -> list[Seats]:
    """Pairs for everyone, with the fewest second byes, then the fewest repeats, then the nearest scores."""
    ids = [entrant.id for entrant in available(tournament)]
    halves, met, had_bye = _half_points(tournament), _meetings(tournament), byes(tournament)
    outweighs = len(ids) * (2 * tournament.round + 1) ** 2  # any sum of the lesser costs

    costs = [
        (one, other, met[frozenset((first, second))] ** 2 * outweighs + (halves[first] - halves[second]) ** 2)
        for (one, first), (other, second) in combinations(enumerate(ids), 2)
    ]
    if len(ids) % 2:
        costs += [(one, len(ids), had_bye[id] * outweighs**2 + halves[id] ** 2) for one, id in enumerate(ids)]
    seats = [*ids, None]
    return [(ids[one], seats[other]) for one, other in _cheapest_pairs(costs)]


def _cheapest_pairs(costs: list[tuple[int, int, int]]) -> list[list[int]]:
    import networkx  # type: ignore[import-untyped]

    graph = networkx.Graph()
    graph.add_weighted_edges_from(costs)
    return sorted(map(sorted, networkx.min_weight_matching(graph)))


def _meetings(tournament: Tournament) -> Counter[frozenset[str | None]]:
    return Counter(frozenset(pairing.seats) for pairing in tournament.pairings if pairing.result not in FORFEITS)


def _half_points(tournament: Tournament) -> dict[str, int]:
    unbroken = replace(tournament, rules=replace(tournament.rules, tiebreaks=()))
    return {standing.entrant: int(2 * standing.points) for standing in fide.ranked(unbroken, planned(tournament))}
