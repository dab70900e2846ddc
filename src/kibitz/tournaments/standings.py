"""Who stands where, in any format and at any moment."""

from collections import defaultdict
from collections.abc import Sequence

from kibitz.tournaments import arena, fide, knockout, ladder, rounds
from kibitz.tournaments.tournament import Standing, TeamStanding, Tournament


def standings(tournament: Tournament) -> list[Standing]:
    """Every entrant, best first. A game with no result yet scores nothing, nor does an absence yet to come."""
    match tournament.rules.format:
        case "swiss" | "round_robin":
            if not needs_fide(tournament):
                codes = tournament.rules.tiebreaks
                return [Standing(1, entrant.id, 0.0, dict.fromkeys(codes, 0.0)) for entrant in tournament.entrants]
            return fide.ranked(tournament, rounds.planned(tournament) or 0)
        case "knockout":
            return knockout.standings(tournament)
        case "arena":
            return arena.standings(tournament)
        case "ladder":
            return ladder.standings(tournament)


def needs_fide(tournament: Tournament) -> bool:
    """Whether its standings come from gacrux, which is slow to import and to run."""
    return tournament.rules.format in ("swiss", "round_robin") and tournament.round > 0 and bool(tournament.entrants)


def by_team(tournament: Tournament, standings: Sequence[Standing]) -> list[TeamStanding]:
    """By the sum of each team's best few scores. Level teams share a rank, in the order of their best players."""
    team_of = {entrant.id: entrant.team for entrant in tournament.entrants}
    members = defaultdict(list)
    for standing in sorted(standings, key=lambda standing: -standing.points):
        if (team := team_of[standing.entrant]) is not None:
            members[team].append(standing)
    counted = {team: theirs[: tournament.rules.best] for team, theirs in members.items()}
    points = {team: sum(standing.points for standing in best) for team, best in counted.items()}
    ranked: list[TeamStanding] = []
    for place, team in enumerate(sorted(points, key=lambda team: -points[team]), 1):
        rank = ranked[-1].rank if ranked and ranked[-1].points == points[team] else place
        ranked.append(TeamStanding(rank, team, points[team], [standing.entrant for standing in counted[team]]))
    return ranked
