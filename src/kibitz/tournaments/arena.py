"""An arena's scores, and who plays whom among those who are free."""

from collections import Counter
from collections.abc import Callable, Collection

from kibitz.tournaments.ranking import ranked
from kibitz.tournaments.tournament import Seats, Standing, Tournament

_WIN, _DRAW = 2, 1
_STREAK = 2  # wins in a row, after which points are doubled up to and including the first game not won

_Two = tuple[str, str]


def standings(tournament: Tournament) -> list[Standing]:
    points = {each.id: 0 for each in tournament.entrants}
    wins_in_a_row = dict(points)
    for game in tournament.pairings:
        if game.result and game.scored:
            winner = game.winner
            for each in filter(None, game.seats):
                earned = _WIN if each == winner else _DRAW if game.result == "1/2-1/2" else 0
                points[each] += 2 * earned if tournament.rules.streaks and wins_in_a_row[each] >= _STREAK else earned
                wins_in_a_row[each] = wins_in_a_row[each] + 1 if each == winner else 0
    return ranked({each: (total,) for each, total in points.items()})


def pair(tournament: Tournament, free: Collection[str], may_repeat: Collection[str]) -> list[Seats]:
    """Neighbours in rank, the leaders first. Of an odd number, one of the two who have waited least waits on.

    Two who have just met play again only if nobody else is free, and both are in `may_repeat`.
    """
    last_opponent: dict[str, str] = {}
    free_since: dict[str, int] = {}
    last_seat: dict[str, int] = {}
    played: Counter[str] = Counter()
    lead: Counter[str] = Counter()  # games as first mover, less those as second
    for game in tournament.pairings:
        first, second = game.seats
        for seat, (each, other) in enumerate([(first, second), (second, first)]):
            if each and other and each in free:
                last_opponent[each], free_since[each], last_seat[each] = other, game.settled or 0, seat
                played[each] += 1
                lead[each] += -1 if seat else 1

    def repeats(*pairs: _Two) -> int:
        """How many of them would face their last opponent."""
        return sum((last_opponent.get(one) == other) + (last_opponent.get(other) == one) for one, other in pairs)

    def seated(*two: str) -> Seats:
        first, second = sorted(two, key=lambda each: (lead[each], -last_seat.get(each, 0.5)))
        return first, second

    def without(waiter: str | None) -> list[_Two]:
        return _neighbours([each for each in by_rank if each != waiter], repeats)

    by_rank = [each.entrant for each in standings(tournament) if each.entrant in free]
    waiters: list[str | None] = [None]
    if len(by_rank) % 2:
        by_wait = sorted(by_rank, key=lambda each: (free_since.get(each, -1), played[each]))
        waiters = [*reversed(by_wait[-2:])]
    pairs = min(map(without, waiters), key=lambda pairs: repeats(*pairs))
    return [seated(*two) for two in pairs if not repeats(two) or all(each in may_repeat for each in two)]


def _neighbours(by_rank: list[str], repeats: Callable[..., int]) -> list[_Two]:
    """Pairs an even number from the top down, then mends each repeat by an exchange with the nearest pair."""
    pairs = list(zip(by_rank[::2], by_rank[1::2], strict=True))
    for here in range(len(pairs)):
        nearest = sorted(range(len(pairs)), key=lambda each: (abs(each - here), -each)) if repeats(pairs[here]) else []
        for there in nearest[1:]:
            (a, b), (c, d) = pairs[here], pairs[there]
            ways = ((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))
            pairs[here], pairs[there] = min(ways, key=lambda way: repeats(*way))
            if not repeats(pairs[here], pairs[there]):
                break
    return pairs
