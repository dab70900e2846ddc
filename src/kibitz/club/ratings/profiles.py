"""Shows ratings and records to players. docs/club-api.md describes each field."""

from collections.abc import Iterable

from sqlalchemy import Connection
from typing_extensions import TypedDict

from kibitz.club.core import Core
from kibitz.club.live import table_index
from kibitz.club.members.players import Member, by_id
from kibitz.club.ratings import queries
from kibitz.club.ratings.pools import pool_of
from kibitz.tables.glicko import Rating
from kibitz.tables.table import Table
from kibitz.tables.terms import Kind, Player, Terms


class RatingView(TypedDict):
    rating: int
    deviation: int
    games: int
    provisional: bool


class Leader(RatingView):
    player: Player


class Record(TypedDict):
    won: int
    drawn: int
    lost: int


class Profile(TypedDict):
    id: str
    name: str
    kind: Kind
    active: bool
    created_unix_ms: int
    record: Record
    ratings: dict[str, RatingView]


class SeatRating(TypedDict):
    rating: int
    provisional: bool
    change: int | None


class TableRatings(TypedDict):
    pool: str
    seats: list[SeatRating | None]


async def profile(club: Core, member: Member) -> Profile:
    player = member.player
    record = await club.database.read(table_index.record_of, player.id)
    by_pool = await club.database.read(queries.by_pool, player.id)
    return {
        "id": player.id,
        "name": player.name,
        "kind": player.kind,
        "active": member.status == "active",
        "created_unix_ms": member.created_unix_ms,
        "record": {"won": record.get("won", 0), "drawn": record.get("drawn", 0), "lost": record.get("lost", 0)},
        "ratings": {pool: _view(rating.as_of(club.timekeeper.unix_ms())) for pool, rating in by_pool.items()},
    }


async def leaders(club: Core, pool: str, group_id: str | None, page: int) -> tuple[list[Leader], bool]:
    found, more = await club.database.read(queries.leaders, pool, group_id, page)
    return [{"player": player, **_view(rating.as_of(club.timekeeper.unix_ms()))} for player, rating in found], more


async def at_table(club: Core, table: Table) -> TableRatings:
    return await of_players(club, table.id, table.terms, table.seats)


async def of_players(club: Core, table_id: str, terms: Terms, seated: Iterable[Player | None]) -> TableRatings:
    """The table need not exist yet."""
    pool, players = pool_of(terms), list(seated)
    return {
        "pool": pool,
        "seats": await club.database.look_up(_seats, table_id, pool, players, club.timekeeper.unix_ms()),
    }


def _seats(
    connection: Connection, table_id: str, pool: str, players: list[Player | None], unix_ms: int
) -> list[SeatRating | None]:
    changes = queries.changes_at(connection, table_id)

    def seat(player: Player) -> SeatRating | None:
        if change := changes.get(player.id):
            rating = Rating(change.rating_before, change.deviation_before)
        elif by_id(connection, player.id):
            rating = queries.current(connection, player.id, pool).as_of(unix_ms)
        else:
            return None  # they have been erased
        points = change.points if change else None
        return {"rating": round(rating.rating), "provisional": rating.is_provisional, "change": points}

    return [seat(player) if player and player.has_account else None for player in players]


def _view(rating: Rating) -> RatingView:
    return {
        "rating": round(rating.rating),
        "deviation": round(rating.deviation),
        "games": rating.games,
        "provisional": rating.is_provisional,
    }


UNRATED = _view(Rating())
