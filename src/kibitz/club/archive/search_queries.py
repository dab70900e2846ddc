"""Finding games in the archive."""

from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, FromClause, Row, Select, String, cast, func, or_, select, tuple_

from kibitz.club.archive.positions import Tally, stored_tallies
from kibitz.club.archive.queries import size
from kibitz.storage.paging import page_of
from kibitz.storage.schema.archive import archive, archive_players, positions

UNDATED_UNIX_MS = -(10**14)  # before the year 1, so such games are the oldest

Place = tuple[int, int]  # where a game comes in a list: its `played_unix_ms` and `number`


@dataclass(frozen=True, slots=True)
class Search:
    """`player` and `opponent` are keys of `archive_players`. `opponent`, `seat`, `won` and `lost` need a `player`.

    Times are inclusive. With `importers`, a member's import is found only if that member is listed.
    """

    position: int | None = None
    player: str | None = None
    opponent: str | None = None
    seat: int | None = None
    games: tuple[str, ...] | None = None
    result: str | None = None
    rated: bool | None = None
    imported: bool | None = None
    since_unix_ms: int | None = None
    until_unix_ms: int | None = None
    importers: tuple[str, ...] | None = None
    oldest_first: bool = False


def games(connection: Connection, search: Search, page: int) -> tuple[list[Row[*tuple[Any, ...]]], bool]:
    """A page of each game's `summary` and `importer_id`, and whether there is another."""
    return page_of(connection, _in_order(search, None, archive.c.summary, archive.c.importer_id), page)


def places(connection: Connection, search: Search, after: Place | None, limit: int) -> dict[str, Place]:
    """The next games, by table id. It costs the same however far into the list they are."""
    query = _in_order(search, after, archive.c.table_id, archive.c.played_unix_ms, archive.c.number)
    return {row.table_id: (row.played_unix_ms, row.number) for row in connection.execute(query.limit(limit))}


def total(connection: Connection, search: Search) -> int:
    if _is_unfiltered(search):
        return size(connection)
    return connection.scalar(_matching(search, func.count())) or 0


def tallies(connection: Connection, search: Search) -> list[Tally]:
    """What became of the matching games from the search's position."""
    assert search.position is not None
    if _is_unfiltered(replace(search, position=None)) and (stored := stored_tallies(connection, search.position)):
        return stored
    kind = (positions.c.move, archive.c.result)
    rows = connection.execute(_matching(search, *kind, func.count()).group_by(*kind))
    return [(move, result, count) for move, result, count in rows]


def _is_unfiltered(search: Search) -> bool:
    return search == Search(oldest_first=search.oldest_first)


def _index(search: Search) -> FromClause:
    """Where a query starts. A player has far fewer games than an opening."""
    return archive_players if search.player else archive if search.position is None else positions


def _in_order(search: Search, after: Place | None, *columns: Any) -> Select[*tuple[Any, ...]]:
    index = _index(search)
    place = (index.c.played_unix_ms, index.c.number)
    query = _matching(search, *columns, after=after)
    return query.order_by(*(each if search.oldest_first else each.desc() for each in place))


def _matching(search: Search, *columns: Any, after: Place | None = None) -> Select[*tuple[Any, ...]]:
    index, other = _index(search), archive_players.alias()
    query = select(*columns).select_from(index).where(*_range(search, after), *_conditions(search))
    place = tuple_(index.c.played_unix_ms + 0, index.c.number + 0)  # the sums make SQLite start at the index
    joined = {archive: True, positions: search.position is not None, other: search.opponent}
    for table in (table for table, is_needed in joined.items() if is_needed and table is not index):
        query = query.join(table, tuple_(table.c.played_unix_ms, table.c.number) == place)
    if search.opponent:
        return query.where(other.c.player == search.opponent, other.c.seat != archive_players.c.seat)
    return query


def _range(search: Search, after: Place | None) -> list[ColumnElement[bool]]:
    """At most one bound on each side, so that the index can seek to both."""
    index, since, until = _index(search), search.since_unix_ms, search.until_unix_ms
    played, place = index.c.played_unix_ms, tuple_(index.c.played_unix_ms, index.c.number)
    lower = [played >= since] if since is not None else [played > UNDATED_UNIX_MS] if until is not None else []
    upper = [played <= until] if until is not None else []
    if after:
        return [place > after, *upper] if search.oldest_first else [*lower, place < after]
    return lower + upper


def _conditions(search: Search) -> list[ColumnElement[bool]]:
    wanted = {
        positions.c.key: search.position,
        archive_players.c.player: search.player,
        archive_players.c.seat: search.seat,
        archive.c.rated: search.rated,
    }
    conditions = [column == value for column, value in wanted.items() if value is not None]
    if search.games is not None:
        conditions.append(archive.c.game.in_(search.games))
    if search.result:
        conditions.append(_has_result(search.result))
    if search.imported is not None:
        conditions.append(archive.c.fingerprint.is_not(None) if search.imported else archive.c.fingerprint.is_(None))
    if search.importers is not None:
        conditions.append(or_(archive.c.importer_id.is_(None), archive.c.importer_id.in_(search.importers)))
    return conditions


def _has_result(result: str) -> ColumnElement[bool]:
    won = archive.c.result == cast(archive_players.c.seat, String)
    if result == "lost":
        return ~won & archive.c.result.not_in(["draw", "unfinished"])
    return won if result == "won" else archive.c.result == result
