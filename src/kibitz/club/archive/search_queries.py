"""Finding games in the archive. Each search reads one range of an index that holds all that its filters ask."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, tzinfo
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Connection, FromClause, Row, Select, String, case, cast, func, select, tuple_

from kibitz.club.archive import positions
from kibitz.club.archive.names import Named
from kibitz.club.archive.visibility import Reader, imported_by
from kibitz.club.archive.visits import Visitors
from kibitz.club.members.memberships import pupil_ids
from kibitz.games.line.game import MAX_SEATS
from kibitz.storage.paging import PAGE_SIZE, page_of
from kibitz.storage.schema.archive import archive, archive_players

UNDATED_UNIX_MS = -(10**14)  # before the year 1, so such games are the oldest

Place = tuple[int, int]  # where a game comes in a list: its `played_unix_ms` and `number`


@dataclass(frozen=True, slots=True)
class Search:
    """`player` and `opponent` are each an id or a name. `opponent`, `seat`, `won`, `lost` and `reader` need a `player`.

    Times are inclusive, and with a `zone` are what its clocks show. With a `reader`, only games whose names they may
    read are found. A `group`'s games are those that any of its members played.
    """

    among: Visitors | None = None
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


def at_position(connection: Connection, search: Search, key: int) -> Search:
    """The search, `among` just those of its games that reached the position."""
    reached = positions.visitors_of(connection, key)
    if search != Search(zone=search.zone, oldest_first=search.oldest_first):
        # One text of numbers is far quicker to make and to look through than rows are to group or to fetch.
        listed = func.aggregate_strings(cast(_index(search).c.number, String), ",")
        narrowed = replace(search, among=reached) if reached.count <= positions.FEW_GAMES else search
        numbers = connection.scalar(_matching(narrowed, listed))
        reached = positions.only_listed(reached, f"{numbers}," if numbers else "")
    return replace(search, among=reached)


def games(
    connection: Connection, search: Search, page: int, reader: Reader
) -> tuple[list[Row[*tuple[Any, ...]]], bool]:
    """A page of games, as `_select_rows` gives them, and whether there is another."""
    places, more = page_of(connection, _in_order(search, None, page * PAGE_SIZE + 1), page)
    return _rows(connection, places, reader), more


def games_after(
    connection: Connection, search: Search, after: Place | None, limit: int, reader: Reader
) -> list[Row[*tuple[Any, ...]]]:
    """It costs no more however far into the list they are."""
    return _rows(connection, list(connection.execute(_in_order(search, after, limit).limit(limit))), reader)


def game(connection: Connection, table_id: str, reader: Reader) -> Row[*tuple[Any, ...]] | None:
    return connection.execute(_select_rows(reader).where(archive.c.table_id == table_id)).first()


def table_ids(connection: Connection, search: Search) -> list[str]:
    found = archive.c.number.in_(_matching(search, _index(search).c.number).correlate(None))
    return list(connection.scalars(select(archive.c.table_id).where(found).order_by(archive.c.number)))


def finds_any(connection: Connection, search: Search) -> bool:
    return connection.scalar(_matching(search, _index(search).c.number).limit(1)) is not None


def total(connection: Connection, search: Search) -> int:
    index = _index(search)
    count = func.count() if index is archive else func.count(index.c.number.distinct())
    return connection.scalar(_matching(search, count)) or 0


def _select_rows(reader: Reader) -> Select[*tuple[Any, ...]]:
    """Rows of `archive`, each with whether it `is_readable`."""
    return select(archive, reader.may_read().label("is_readable"))


def _rows(connection: Connection, places: list[Row[*tuple[Any, ...]]], reader: Reader) -> list[Row[*tuple[Any, ...]]]:
    numbers = [place.number for place in places]
    query = _select_rows(reader).where(archive.c.number.in_(numbers))
    return sorted(connection.execute(query), key=lambda row: numbers.index(row.number))


def _index(search: Search) -> FromClause:
    """A search for people has a row for each seat of a game that they had."""
    return archive_players if search.player or search.group else archive


def _in_order(search: Search, after: Place | None, most: int) -> Select[*tuple[Any, ...]]:
    """Right as far as the first `most` games."""

    def ordered(query: Select[*tuple[Any, ...]]) -> Select[*tuple[Any, ...]]:
        return query.order_by(*(each if search.oldest_first else each.desc() for each in query.selected_columns))

    index = _index(search)
    rows = ordered(_matching(search, index.c.played_unix_ms, index.c.number, after=after))
    # Dropping repeats first would stop SQLite from looking at only the first few games of each player.
    return rows if index is archive else ordered(select(rows.limit(MAX_SEATS * most).subquery()).distinct())


def _matching(search: Search, *columns: Any, after: Place | None = None) -> Select[*tuple[Any, ...]]:
    query = select(*columns).select_from(_index(search))
    return query.where(*_range(search, after), *_game_conditions(search), *_seat_conditions(search))


def _seat_conditions(search: Search) -> list[ColumnElement[bool]]:
    seat, conditions = archive_players.c, []
    if search.seat is not None:
        conditions.append(seat.seat == search.seat)
    if search.player:
        conditions.append(_is(search.player, seat.player))
    if search.opponent:
        conditions.append(_faces(partial(_is, search.opponent)))
    if search.group:
        is_pupil = partial(_is_in, search.group)
        conditions.append(is_pupil(seat.player) | _faces(is_pupil) if search.player else is_pupil(seat.player))
    if search.reader and not search.reader.reads_all:
        conditions.append(~seat.private | seat.number.in_(imported_by(search.reader.player_id)))
    return conditions


def _faces(fits: Callable[[ColumnElement[str]], ColumnElement[bool]]) -> ColumnElement[bool]:
    """Whether another seat's player fits. Adding nothing makes SQLite look at the seats, and not for each name."""
    seat, other = archive_players.c, archive_players.alias().c
    others = select(other.seat).where(other.number == seat.number, other.seat != seat.seat, fits(other.player + ""))
    return case((seat.opponent.is_(None), others.exists()), else_=fits(seat.opponent))


def _is(who: str | Named, player_key: ColumnElement[str]) -> ColumnElement[bool]:
    return who.holds_for(player_key) if isinstance(who, Named) else player_key == who


def _is_in(group_id: str, player_key: ColumnElement[str]) -> ColumnElement[bool]:
    return player_key.in_(pupil_ids(group_id))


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


def _game_conditions(search: Search) -> list[ColumnElement[bool]]:
    game = (index := _index(search)).c
    wanted = {game.rated: search.rated, game.imported: search.imported}
    conditions = [column == value for column, value in wanted.items() if value is not None]
    if search.games is not None:
        conditions.append(game.game.in_(search.games))
    if search.result:
        conditions.append(_has_result(index, search.result))
    if search.importer_id:
        conditions.append(game.number.in_(imported_by(search.importer_id)))
    if search.zone and (since := search.since_unix_ms) is not None:
        conditions.append(_on_the_clock(index, _offset_ms(search.zone, since, fold=0)) >= since)
    if search.zone and (until := search.until_unix_ms) is not None:
        conditions.append(_on_the_clock(index, _offset_ms(search.zone, until, fold=1)) <= until)
    if search.among:
        conditions.append(positions.is_among(search.among, game.number))
    return conditions


def _offset_ms(zone: tzinfo | None, clock_ms: int, fold: int) -> int:
    """How far ahead of UTC the zone is when its clocks show that time. `fold` is 1 for the later of two such."""
    offset = (
        zone and (datetime(1970, 1, 1, tzinfo=zone) + timedelta(milliseconds=clock_ms)).replace(fold=fold).utcoffset()
    )
    return offset // timedelta(milliseconds=1) if offset else 0


def _on_the_clock(index: FromClause, offset_ms: int) -> ColumnElement[int]:
    """An imported game has a day and no moment, and its day is the same everywhere."""
    return index.c.played_unix_ms + case((index.c.imported, 0), else_=offset_ms)


def _has_result(index: FromClause, result: str) -> ColumnElement[bool]:
    won = index.c.result == cast(archive_players.c.seat, String)
    if result == "lost":
        return ~won & index.c.result.not_in(["draw", "unfinished"])
    return won if result == "won" else index.c.result == result
