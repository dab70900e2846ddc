"""Finding games in the archive."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta, tzinfo
from typing import Any

from sqlalchemy import ColumnElement, Connection, FromClause, Row, Select, String, case, cast, func, select, tuple_

from kibitz.club.archive.names import Named
from kibitz.club.archive.positions import Tally, stored_tallies
from kibitz.club.archive.queries import size
from kibitz.club.archive.visibility import Reader
from kibitz.club.members.memberships import pupil_ids
from kibitz.storage.paging import page_of
from kibitz.storage.schema.archive import archive, archive_importers, archive_players, positions

UNDATED_UNIX_MS = -(10**14)  # before the year 1, so such games are the oldest

Place = tuple[int, int]  # where a game comes in a list: its `played_unix_ms` and `number`


@dataclass(frozen=True, slots=True)
class Search:
    """`player` and `opponent` are each an id or a name. `opponent`, `seat`, `won` and `lost` need a `player`.

    Times are inclusive, and with a `zone` are what its clocks show. With a `reader`, only games whose names they may
    read are found. A `group`'s games are those that any of its members played.
    """

    position: int | None = None
    player: str | Named | None = None
    opponent: str | Named | None = None
    seat: int | None = None
    games: tuple[str, ...] | None = None
    result: str | None = None
    rated: bool | None = None
    imported: bool | None = None
    since_unix_ms: int | None = None
    until_unix_ms: int | None = None
    zone: tzinfo | None = None
    reader: Reader | None = None
    oldest_first: bool = False
    group: str | None = None
    importer_id: str | None = None


def games(
    connection: Connection, search: Search, page: int, reader: Reader
) -> tuple[list[Row[*tuple[Any, ...]]], bool]:
    """A page of games, as `_select_rows` gives them, and whether there is another."""
    places, more = page_of(connection, _in_order(search, None), page)
    return _rows(connection, places, reader), more


def games_after(
    connection: Connection, search: Search, after: Place | None, limit: int, reader: Reader
) -> list[Row[*tuple[Any, ...]]]:
    """It costs no more however far into the list they are."""
    return _rows(connection, list(connection.execute(_in_order(search, after).limit(limit))), reader)


def game(connection: Connection, table_id: str, reader: Reader) -> Row[*tuple[Any, ...]] | None:
    return connection.execute(_select_rows(reader).where(archive.c.table_id == table_id)).first()


def table_ids(connection: Connection, search: Search) -> list[str]:
    found = archive.c.number.in_(_matching(search, _index(search).c.number).correlate(None))
    return list(connection.scalars(select(archive.c.table_id).where(found)))


def finds_any(connection: Connection, search: Search) -> bool:
    return connection.scalar(_matching(search, _index(search).c.number).limit(1)) is not None


def total(connection: Connection, search: Search) -> int:
    if _is_unfiltered(search):
        return size(connection)
    return connection.scalar(_matching(search, _count(search))) or 0


def tallies(connection: Connection, search: Search) -> list[Tally]:
    """What became of the matching games from the search's position."""
    assert search.position is not None
    if _is_unfiltered(replace(search, position=None)) and (stored := stored_tallies(connection, search.position)):
        return stored
    kind = (positions.c.move, archive.c.result)
    rows = connection.execute(_matching(search, *kind, _count(search)).group_by(*kind))
    return [(move, result, count) for move, result, count in rows]


def _select_rows(reader: Reader) -> Select[*tuple[Any, ...]]:
    """Rows of `archive`, each with whether it `is_readable`."""
    return select(archive, reader.may_read().label("is_readable"))


def _rows(connection: Connection, places: list[Row[*tuple[Any, ...]]], reader: Reader) -> list[Row[*tuple[Any, ...]]]:
    numbers = [place.number for place in places]
    query = _select_rows(reader).where(archive.c.number.in_(numbers))
    return sorted(connection.execute(query), key=lambda row: numbers.index(row.number))


def _is_unfiltered(search: Search) -> bool:
    return search == Search(zone=search.zone, oldest_first=search.oldest_first)


def _index(search: Search) -> FromClause:
    """Where a query starts. A player has far fewer games than an opening."""
    return archive_players if search.player else archive if search.position is None else positions


def _count(search: Search) -> ColumnElement[int]:
    """A name may fit several seats of one game."""
    return func.count(archive_players.c.number.distinct()) if search.player else func.count()


def _in_order(search: Search, after: Place | None) -> Select[*tuple[Any, ...]]:
    index = _index(search)
    place = (index.c.played_unix_ms, index.c.number)
    query = _matching(search, *place, after=after).distinct()
    return query.order_by(*(each if search.oldest_first else each.desc() for each in place))


def _matching(search: Search, *columns: Any, after: Place | None = None) -> Select[*tuple[Any, ...]]:
    index, other = _index(search), archive_players.alias()
    of_the_game = _game_conditions(search)
    query = select(*columns).select_from(index).where(*_range(search, after), *_keys(search), *of_the_game)
    place = tuple_(index.c.played_unix_ms + 0, index.c.number + 0)  # the sums make SQLite start at the index
    at_position = search.position is not None
    joined = {archive: at_position or bool(of_the_game), positions: at_position}
    for table in (table for table, is_needed in joined.items() if is_needed and table is not index):
        query = query.join(table, tuple_(table.c.played_unix_ms, table.c.number) == place)
    if search.group:
        query = query.where(
            index.c.number.in_(select(other.c.number).where(other.c.player.in_(pupil_ids(search.group))))
        )
    if search.opponent:  # likewise: look at the game's few seats, and not for each of many names
        is_facing = (other.c.number == index.c.number) & (other.c.seat != index.c.seat)
        return query.where(select(other).where(is_facing, _is(search.opponent, other.c.player + "")).exists())
    return query


def _is(who: str | Named, player_key: ColumnElement[str]) -> ColumnElement[bool]:
    return who.holds_for(player_key) if isinstance(who, Named) else player_key == who


def _range(search: Search, after: Place | None) -> list[ColumnElement[bool]]:
    """At most one bound on each side, so that the index can seek to both."""
    index, since, until = _index(search), search.since_unix_ms, search.until_unix_ms
    played, place = index.c.played_unix_ms, tuple_(index.c.played_unix_ms, index.c.number)
    lower: list[ColumnElement[bool]] = [played > UNDATED_UNIX_MS] if until is not None else []
    if since is not None:
        lower = [played >= since - max(0, _offset_ms(search.zone, since, fold=0))]
    upper = [played <= until - min(0, _offset_ms(search.zone, until, fold=1))] if until is not None else []
    if after:
        return [place > after, *upper] if search.oldest_first else [*lower, place < after]
    return lower + upper


def _keys(search: Search) -> list[ColumnElement[bool]]:
    wanted = {positions.c.key: search.position, archive_players.c.seat: search.seat}
    conditions = [column == value for column, value in wanted.items() if value is not None]
    return [*conditions, _is(search.player, archive_players.c.player)] if search.player else conditions


def _game_conditions(search: Search) -> list[ColumnElement[bool]]:
    """Those that need the game's row of `archive`."""
    conditions = [archive.c.rated == search.rated] if search.rated is not None else []
    if search.games is not None:
        conditions.append(archive.c.game.in_(search.games))
    if search.result:
        conditions.append(_has_result(search.result))
    if search.imported is not None:
        conditions.append(archive.c.fingerprint.is_not(None) if search.imported else archive.c.fingerprint.is_(None))
    if search.importer_id:
        imported = select(archive_importers.c.table_id).filter_by(importer_id=search.importer_id)
        conditions.append(archive.c.table_id.in_(imported))
    if search.reader and not search.reader.reads_all:
        conditions.append(search.reader.may_read())
    if search.zone and (since := search.since_unix_ms) is not None:
        conditions.append(_on_the_clock(_offset_ms(search.zone, since, fold=0)) >= since)
    if search.zone and (until := search.until_unix_ms) is not None:
        conditions.append(_on_the_clock(_offset_ms(search.zone, until, fold=1)) <= until)
    return conditions


def _offset_ms(zone: tzinfo | None, clock_ms: int, fold: int) -> int:
    """How far ahead of UTC the zone is when its clocks show that time. `fold` is 1 for the later of two such."""
    offset = (
        zone and (datetime(1970, 1, 1, tzinfo=zone) + timedelta(milliseconds=clock_ms)).replace(fold=fold).utcoffset()
    )
    return offset // timedelta(milliseconds=1) if offset else 0


def _on_the_clock(offset_ms: int) -> ColumnElement[int]:
    """An imported game has a day and no moment, and its day is the same everywhere."""
    return archive.c.played_unix_ms + case((archive.c.fingerprint.is_(None), offset_ms), else_=0)


def _has_result(result: str) -> ColumnElement[bool]:
    won = archive.c.result == cast(archive_players.c.seat, String)
    if result == "lost":
        return ~won & archive.c.result.not_in(["draw", "unfinished"])
    return won if result == "won" else archive.c.result == result
