"""A round robin by FIDE's Berger tables. The games of those who are away are listed like any other."""

from collections import Counter

from kibitz.tournaments import fide
from kibitz.tournaments.tournament import Seats, Tournament


def planned(tournament: Tournament) -> int:
    players = len(_field(tournament))
    return tournament.rules.cycles * (players - 1 + players % 2) if players > 1 else 0


def next_round(tournament: Tournament, allow_repeats: bool = False) -> list[Seats] | None:
    """An imported event may have taken the table's rounds in another order. One that followed no table dead-ends."""
    if tournament.round >= planned(tournament):
        return []
    schedule = _schedule(tournament)
    due = schedule[tournament.round]
    spent = {pairing.seats for pairing in tournament.pairings if not pairing.is_bye}
    if tournament.rules.cycles == 1:
        spent |= {(second, first) for first, second in spent if second}
    return next((pairs for pairs in (due, *schedule) if spent.isdisjoint(pairs)), due if allow_repeats else None)


def _field(tournament: Tournament) -> list[str]:
    """All who had not withdrawn by the start."""
    if paired := {id for pairing in tournament.pairings for id in pairing.seats}:
        return [entrant.id for entrant in tournament.entrants if entrant.id in paired]
    return [entrant.id for entrant in tournament.entrants if entrant.attendance != "withdrawn"]


def _schedule(tournament: Tournament) -> list[list[Seats]]:
    order = _order(tournament)
    cycle = fide.berger(len(order))
    if tournament.rules.cycles == 2:
        second = [[(black, white) for white, black in boards] for boards in cycle]
        # FIDE's advice, so that nobody has one colour three times running.
        cycle[-2:] = reversed(cycle[-2:])
        cycle += second
    return [_seated(boards, order) for boards in cycle]


def _order(tournament: Tournament) -> list[str | None]:
    """Who has each of the table's numbers, with None for the rest. A first round made by hand is the draw of lots."""
    field = _field(tournament)
    by_number: list[str | None] = [*field, *[None] * (len(field) % 2)]
    opening = sorted(
        (pairing for pairing in tournament.pairings if pairing.round == 1), key=lambda p: (not p.is_bye, p.board)
    )
    drawn = [pairing.seats[0] for pairing in opening] + [pairing.seats[1] for pairing in reversed(opening)]
    follows_numbers = {pairing.seats for pairing in opening} <= set(zip(by_number, reversed(by_number), strict=True))
    return by_number if follows_numbers or Counter(drawn) != Counter(by_number) else drawn


def _seated(boards: list[tuple[int, int]], order: list[str | None]) -> list[Seats]:
    games: list[Seats] = []
    rests: list[Seats] = []
    for white, black in boards:
        first, second = order[white], order[black]
        if first is not None and second is not None:
            games.append((first, second))
        else:
            rests += [(id, None) for id in (first, second) if id is not None]
    return games + rests
