"""Reading the archive, as one caller may see it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from time import monotonic
from typing import Any

from sqlalchemy import Connection, Row

from kibitz.club.archive import deleting, explorer, personal, queries, search_queries, visibility
from kibitz.club.archive.export import PGN_GAMES, only_chess_has_pgn
from kibitz.club.archive.filing import Filer
from kibitz.club.archive.importing import QUOTA
from kibitz.club.archive.names import Named
from kibitz.club.archive.search_queries import Search
from kibitz.club.archive.summary import SUMMARY, GameSummary
from kibitz.club.archive.uploads import Uploads
from kibitz.club.archive.visibility import Reader
from kibitz.club.core import Core
from kibitz.club.hooks import Chore
from kibitz.club.members import memberships, players
from kibitz.club.members.access import Caller, identify_again
from kibitz.games.chess import Position
from kibitz.games.chess.keys import position_key
from kibitz.storage import log
from kibitz.storage.database import Unavailable
from kibitz.tables.refusals import NotAllowed, NotFound
from kibitz.tables.table import Table

_TABLES_A_READ = 20
_LONGEST_REST_S = 0.005  # any more that a game took was spent waiting for its consumer


@dataclass(frozen=True, slots=True)
class Found:
    """Without a position, `moves` is empty. `has_pgn` says whether any game on any page can be exported."""

    total: int
    games: list[GameSummary]
    more: bool
    has_pgn: bool
    moves: list[explorer.NextMove]
    position: explorer.Diagram | None


@dataclass(frozen=True, slots=True)
class Imports:
    """`deletable` counts those that a search finds. The organiser's imports are the club's, and have no `quota`."""

    kept: int
    quota: int | None
    deletable: int


class Archive:
    """A search's `player` and `opponent` may each be an id, an account's name, or else any part of a name."""

    def __init__(self, club: Core) -> None:
        self.filer = Filer(club.database, club.host.cached)
        self.uploads = Uploads(club.database, QUOTA if club.limits.enforced else None)
        self._club = club
        self._database = club.database
        club.hooks.games_ended.append(queries.mark_unfiled)
        club.hooks.striking_out.append(deleting.unfile)
        club.hooks.holdings.append(personal.HOLDING)
        club.hooks.chores.append(Chore(self.filer.file_all, 1))

    async def find(self, caller: Caller, search: Search, page: int, position: Position | None = None) -> Found:
        return await self._database.read(_find, caller, await self._settle(caller, search, position), page, position)

    async def summary(self, caller: Caller, table_id: str) -> GameSummary:
        await self.file_latest()
        if row := await self._database.read(search_queries.game, table_id, Reader.of(caller)):
            return _summary(row, None)
        raise NotFound("that game is not in the archive", key="not_archived")

    async def pgn_tables(self, caller: Caller, search: Search, position: Position | None) -> AsyncIterator[Table]:
        """Refuses, before it gives any, a search for games that PGN cannot hold."""
        chess, found = _only_pgn(search), await self.find(caller, search, 1, position)
        if not chess.games or (found.total and not found.has_pgn):
            raise only_chess_has_pgn()
        return self.tables(caller, chess, position)

    async def tables(self, caller: Caller, search: Search, position: Position | None = None) -> AsyncIterator[Table]:
        """Every game found. No transaction is open while the consumer has one.

        While any table is in use, it rests after each for as long as it worked, to leave the event loop free.
        """
        search, after, read = await self._settle(caller, search, position), None, self._database.read
        while rows := await read(search_queries.games_after, search, after, _TABLES_A_READ, Reader.of(caller)):
            for row in rows:
                if entries := await read(log.entries, row.table_id):  # an import may just have been deleted
                    began_s = monotonic()
                    yield visibility.table_for(caller, Table.rebuild(row.table_id, entries), row.is_readable)
                    if self._club.host.count_cached():
                        await asyncio.sleep(min(monotonic() - began_s, _LONGEST_REST_S))
            after = rows[-1].played_unix_ms, rows[-1].number
            caller = await identify_again(self._database, caller)

    async def imports(self, caller: Caller, search: Search, position: Position | None) -> Imports:
        importer_id, search = visibility.importer_id(caller), await self._settle(caller, search, position)
        deletable = await self._database.read(deleting.count_deletable, search, importer_id)
        if importer_id is None:
            return Imports(0, None, deletable)
        return Imports(await self._database.read(queries.count_imported_by, importer_id), self.uploads.quota, deletable)

    async def delete_imports(self, caller: Caller, search: Search, position: Position | None, count: int) -> None:
        """`count` is how many the caller means, so that a mistaken search deletes nothing."""
        owner, search = caller.as_owner(), await self._settle(caller, search, position)
        table_ids = await self._database.read(deleting.deletable, search, visibility.importer_id(caller))
        if len(table_ids) != count:
            raise NotAllowed("the number of games to delete is now {count}", key="delete_count", count=len(table_ids))
        await deleting.delete(self._club, owner, table_ids)

    async def delete_import(self, caller: Caller, table_id: str) -> None:
        owner = caller.as_owner()
        await self._database.read(deleting.require_deletable, table_id, visibility.importer_id(caller))
        await deleting.delete(self._club, owner, [table_id])

    async def file_latest(self) -> None:
        with suppress(Unavailable):  # a full disk can still be read
            await self.filer.file_latest()

    async def _settle(self, caller: Caller, search: Search, position: Position | None) -> Search:
        """The search as storage takes it, once the games that have just ended are there to be found."""
        await self.file_latest()
        if search.group:
            await self._database.read(memberships.require_visible, caller.credential, search.group)
        if search.player:
            search = await self._database.read(_with_people, caller, search)
        if position:
            search = await self._database.read(search_queries.at_position, search, position_key(position))
        return search


def _find(connection: Connection, caller: Caller, search: Search, page: int, position: Position | None) -> Found:
    rows, more = search_queries.games(connection, search, page, Reader.of(caller))
    games = [_summary(row, search.zone) for row in rows]
    if position and search.among:
        total, moves = search.among.count, explorer.next_moves(position, search.among.tallies())
        return Found(total, games, more, total > 0, moves, explorer.diagram(position))
    total, has_pgn = search_queries.total(connection, search), any(game.game in PGN_GAMES for game in games)
    if total > len(games) and not has_pgn:
        has_pgn = search_queries.finds_any(connection, _only_pgn(search))
    return Found(total, games, more, has_pgn, [], None)


def _only_pgn(search: Search) -> Search:
    return replace(search, games=tuple(game for game in search.games or PGN_GAMES if game in PGN_GAMES))


def _summary(row: Row[*tuple[Any, ...]], zone: tzinfo | None) -> GameSummary:
    summary = SUMMARY.validate_json(row.summary)
    if zone and not row.fingerprint:
        return replace(summary, date=str(datetime.fromtimestamp(row.played_unix_ms / 1000, zone).date()))
    return summary if row.is_readable else replace(summary, seats=visibility.NAMELESS, event=None)


def _with_people(connection: Connection, caller: Caller, search: Search) -> Search:
    """The surest reading of each name that fits anybody. To find a game by a hidden name would be to tell it."""
    reader = Reader.of(caller)

    def who(text: str | Named | None) -> str | Named | None:
        if not isinstance(text, str):
            return text
        if member := None if search.imported else players.by_id_or_name(connection, text):
            return member.player.id
        by_whole_words = Search(player=Named(text), imported=search.imported, reader=reader)
        return Named(text, is_loose=not search_queries.finds_any(connection, by_whole_words))

    return replace(search, player=who(search.player), opponent=who(search.opponent), reader=reader)
