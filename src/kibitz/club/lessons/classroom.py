"""Shows a teacher who is here and what they are playing. docs/lessons.md describes each field."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from kibitz.club.core import Core
from kibitz.club.lessons import queries
from kibitz.club.live import snapshots
from kibitz.club.members import staff
from kibitz.club.members.lesson_mode import Lesson
from kibitz.club.members.tokens import Credential
from kibitz.tables.clocks import MINUTE_MS, TimeControl
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

_LESSON_MS = 60 * MINUTE_MS


class Attendance(TypedDict):
    player: Player
    here: bool
    playing: bool


class Classroom(TypedDict):
    pupils: list[Attendance]
    tables: list[snapshots.SmallBoard]
    lesson: Lesson | None


async def show(club: Core, actor: Credential, group_id: str) -> Classroom:
    def read(connection: Connection) -> tuple[list[Player], Lesson | None]:
        return queries.pupils(connection, group_id), queries.lesson(connection, group_id, club.timekeeper.unix_ms())

    tables = await unfinished_tables(club, actor, group_id)
    pupils, lesson = await club.database.read(read)
    here = {player.id for player in club.host.presence.online()}
    busy = {pupil.id: [table.id for table in tables if occupies(club, table, pupil)] for pupil in pupils}
    live = {table_id for table_ids in busy.values() for table_id in table_ids}
    return {
        "pupils": [{"player": pupil, "here": pupil.id in here, "playing": bool(busy[pupil.id])} for pupil in pupils],
        "tables": [snapshots.small_board(table) for table in tables if table.id in live],
        "lesson": lesson,
    }


async def unfinished_tables(club: Core, actor: Credential, group_id: str) -> list[Table]:
    """Those of the group's pupils, if the actor may manage it."""

    def read(connection: Connection) -> list[tuple[str, str]]:
        staff.require_group(connection, actor, group_id)
        return queries.unfinished_seats(connection, group_id)

    return [await club.host.table(table_id) for table_id in dict(await club.database.read(read))]


def occupies(club: Core, table: Table, pupil: Player) -> bool:
    """A game with no clock in minutes may have lain for weeks, so it counts only while the pupil is at its board."""
    if table.status != "playing" or table.seat_of(pupil) not in table.game.active_seats:
        return False
    is_timed = isinstance(table.terms.clock, TimeControl)
    return is_timed or is_set_for_now(club, table) or club.host.presence.is_at(table.id, pupil)


def is_set_for_now(club: Core, table: Table) -> bool:
    """Whether a teacher paired it in this lesson."""
    return table.terms.is_from("lesson") and club.timekeeper.unix_ms() - table.opened.unix_ms < _LESSON_MS
