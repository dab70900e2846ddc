"""Stores a group's lesson, and finds what its pupils are playing and have played."""

from collections import defaultdict

from sqlalchemy import Connection, select

from kibitz.club.members.lesson_mode import Lesson
from kibitz.club.members.memberships import pupil_ids
from kibitz.storage.schema.groups import groups
from kibitz.storage.schema.live import seats, tables
from kibitz.storage.schema.members import players
from kibitz.tables.terms import Player


def lesson(connection: Connection, group_id: str, unix_ms: int) -> Lesson | None:
    query = select(groups).filter_by(id=group_id).where(groups.c.lesson_until_unix_ms > unix_ms)
    row = connection.execute(query).first()
    return Lesson.stored(row.lesson_until_unix_ms, row.lesson) if row else None


def save_lesson(connection: Connection, group_id: str, lesson: Lesson | None) -> None:
    off, until_unix_ms = (",".join(lesson.off), lesson.until_unix_ms) if lesson else (None, None)
    connection.execute(groups.update().filter_by(id=group_id).values(lesson=off, lesson_until_unix_ms=until_unix_ms))


def pupils(connection: Connection, group_id: str) -> list[Player]:
    """Those who are still in the club, by name."""
    query = select(players).where(players.c.id.in_(pupil_ids(group_id)), players.c.status == "active")
    return [Player(row.id, row.name, row.kind) for row in connection.execute(query.order_by(players.c.name_key))]


def unfinished_seats(connection: Connection, group_id: str) -> list[tuple[str, str]]:
    """The table's id and the pupil's for each, the oldest table first."""
    query = (
        select(seats.c.table_id, seats.c.player_id)
        .join(tables)
        .where(seats.c.player_id.in_(pupil_ids(group_id)), seats.c.standing == "playing")
    )
    return [(row[0], row[1]) for row in connection.execute(query.order_by(tables.c.opened_unix_ms, tables.c.id))]


def opponents_since(connection: Connection, group_id: str, unix_ms: int) -> dict[str, list[str | None]]:
    """By pupil, the latest first. A game with nobody else in it, as against the computer, gives None."""
    other = seats.alias()
    query = (
        select(seats.c.player_id, other.c.player_id)
        .outerjoin(other, (other.c.table_id == seats.c.table_id) & (other.c.player_id != seats.c.player_id))
        .where(seats.c.player_id.in_(pupil_ids(group_id)), seats.c.unix_ms >= unix_ms)
        .where(seats.c.standing.in_(("playing", "won", "drawn", "lost")))
    )
    found: dict[str, list[str | None]] = defaultdict(list)
    for pupil_id, opponent_id in connection.execute(query.order_by(seats.c.unix_ms.desc())):
        found[pupil_id].append(opponent_id)
    return found
