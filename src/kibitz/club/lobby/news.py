"""What has become of a player's challenges and tables without their doing. It is kept until they have heard it."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from kibitz.club.core import Core
from kibitz.club.live import snapshots, topics
from kibitz.club.lobby import queries
from kibitz.club.lobby.page import ChallengeView, challenge_view
from kibitz.club.lobby.queries import Challenge
from kibitz.tables.table import Table
from kibitz.tables.terms import Origin, Player


class TableNews(snapshots.Summary):
    origin: Origin | None
    paired: bool


class News(TypedDict):
    challenges: list[ChallengeView]
    tables: list[TableNews]


async def unheard(club: Core, player: Player) -> News:
    """A bot has none, since it would never say that it had heard."""
    if player.kind == "bot":
        return {"challenges": [], "tables": []}
    ended, table_ids = await club.database.read(_unheard, player, club.timekeeper.unix_ms())
    tables = [await club.host.table(table_id) for table_id in table_ids]
    return {
        "challenges": [challenge_view(each) for each in ended],
        "tables": [_view(table) for table in tables if _is_news(table, player)],
    }


async def hear(club: Core, player: Player, subject_id: str) -> None:
    """Does nothing unless that challenge or table is in the player's news."""

    def store(connection: Connection) -> None:
        unix_ms = club.timekeeper.unix_ms()
        ended, table_ids = _unheard(connection, player, unix_ms)
        if subject_id in table_ids or any(each.id == subject_id for each in ended):
            queries.note_heard(connection, player.id, subject_id, unix_ms)

    await club.database.write(store)
    club.bus.publish(topics.news(player.id))


def _unheard(connection: Connection, player: Player, unix_ms: int) -> tuple[list[Challenge], list[str]]:
    ended = queries.unheard_challenges(connection, player.id, unix_ms)
    return ended, queries.unheard_tables(connection, player.id, unix_ms)


def _is_news(table: Table, player: Player) -> bool:
    """Whoever has moved at a table knows of it, and a game with nobody else in it keeps nobody waiting."""
    has_company = any(sitter is None or (sitter.is_member and sitter.id != player.id) for sitter in table.seats)
    seat = table.seat_of(player)
    return has_company and seat is not None and not table.moves_made[seat]


def _view(table: Table) -> TableNews:
    return {**snapshots.summary(table), "origin": table.terms.origin, "paired": table.terms.paired}
