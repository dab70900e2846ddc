"""Starts and ends lesson mode for a group."""

from collections.abc import Collection

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.lessons import queries
from kibitz.club.live import topics
from kibitz.club.lobby import challenges
from kibitz.club.members import lesson_mode, staff
from kibitz.club.members.lesson_mode import FEATURES, Feature, Lesson
from kibitz.club.members.tokens import Credential
from kibitz.tables.clocks import MINUTE_MS
from kibitz.tables.terms import Player


async def start(club: Core, actor: Credential, group_id: str, off: Collection[Feature], minutes: int) -> Lesson:
    """It replaces any lesson that the group is in."""
    lesson = Lesson(club.timekeeper.unix_ms() + minutes * MINUTE_MS, tuple(each for each in FEATURES if each in off))
    await _change(club, actor, group_id, lesson)
    return lesson


async def end(club: Core, actor: Credential, group_id: str) -> None:
    await _change(club, actor, group_id, None)


async def _change(club: Core, actor: Credential, group_id: str, lesson: Lesson | None) -> None:
    def store(connection: Connection) -> tuple[list[Player], list[Player]]:
        staff.require_group(connection, actor, group_id)
        unix_ms = club.timekeeper.unix_ms()
        if lesson or queries.lesson(connection, group_id, unix_ms):
            staff.note(connection, actor, "lesson_started" if lesson else "lesson_ended", unix_ms, group_id=group_id)
        queries.save_lesson(connection, group_id, lesson)
        pupils = queries.pupils(connection, group_id)
        return pupils, [each for each in pupils if lesson_mode.is_off(connection, "lobby", each, unix_ms)]

    pupils, without_lobby = await club.database.write(store)
    await challenges.call_off(club, without_lobby)
    for pupil in pupils:
        club.bus.publish(topics.news(pupil.id))
