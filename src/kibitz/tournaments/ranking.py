"""Ranks the entrants of the formats that have no tie-breaks."""

from collections.abc import Mapping

from kibitz.tournaments.tournament import Standing


def ranked(merits: Mapping[str, tuple[float, ...]]) -> list[Standing]:
    """A merit starts with the points, and the greatest is first. Equals share a rank, in the order given."""
    ranks: dict[tuple[float, ...], int] = {}
    best_first = sorted(merits.items(), key=lambda item: item[1], reverse=True)
    return [
        Standing(ranks.setdefault(merit, place), entrant, merit[0], {})
        for place, (entrant, merit) in enumerate(best_first, 1)
    ]
