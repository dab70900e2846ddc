"""Tables that one player opens for any two others, who come by its link."""

from random import SystemRandom

from kibitz.club import limits
from kibitz.club.club import Club
from kibitz.tables import seating
from kibitz.tables.refusals import BadOptions
from kibitz.tables.table import Table
from kibitz.tables.terms import Player, Terms, Vacancy


async def open_table(club: Club, opener: Player, terms: Terms, life_ms: int, reserved: list[Player]) -> Table:
    """`reserved` is empty, or the player for each of the two seats."""
    ids = tuple(player.id for player in reserved)
    if ids and not len(ids) == len(set(ids)) == 2:
        raise BadOptions("seats are reserved for two different players")
    vacancy = Vacancy(opener.id, life_ms, ids)
    events = seating.open_vacant(terms, opener, vacancy, club.timekeeper.unix_ms(), SystemRandom())
    await club.limits.spend(limits.VACANT_TABLES, opener.id)  # they count towards nobody's unfinished games
    return await club.host.open_with(events, opener)
