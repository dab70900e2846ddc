"""Stores each account's rating in each pool, and how every rated game changed it."""

from dataclasses import astuple, dataclass, fields
from itertools import starmap
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, select, true

from kibitz.club.members import memberships
from kibitz.storage import plain
from kibitz.storage.paging import page_of
from kibitz.storage.schema.live import seats
from kibitz.storage.schema.members import players
from kibitz.storage.schema.ratings import rating_changes, ratings
from kibitz.tables.glicko import Rating
from kibitz.tables.terms import Player

CHANGES_A_PAGE = 500
_IS_EARNED = ratings.c.games > 0  # a starting rating ranks nobody


@dataclass(frozen=True, slots=True)
class Change:
    table_id: str
    player_id: str
    pool: str
    games: int
    rating_before: float
    deviation_before: float
    rating_after: float
    unix_ms: int
    volatility_before: float | None  # format 1 did not keep it

    @property
    def points(self) -> int:
        """Between the whole numbers that players see."""
        return round(self.rating_after) - round(self.rating_before)


# Moves wait while a game is rated, so that is done in plain SQL.
_RATING, _CHANGE = (", ".join(field.name for field in fields(kind)) for kind in (Rating, Change))


def save(connection: Connection, change: Change, after: Rating) -> None:
    put(connection, change.player_id, change.pool, after)
    plain.insert(connection, f"INSERT INTO rating_changes ({_CHANGE}) VALUES {{}}", [astuple(change)])


def close_gap(connection: Connection, change: Change) -> None:
    """Moves the player's later changes to where they would be without this one."""
    columns, gain = rating_changes.c, change.rating_after - change.rating_before
    later = rating_changes.update().filter_by(player_id=change.player_id, pool=change.pool)
    moved = {"rating_before": columns.rating_before - gain, "rating_after": columns.rating_after - gain}
    connection.execute(later.where(columns.games > change.games).values(games=columns.games - 1, **moved))
    sureness = {"deviation_before": change.deviation_before, "volatility_before": change.volatility_before}
    connection.execute(later.filter_by(games=change.games).values(sureness))


def put(connection: Connection, player_id: str, pool: str, rating: Rating) -> None:
    drop(connection, player_id, pool)
    statement = f"INSERT INTO ratings (player_id, pool, {_RATING}) VALUES {{}}"
    plain.insert(connection, statement, [(player_id, pool, *astuple(rating))])


def drop(connection: Connection, player_id: str, pool: str) -> None:
    plain.run(connection, "DELETE FROM ratings WHERE player_id = ? AND pool = ?", player_id, pool)


def current(connection: Connection, player_id: str, pool: str) -> Rating:
    rows = plain.run(connection, f"SELECT {_RATING} FROM ratings WHERE player_id = ? AND pool = ?", player_id, pool)
    return Rating(*rows[0]) if rows else Rating()


def by_pool(connection: Connection, player_id: str) -> dict[str, Rating]:
    rows = connection.execute(select(ratings).filter_by(player_id=player_id).order_by(ratings.c.pool))
    return {row.pool: _rating(row) for row in rows}


def games_between(connection: Connection, player_id: str, other_id: str) -> int:
    """Those that count in their records."""
    own, other = seats.alias(), seats.alias()
    query = select(func.count()).select_from(own.join(other, own.c.table_id == other.c.table_id))
    has_counted = (own.c.player_id == player_id) & own.c.standing.in_(("won", "drawn", "lost"))
    return connection.execute(
        query.where(has_counted, other.c.player_id == other_id, other.c.player_id != player_id)
    ).scalar_one()


def of_group(connection: Connection, group_id: str, pool: str) -> dict[str, Rating]:
    """By player id."""
    rows = connection.execute(select(ratings).filter_by(pool=pool).where(_within(group_id)))
    return {row.player_id: _rating(row) for row in rows}


def busiest_pool(connection: Connection, group_id: str) -> str | None:
    query = select(ratings.c.pool).where(_within(group_id)).group_by(ratings.c.pool)
    pool: str | None = connection.scalar(query.order_by(func.sum(ratings.c.games).desc(), ratings.c.pool).limit(1))
    return pool


def pools_in_use(connection: Connection, group_id: str | None) -> list[str]:
    query = select(ratings.c.pool).where(_IS_EARNED, _within(group_id))
    return list(connection.scalars(query.distinct().order_by(ratings.c.pool)))


def leaders(
    connection: Connection, pool: str, group_id: str | None, page: int
) -> tuple[list[tuple[Player, Rating]], bool]:
    query = (
        select(ratings, players.c.name, players.c.kind)
        .join(players)
        .where(ratings.c.pool == pool, players.c.status == "active", _IS_EARNED, _within(group_id))
        .order_by(ratings.c.rating.desc(), ratings.c.player_id)
    )
    rows, more = page_of(connection, query, page)
    return [(Player(row.player_id, row.name, row.kind), _rating(row)) for row in rows], more


def changes_at(connection: Connection, table_id: str) -> dict[str, Change]:
    """By player id."""
    rows = plain.run(connection, f"SELECT {_CHANGE} FROM rating_changes WHERE table_id = ?", table_id)
    return {change.player_id: change for change in starmap(Change, rows)}


def history(connection: Connection, player_id: str, pool: str, page: int) -> tuple[list[Change], bool]:
    """The newest first."""
    query = select(rating_changes).filter_by(player_id=player_id, pool=pool).order_by(rating_changes.c.games.desc())
    rows, more = page_of(connection, query, page, CHANGES_A_PAGE)
    return [Change(*row) for row in rows], more


def changes_since(connection: Connection, group_id: str, pool: str, unix_ms: int) -> list[Change]:
    """Each pupil's are in order."""
    query = select(rating_changes).filter_by(pool=pool).where(rating_changes.c.unix_ms >= unix_ms)
    query = query.where(rating_changes.c.player_id.in_(memberships.pupil_ids(group_id)))
    return [
        Change(*row) for row in connection.execute(query.order_by(rating_changes.c.player_id, rating_changes.c.games))
    ]


def _within(group_id: str | None) -> ColumnElement[bool]:
    return true() if group_id is None else ratings.c.player_id.in_(memberships.pupil_ids(group_id))


def _rating(row: Row[*tuple[Any, ...]]) -> Rating:
    return Rating(row.rating, row.deviation, row.volatility, row.games, row.unix_ms)
