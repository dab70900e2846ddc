"""Reading the archive, as one caller may see it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, replace

from pydantic import TypeAdapter
from sqlalchemy import Connection

from kibitz.club.archive import explorer, queries, search_queries, visibility
from kibitz.club.archive.cards import by_name, is_by_name
from kibitz.club.archive.filing import Filer
from kibitz.club.archive.search_queries import Search
from kibitz.club.archive.summary import GameSummary
from kibitz.club.archive.uploads import Uploads
from kibitz.club.core import Core
from kibitz.club.hooks import Chore
from kibitz.club.members import players
from kibitz.club.members.access import Caller, identify_again
from kibitz.games.chess import Position
from kibitz.games.chess.keys import position_key
from kibitz.storage import log
from kibitz.storage.database import Unavailable
from kibitz.tables.table import Table

_SUMMARY = TypeAdapter(GameSummary)
_TABLES_A_READ = 20


@dataclass(frozen=True, slots=True)
class Found:
    """Without a position, `moves` is empty."""

    total: int
    games: list[GameSummary]
    more: bool
    moves: list[explorer.NextMove]
    position: explorer.Diagram | None


class Archive:
    """A search's `player` and `opponent` may each be an id, an account's name, or else a name as it was written."""

    def __init__(self, club: Core) -> None:
        self.filer = Filer(club.database, club.host.cached)
        self.uploads = Uploads(club.database)
        self._database = club.database
        club.hooks.games_ended.append(queries.mark_unfiled)
        club.hooks.chores.append(Chore(self.filer.file_all, 1))

    async def find(self, caller: Caller, search: Search, page: int, position: Position | None = None) -> Found:
        return await self._database.read(_find, caller, await self._settle(caller, search, position), page, position)

    async def tables(self, caller: Caller, search: Search, position: Position | None = None) -> AsyncIterator[Table]:
        """Every game found, a few at a time. No transaction is open while the consumer has one."""
        search, after = await self._settle(caller, search, position), None
        while places := await self._database.read(search_queries.places, search, after, _TABLES_A_READ):
            logs = await self._database.read(log.entries_of, list(places))
            for table_id in places:
                yield visibility.table_for(caller, Table.rebuild(table_id, logs[table_id]))
                await asyncio.sleep(0)
            *_, after = places.values()
            caller = await identify_again(self._database, caller)

    async def _settle(self, caller: Caller, search: Search, position: Position | None) -> Search:
        """The search as storage takes it, once the games that have just ended are there to be found."""
        with suppress(Unavailable):  # a full disk can still be read
            await self.filer.file_latest()
        if search.player:
            search = await self._database.read(_with_player_keys, caller, search)
        return replace(search, position=position_key(position)) if position else search


def _find(connection: Connection, caller: Caller, search: Search, page: int, position: Position | None) -> Found:
    rows, more = search_queries.games(connection, search, page)
    games = [visibility.summary_for(caller, _SUMMARY.validate_json(row.summary), row.importer_id) for row in rows]
    if not position:
        return Found(search_queries.total(connection, search), games, more, [], None)
    tallies = search_queries.tallies(connection, search)
    total = sum(count for *_, count in tallies)
    return Found(total, games, more, explorer.next_moves(position, tallies), explorer.diagram(position))


def _with_player_keys(connection: Connection, caller: Caller, search: Search) -> Search:
    def key(who: str) -> str:
        member = None if search.imported else players.by_id_or_name(connection, who)
        return member.player.id if member else by_name(who)

    player, opponent = (who and key(who) for who in (search.player, search.opponent))
    # To find a game by a hidden name would be to tell it.
    importers = visibility.readable_importers(caller) if player and is_by_name(player) else None
    return replace(search, player=player, opponent=opponent, importers=importers)
