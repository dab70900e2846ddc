"""Limits the unfinished tables of each player and of the club. These run inside a write, so racing gains nothing."""

from collections.abc import Collection

from sqlalchemy import Connection

from kibitz.club.limits import Limits
from kibitz.club.live import table_index
from kibitz.club.refusals import RateLimited, ServerFull
from kibitz.storage.database import lock
from kibitz.tables.terms import Player

TABLES_A_PLAYER = 100


def has_seat(connection: Connection, limits: Limits, player: Player) -> bool:
    return not limits.is_reached(table_index.most_playing(connection, [player.id]), TABLES_A_PLAYER)


def require_room(
    connection: Connection, limits: Limits, player_ids: Collection[str], at_new_table: bool, to_come: int = 0
) -> None:
    """Refuses if what is written, with `to_come` more tables for those players, is past a limit."""
    if not limits.enforced or not (player_ids or at_new_table):
        return
    lock(connection)
    if table_index.most_playing(connection, player_ids) + to_come > TABLES_A_PLAYER:
        raise RateLimited(
            "a player can have {most} unfinished games at once", key="too_many_games", most=TABLES_A_PLAYER
        )
    if at_new_table and table_index.count_unfinished(connection) + to_come > limits.most_tables:
        raise ServerFull("the server is full: a new game can start when another has ended", key="server_full")
