"""What has become of a player's challenges and tables without their doing. It is kept until they have heard it."""

from sqlalchemy import Connection, exists, select
from typing_extensions import TypedDict

from kibitz.club.core import Core
from kibitz.club.live import snapshots, topics
from kibitz.club.lobby import led_boards, queries, rungs
from kibitz.club.lobby.page import ChallengeView, challenge_view
from kibitz.club.lobby.queries import Challenge
from kibitz.storage.schema.live import seats
from kibitz.storage.schema.lobby import heard
from kibitz.tables.table import Table
from kibitz.tables.terms import FIRST_MOVE_MS, Origin, Player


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
    ended, table_ids, new_ids = await club.database.read(_unheard, player, club.timekeeper.unix_ms())
    tables = [await club.host.table(table_id) for table_id in dict.fromkeys(new_ids + table_ids)]
    tables = [table for table in tables if table.id in table_ids or _is_set(table)]
    return {
        "challenges": [challenge_view(each) for each in ended],
        "tables": [_view(table) for table in tables if _is_news(table, player)],
    }


async def hear(club: Core, player: Player, subject_id: str) -> None:
    """Does nothing unless that challenge, table or shared board is in the player's news."""

    def store(connection: Connection) -> None:
        unix_ms = club.timekeeper.unix_ms()
        ended, table_ids, new_ids = _unheard(connection, player, unix_ms)
        rung_ids = [each["id"] for each in rungs.unheard(connection, player.id, unix_ms)]
        board_ids = [each["id"] for each in led_boards.unheard(connection, player, unix_ms)]
        if subject_id in table_ids + new_ids + rung_ids + board_ids or any(each.id == subject_id for each in ended):
            queries.note_heard(connection, player.id, subject_id, unix_ms)

    await club.database.write(store)
    club.bus.publish(topics.news(player.id))


def _unheard(connection: Connection, player: Player, unix_ms: int) -> tuple[list[Challenge], list[str], list[str]]:
    ended = queries.unheard_challenges(connection, player.id, unix_ms)
    return ended, queries.unheard_tables(connection, player.id, unix_ms), _newly_seated(connection, player, unix_ms)


def _newly_seated(connection: Connection, player: Player, unix_ms: int) -> list[str]:
    """Nobody joins a game against the computer, yet it is news if a teacher set it."""
    is_heard = exists().where(heard.c.player_id == player.id, heard.c.subject_id == seats.c.table_id)
    query = select(seats.c.table_id).filter_by(player_id=player.id, standing="playing")
    query = query.where(seats.c.unix_ms > unix_ms - FIRST_MOVE_MS, ~is_heard)
    return list(connection.scalars(query.order_by(seats.c.unix_ms.desc(), seats.c.table_id)))


def _is_news(table: Table, player: Player) -> bool:
    """Whoever has moved at a table knows of it, and a game with nobody else in it keeps nobody waiting."""
    has_company = any(sitter is None or (sitter.is_member and sitter.id != player.id) for sitter in table.seats)
    seat = table.seat_of(player)
    is_set = _is_set(table) and table.status == "playing"
    return (has_company or is_set) and seat is not None and not table.moves_made[seat]


def _is_set(table: Table) -> bool:
    return table.terms.is_from("lesson") or table.terms.is_from("tournament")


def _view(table: Table) -> TableNews:
    return {**snapshots.summary(table), "origin": table.terms.origin, "paired": table.terms.paired}
