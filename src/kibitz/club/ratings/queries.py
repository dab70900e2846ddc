"""Stores each account's rating in each pool, and how every rated game changed it."""

from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Connection, Row, func, select

from kibitz.storage.paging import page_of
from kibitz.storage.schema.live import seats
from kibitz.storage.schema.members import players
from kibitz.storage.schema.ratings import rating_changes, ratings
from kibitz.tables.glicko import Rating
from kibitz.tables.terms import Player

CHANGES_A_PAGE = 500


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

    @property
    def points(self) -> int:
        """Between the whole numbers that players see."""
        return round(self.rating_after) - round(self.rating_before)


def save(connection: Connection, change: Change, after: Rating) -> None:
    whose = {"player_id": change.player_id, "pool": change.pool}
    connection.execute(ratings.delete().filter_by(**whose))
    connection.execute(ratings.insert(), whose | asdict(after))
    connection.execute(rating_changes.insert(), asdict(change))


def current(connection: Connection, player_id: str, pool: str) -> Rating:
    row = connection.execute(select(ratings).filter_by(player_id=player_id, pool=pool)).first()
    return _rating(row) if row else Rating()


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


def pools_in_use(connection: Connection) -> list[str]:
    return list(connection.scalars(select(ratings.c.pool).distinct().order_by(ratings.c.pool)))


def leaders(connection: Connection, pool: str, page: int) -> tuple[list[tuple[Player, Rating]], bool]:
    query = (
        select(ratings, players.c.name, players.c.kind)
        .join(players)
        .where(ratings.c.pool == pool, players.c.status == "active")
        .order_by(ratings.c.rating.desc(), ratings.c.player_id)
    )
    rows, more = page_of(connection, query, page)
    return [(Player(row.player_id, row.name, row.kind), _rating(row)) for row in rows], more


def changes_at(connection: Connection, table_id: str) -> dict[str, Change]:
    """By player id."""
    rows = connection.execute(select(rating_changes).filter_by(table_id=table_id))
    return {row.player_id: Change(*row) for row in rows}


def history(connection: Connection, player_id: str, pool: str, page: int) -> tuple[list[Change], bool]:
    """The newest first."""
    query = select(rating_changes).filter_by(player_id=player_id, pool=pool).order_by(rating_changes.c.games.desc())
    rows, more = page_of(connection, query, page, CHANGES_A_PAGE)
    return [Change(*row) for row in rows], more


def _rating(row: Row[*tuple[Any, ...]]) -> Rating:
    return Rating(row.rating, row.deviation, row.volatility, row.games, row.unix_ms)
