"""A seeded knockout. Each round follows from the one before as it was paired, so a correction unpairs nobody."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby

from kibitz.tournaments.ranking import ranked
from kibitz.tournaments.tournament import Pairing, Seats, Standing, Tournament


@dataclass(slots=True)
class _Match:
    """One board of one round: a game and its replays, or a bye."""

    games: list[Pairing] = field(default_factory=list)

    @property
    def entrants(self) -> list[str]:
        return [each for each in self.games[0].seats if each]

    @property
    def decider(self) -> Pairing | None:
        """The staff's word, or else the first game that was not drawn."""
        named = [game for game in self.games if game.advances]
        return named[-1] if named else next((game for game in self.games if game.result not in (None, "1/2-1/2")), None)

    @property
    def through(self) -> str | None:
        """Nobody, after a double forfeit."""
        decider = self.decider
        return (decider.advances or decider.winner) if decider else None


def next_round(tournament: Tournament) -> list[Seats]:
    """In the bracket's order, byes included. Whoever is not available leaves their opponent a bye."""
    round = tournament.round + 1
    numbers = {each.id: each.number for each in tournament.entrants if each.is_available(round)}
    if round == 1:
        places = _seeded(list(numbers))
    elif _is_over(tournament):
        places = {}
    else:
        places = {place: match.through for place, match in _bracket(tournament).items() if match.through in numbers}
    lead = Counter(game.seats[0] for game in tournament.pairings if not game.is_bye)
    lead.subtract(game.seats[1] or "" for game in tournament.pairings)
    seats: list[Seats] = []
    for _, neighbours in groupby(places, lambda place: place // 2):
        first, *second = sorted(filter(None, map(places.get, neighbours)), key=lambda each: (lead[each], numbers[each]))
        seats.append((first, second[0] if second else None))
    return seats


def planned(tournament: Tournament) -> int:
    """Double forfeits and withdrawals may bring the end forward."""
    if tournament.round == 0:
        return max(1, sum(each.is_available(1) for each in tournament.entrants) - 1).bit_length()
    if _is_over(tournament):
        return tournament.round
    places = list(_bracket(tournament))
    return tournament.round + (places[0] ^ places[-1]).bit_length()


def undecided_boards(tournament: Tournament) -> list[int]:
    return [board for board, match in _matches(tournament, tournament.round).items() if not match.decider]


def owed_replays(tournament: Tournament) -> list[tuple[int, Seats]]:
    """The boards of the latest round where every game was drawn, each with the seats swapped."""
    owed: list[tuple[int, Seats]] = []
    for board, match in _matches(tournament, tournament.round).items():
        first, second = match.games[-1].seats
        if second and not match.decider and all(game.result for game in match.games):
            owed.append((board, (second, first)))
    return owed


def standings(tournament: Tournament) -> list[Standing]:
    """A point is a round got through. Those who went out in the same round are equal."""
    progress = {each.id: (0, False, 0) for each in tournament.entrants}  # points, still in, last round
    for round in range(1, tournament.round + 1):
        for match in _matches(tournament, round).values():
            for each in match.entrants:
                is_through = each == match.through
                is_in = round == tournament.round and (is_through or not match.decider)
                progress[each] = (round if is_through else round - 1, is_in, round)
    return ranked(progress)


def _seeded(seeds: list[str]) -> dict[int, str | None]:
    """Places from 0, such that the top two can meet only in the final, the top four in the semi-finals, and so on."""
    if len(seeds) < 2:
        return {}
    order = [0]
    while len(order) < len(seeds):
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return {place: seeds[seed] for place, seed in enumerate(order) if seed < len(seeds)}


def _is_over(tournament: Tournament) -> bool:
    matches = _matches(tournament, tournament.round).values()
    return all(match.decider for match in matches) and sum(bool(match.through) for match in matches) < 2


def _matches(tournament: Tournament, round: int) -> dict[int, _Match]:
    matches: dict[int, _Match] = {}
    for game in tournament.pairings:
        if game.round == round:
            matches.setdefault(game.board, _Match()).games.append(game)
    return dict(sorted(matches.items()))


def _bracket(tournament: Tournament) -> dict[int, _Match]:
    """The latest round by place. Boards are numbered without gaps, while a place that nobody reached stays empty."""
    bracket: dict[int, _Match] = {}
    for round in range(1, tournament.round + 1):
        came_from = {each: place for place, match in bracket.items() for each in match.entrants}
        matches = list(_matches(tournament, round).values())
        reached = {came_from[each] // 2 for match in matches for each in match.entrants if each in came_from}
        # The first round sets the bracket, and so does one that was paired by hand into another shape.
        bracket = dict(
            zip(sorted(reached), matches, strict=True) if len(reached) == len(matches) else enumerate(matches)
        )
    return bracket
