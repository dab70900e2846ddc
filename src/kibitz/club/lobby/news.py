"""What has become of a player's challenges and tables without their doing. It is kept until they have heard it."""

from typing import NamedTuple

from sqlalchemy import Connection
from typing_extensions import TypedDict

from kibitz.club.core import Core
from kibitz.club.live import snapshots, topics
from kibitz.club.lobby import led_boards, queries, rungs
from kibitz.club.lobby.led_boards import LedBoard
from kibitz.club.lobby.page import ChallengeView, challenge_view
from kibitz.club.lobby.queries import Challenge
from kibitz.club.lobby.rungs import RungChallengeNews
from kibitz.tables.table import Table
from kibitz.tables.terms import Origin, Player


class TableNews(snapshots.Summary):
    origin: Origin | None
    paired: bool


class News(TypedDict):
    challenges: list[ChallengeView]
    tables: list[TableNews]


class Unheard(NamedTuple):
    """All that may be news to a player, as it is stored."""

    ended: list[Challenge]
    table_ids: list[str]
    newly_seated: list[str]
    rungs: list[RungChallengeNews]
    boards: list[LedBoard]

    @property
    def ids(self) -> set[str]:
        others = [each.id for each in self.ended] + [each["id"] for each in self.rungs + self.boards]
        return {*self.table_ids, *self.newly_seated, *others}


def unheard(connection: Connection, player: Player, unix_ms: int) -> Unheard:
    return Unheard(
        queries.unheard_challenges(connection, player.id, unix_ms),
        queries.unheard_tables(connection, player.id, unix_ms),
        queries.newly_seated(connection, player.id, unix_ms),
        rungs.unheard(connection, player.id, unix_ms),
        led_boards.unheard(connection, player, unix_ms),
    )


async def told(club: Core, player: Player, found: Unheard) -> News:
    """A bot has none, since it would never say that it had heard."""
    if player.kind == "bot":
        return {"challenges": [], "tables": []}
    tables = [await club.host.table(table_id) for table_id in dict.fromkeys(found.newly_seated + found.table_ids)]
    tables = [table for table in tables if table.id in found.table_ids or _is_set(table)]
    return {
        "challenges": [challenge_view(each) for each in found.ended],
        "tables": [_view(table) for table in tables if _is_news(table, player)],
    }


async def hear(club: Core, player: Player, subject_id: str) -> None:
    """Does nothing unless that challenge, table or shared board is in the player's news."""
    unix_ms = club.timekeeper.unix_ms()
    if subject_id in (await club.database.look_up(unheard, player, unix_ms)).ids:
        await club.database.write(queries.note_heard, player.id, subject_id, unix_ms)
        club.bus.publish(topics.news(player.id))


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
