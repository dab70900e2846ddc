"""Says what a lesson has turned off for a pupil. It is asked where it matters, so other requests pay nothing for it."""

from dataclasses import dataclass
from typing import Literal, Self, get_args

from sqlalchemy import Connection

from kibitz.club.refusals import Forbidden
from kibitz.storage import plain
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.terms import Player

Feature = Literal["lobby", "computer", "engine", "chat"]
FEATURES: tuple[Feature, ...] = get_args(Feature)

_LESSONS = """
    SELECT lesson_until_unix_ms, lesson
    FROM memberships JOIN groups ON groups.id = group_id JOIN players ON players.id = player_id
    WHERE player_id = ? AND lesson_until_unix_ms > ? AND NOT (teaches OR teacher OR organiser)
"""


@dataclass(frozen=True, slots=True)
class Lesson:
    until_unix_ms: int
    off: tuple[Feature, ...]

    @classmethod
    def stored(cls, until_unix_ms: int, off: str) -> Self:
        return cls(until_unix_ms, tuple(each for each in FEATURES if each in off.split(",")))


def lesson_of(connection: Connection, player: Player | None, unix_ms: int) -> Lesson | None:
    """Several at once count as one, which turns off all that they do until the first ends. Staff have none."""
    rows = plain.run(connection, _LESSONS, player.id, unix_ms) if player and player.has_account else []
    return Lesson.stored(min(until for until, _ in rows), ",".join(off for _, off in rows)) if rows else None


def is_off(connection: Connection, feature: Feature, player: Player | None, unix_ms: int) -> bool:
    lesson = lesson_of(connection, player, unix_ms)
    return lesson is not None and feature in lesson.off


def require_on(connection: Connection, feature: Feature, unix_ms: int, player: Player, *others: Player | None) -> None:
    """For the player who asks, and for any others whom it would put into a game."""
    if is_off(connection, feature, player, unix_ms):
        raise Forbidden("your teacher has turned that off for this lesson", key="off_for_lesson")
    for other in others:
        if other and is_off(connection, feature, other, unix_ms):
            raise NotAllowed("{name} is in a lesson", key="player_in_lesson", name=other.name)
