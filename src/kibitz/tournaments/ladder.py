"""A ladder's rungs, which are replayed from its results, and who may challenge whom. The challenger moves first."""

from collections import Counter

from kibitz.tournaments.tournament import Standing, Tournament


def standings(tournament: Tournament) -> list[Standing]:
    """The rank is the rung, and the points are for show. Those who have withdrawn are listed last."""
    rungs = [each.id for each in tournament.entrants]
    half_points: Counter[str | None] = Counter()
    for game in sorted(tournament.pairings, key=lambda game: game.settled or 0):
        if winner := game.winner:
            half_points[winner] += 2
            higher = min(rungs.index(each) for each in game.seats if each)
            rungs.remove(winner)
            rungs.insert(higher, winner)
        elif game.result == "1/2-1/2":
            half_points.update(game.seats)
    withdrawn = {each.id for each in tournament.entrants if each.attendance == "withdrawn"}
    rungs.sort(key=withdrawn.__contains__)
    return [Standing(rung, each, half_points[each] / 2, {}) for rung, each in enumerate(rungs, 1)]


def within_reach(tournament: Tournament, challenger: str) -> list[str]:
    """The nearest above first. Only those who are `in` count, so nobody is stuck under people who have gone."""
    active = {each.id for each in tournament.entrants if each.attendance == "in"}
    rungs = [each.entrant for each in standings(tournament) if each.entrant in active]
    return rungs[: rungs.index(challenger)][::-1][: tournament.rules.reach] if challenger in active else []
