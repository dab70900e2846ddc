"""A player's games, filtered as Lichess's export asks."""

from collections.abc import AsyncIterator
from typing import Annotated, Literal

from pydantic import Field

from kibitz.club.archive.export import PGN_GAMES
from kibitz.club.archive.search_queries import Search
from kibitz.club.club import Club
from kibitz.club.members.access import Caller
from kibitz.server.bodies import LookedUp
from kibitz.server.lichess import games, words
from kibitz.server.lichess.requests import Side
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

_Number = Annotated[int, Field(ge=0, lt=2**63)]


class Filters(Side):
    since: _Number | None = None
    until: _Number | None = None
    max: _Number | None = None
    vs: LookedUp | None = None
    rated: bool | None = None
    perfType: str | None = None
    analysed: bool = False  # no game is
    ongoing: bool = False
    finished: bool = True
    sort: Literal["dateDesc", "dateAsc"] = "dateDesc"


async def games_of(
    club: Club, caller: Caller, player: Player, opponent: Player | None, filters: Filters
) -> AsyncIterator[Table]:
    """Ongoing games count as the newest."""
    search = Search(
        player=player.id,
        opponent=opponent.id if opponent else None,
        seat=filters.seat,
        games=PGN_GAMES,
        rated=filters.rated,
        since_unix_ms=filters.since,
        until_unix_ms=filters.until,
        oldest_first=filters.sort == "dateAsc",
    )
    sources = [_ongoing(club, player, search)] if filters.ongoing else []
    if filters.finished:
        sources.insert(0 if search.oldest_first else 1, club.archive.tables(caller, search))
    if filters.analysed or filters.max == 0:
        return
    perfs = filters.perfType.split(",") if filters.perfType else words.PERFS_BY_POOL.values()
    given: set[str] = set()  # a game may end on the way
    for source in sources:
        async for table in source:
            if table.id not in given and words.perf(table.terms) in perfs:
                yield table
                given.add(table.id)
                if len(given) == filters.max:
                    return


async def _ongoing(club: Club, player: Player, search: Search) -> AsyncIterator[Table]:
    """The archive has only finished games, so these are matched here."""
    tables = await games.ongoing(club, player)
    for table in sorted(tables, key=lambda table: table.opened.unix_ms, reverse=not search.oldest_first):
        seat, unix_ms = table.seat_of(player), table.opened.unix_ms
        if (
            search.opponent in (None, *(each.id for each in table.seats if each and each.id != player.id))
            and search.seat in (None, seat)
            and search.rated in (None, table.terms.rated)
            and (search.since_unix_ms is None or search.since_unix_ms <= unix_ms)
            and (search.until_unix_ms is None or unix_ms <= search.until_unix_ms)
        ):
            yield table
