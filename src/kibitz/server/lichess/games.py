"""Finds the tables that these clients can make sense of: chess, with someone in each seat."""

from kibitz.club.archive.export import PGN_GAMES
from kibitz.club.club import Club
from kibitz.club.live import table_index
from kibitz.tables import referee
from kibitz.tables.refusals import NotFound
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

_ID_LENGTH = 8
_FULL_ID_LENGTH = 12


def is_playable(table: Table) -> bool:
    return table.terms.game in PGN_GAMES and not table.terms.pass_and_play


def full_id(table: Table, player: Player) -> str:
    """It is no secret here: only a token says who is playing."""
    return (table.id + player.id)[:_FULL_ID_LENGTH]


async def table_of(club: Club, game_id: str) -> Table:
    """By its id or a full id."""
    return await club.host.table(game_id[:_ID_LENGTH] if len(game_id) == _FULL_ID_LENGTH else game_id)


async def started(club: Club, game_id: str) -> Table:
    table = await table_of(club, game_id)
    if table.terms.game not in PGN_GAMES or not all(table.seats):
        raise NotFound("no game of chess has started at that table", key="no_chess_started")
    return table


async def seated(club: Club, game_id: str, player: Player) -> tuple[Table, int]:
    table = await started(club, game_id)
    if not is_playable(table):
        raise NotFound("a pass-and-play game is played in the browser", key="pass_and_play_in_browser")
    return table, referee.seat_of(table, player)


async def ongoing(club: Club, player: Player) -> list[Table]:
    """Those that await the player come first, the nearest deadline first."""
    tables = [await club.host.table(each) for each in await club.database.read(table_index.playing, player.id)]
    return sorted(
        (table for table in tables if is_playable(table) and table.status == "playing"),
        key=lambda table: (table.game.turn != table.seat_of(player), table.deadline_ms),
    )
