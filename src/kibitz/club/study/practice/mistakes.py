"""Brings a member's own mistakes back: soon after a miss, and later after each right answer, until it is learnt."""

from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from kibitz.club.study.practice import stored
from kibitz.computer.puzzles.lessons import Lesson
from kibitz.storage.schema.practice import mistakes, puzzles
from kibitz.tables.clocks import DAY_MS, MINUTE_MS

RESTS_MS = (10 * MINUTE_MS, DAY_MS, 3 * DAY_MS, 7 * DAY_MS)  # by the number of right answers in a row


@dataclass(frozen=True, slots=True)
class MistakeCounts:
    """`next_unix_ms` is when the first of those that are resting comes back."""

    due: int
    resting: int
    learnt: int
    next_unix_ms: int | None


def add(connection: Connection, player_id: str, table_id: str, lesson: Lesson, unix_ms: int) -> None:
    """One that they have made before starts afresh."""
    columns, fresh = stored.packed(lesson.puzzle), {"streak": 0, "due_unix_ms": unix_ms}
    twins = select(puzzles.c.id).filter_by(fingerprint=columns["fingerprint"])
    again = mistakes.update().where(mistakes.c.player_id == player_id, mistakes.c.puzzle_id.in_(twins))
    if not connection.execute(again.values(fresh)).rowcount:
        puzzle_id = stored.add(connection, "mistake", columns | {"table_id": table_id})
        row = {"puzzle_id": puzzle_id, "player_id": player_id, "fault": lesson.fault, "played": lesson.played}
        connection.execute(mistakes.insert(), row | fresh)


def due_ids(connection: Connection, player_id: str, unix_ms: int, most: int) -> list[str]:
    query = select(mistakes.c.puzzle_id).where(mistakes.c.player_id == player_id, mistakes.c.due_unix_ms <= unix_ms)
    return list(connection.scalars(query.order_by(mistakes.c.due_unix_ms, mistakes.c.puzzle_id).limit(most)))


def answered(connection: Connection, puzzle_id: str, is_right: bool, unix_ms: int) -> None:
    """Only the first answer after it has come due counts."""
    due = (mistakes.c.puzzle_id == puzzle_id) & (mistakes.c.due_unix_ms <= unix_ms)
    if (streak := connection.scalar(select(mistakes.c.streak).where(due))) is not None:
        streak = streak + 1 if is_right else 0
        due_unix_ms = unix_ms + RESTS_MS[streak] if streak < len(RESTS_MS) else None
        connection.execute(mistakes.update().where(due).values(streak=streak, due_unix_ms=due_unix_ms))


def counts(connection: Connection, player_id: str, unix_ms: int) -> MistakeCounts:
    when = mistakes.c.due_unix_ms
    query = select(
        func.count().filter(when <= unix_ms),
        func.count().filter(when > unix_ms),
        func.count().filter(when.is_(None)),
        func.min(when).filter(when > unix_ms),
    )
    return MistakeCounts(*connection.execute(query.where(mistakes.c.player_id == player_id)).one())
