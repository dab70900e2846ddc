"""Changes the players' ratings, in the transaction that ends their game, and back if it is struck out."""

from dataclasses import replace

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.ratings import queries
from kibitz.club.ratings.holding import HOLDING
from kibitz.club.ratings.pools import pool_of
from kibitz.club.ratings.queries import Change
from kibitz.storage.database import lock
from kibitz.tables.glicko import MOST_DEVIATION, Rating
from kibitz.tables.table import Table


def register(club: Core) -> None:
    club.hooks.games_ended.append(_settle_each)
    club.hooks.striking_out.append(_take_back)
    club.hooks.holdings.append(HOLDING)


def _settle_each(connection: Connection, tables: list[Table], unix_ms: int) -> None:
    for table in tables:
        if table.is_rated:
            _settle(connection, table, unix_ms)


def _settle(connection: Connection, table: Table, unix_ms: int) -> None:
    assert table.outcome
    lock(connection)
    pool, player_ids = pool_of(table.terms), [player.id for player in table.seats if player]
    before = [queries.current(connection, player_id, pool).as_of(unix_ms) for player_id in player_ids]
    scores = {0: (1, 0), 1: (0, 1), None: (0.5, 0.5)}[table.outcome.winner]
    for player_id, own, other, score in zip(player_ids, before, reversed(before), scores, strict=True):
        after = own.after([(other, score)])
        change = Change(
            table.id, player_id, pool, after.games, own.rating, own.deviation, after.rating, unix_ms, own.volatility
        )
        queries.save(connection, change, after)


def _take_back(connection: Connection, table_id: str) -> None:
    """Opponents whom the players have met since keep what they won or lost."""
    for change in queries.changes_at(connection, table_id).values():
        rating = _without(change, queries.current(connection, change.player_id, change.pool))
        queries.close_gap(connection, change)
        if rating.games or rating.deviation < MOST_DEVIATION:  # with no games, it is a starting rating
            queries.put(connection, change.player_id, change.pool, rating)
        else:
            queries.drop(connection, change.player_id, change.pool)


def _without(change: Change, now: Rating) -> Rating:
    """As it was before, if that was their latest game, and otherwise less what the game gained."""
    if now.games > change.games:
        return replace(now, rating=now.rating - (change.rating_after - change.rating_before), games=now.games - 1)
    volatility = change.volatility_before or now.volatility
    return Rating(change.rating_before, change.deviation_before, volatility, now.games - 1, change.unix_ms)
