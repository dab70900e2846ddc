"""A Swiss: FIDE's Dutch system, and what gives way when it can pair nobody."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import combinations

from kibitz.tournaments import fide
from kibitz.tournaments.tournament import FORFEITS, Entrant, Seats, Tournament

MOST_KEPT_APART = 100  # of one team: parting a few larger ones takes minutes a round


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


def next_round(tournament: Tournament, allow_repeats: bool = False) -> list[Seats] | None:
    """None is a dead end. `allow_repeats` changes nothing but at a dead end, and always finds a way out."""
    if len(available(tournament)) < 2:
        return []
    rounds = planned(tournament)
    teams = teams_to_part(tournament)
    for apart in [*filter(None, (teams, teams[:-1])), []]:  # every team, then all but the largest, then none
        if pairs := fide.dutch(tournament, rounds, apart):
            return pairs
    return fide.dutch(tournament, rounds, waived=_least_repeated(tournament)) if allow_repeats else None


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
    import networkx  # type: ignore[import-untyped]

    ids = [entrant.id for entrant in available(tournament)]
    had_bye = byes(tournament)
    met = Counter(frozenset(pairing.seats) for pairing in tournament.pairings if pairing.result not in FORFEITS)
    unbroken = replace(tournament, rules=replace(tournament.rules, tiebreaks=()))
    halves = {standing.entrant: int(2 * standing.points) for standing in fide.ranked(unbroken, planned(tournament))}
    outweighs = len(ids) * (2 * tournament.round + 1) ** 2  # any sum of the lesser costs

    graph = networkx.Graph()
    for (one, first), (other, second) in combinations(enumerate(ids), 2):
        repeats = met[frozenset((first, second))]
        graph.add_edge(one, other, weight=repeats**2 * outweighs + (halves[first] - halves[second]) ** 2)
    if len(ids) % 2:
        for one, id in enumerate(ids):
            graph.add_edge(one, len(ids), weight=had_bye[id] * outweighs**2 + halves[id] ** 2)
    seats = [*ids, None]
    return [(ids[min(pair)], seats[max(pair)]) for pair in networkx.min_weight_matching(graph)]
