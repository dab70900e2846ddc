"""Changes the players' ratings, in the transaction that ends their game."""

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.ratings import queries
from kibitz.club.ratings.holding import HOLDING
from kibitz.club.ratings.pools import pool_of
from kibitz.club.ratings.queries import Change
from kibitz.storage.database import lock
from kibitz.tables.table import Table


def register(club: Core) -> None:
    club.hooks.games_ended.append(_settle_each)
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
        change = Change(table.id, player_id, pool, after.games, own.rating, own.deviation, after.rating, unix_ms)
        queries.save(connection, change, after)
