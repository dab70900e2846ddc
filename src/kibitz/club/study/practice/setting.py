"""Sets and deletes homework, inside the caller's transaction."""

from dataclasses import dataclass
from hashlib import sha256

from sqlalchemy import Connection, func, select

from kibitz.club.members import memberships, staff
from kibitz.club.members.tokens import Credential
from kibitz.club.refusals import Malformed
from kibitz.club.study.practice import filling, latest_games, stored
from kibitz.club.study.practice.homework import HomeworkHeading, heading
from kibitz.club.study.practice.sources import Batch
from kibitz.storage.schema.practice import homework, homework_games
from kibitz.tables.ids import random_id
from kibitz.tables.refusals import NotAllowed

MOST_FOR_A_GROUP = 200

_MOST_GAMES = 200
_REVIEWS_A_PUZZLE = 3
_MOST_REVIEWS = 60


@dataclass(frozen=True, slots=True)
class Assignment:
    """The `key` tells the same homework sent again from another."""

    teacher: Credential
    group_id: str
    name: str
    due_unix_ms: int | None
    key: str | None


def from_batch(connection: Connection, assignment: Assignment, batch: Batch, unix_ms: int) -> HomeworkHeading:
    homework_id, is_new = _begin(connection, assignment, len(batch.puzzles), unix_ms)
    if is_new:
        if not batch.puzzles:
            reason = next(iter(batch.warnings), "it is empty")
            raise Malformed("no puzzle could be made: {reason}", key="no_puzzles_in_it", reason=reason)
        for place, columns in enumerate(batch.puzzles):
            stored.add(connection, "homework", columns | {"homework_id": homework_id, "place": place})
    return heading(connection, assignment.teacher, homework_id)


def from_games(connection: Connection, assignment: Assignment, game: str, count: int, unix_ms: int) -> HomeworkHeading:
    """If the reviewed games give too few puzzles, others are reviewed, and theirs are added as they come."""
    homework_id, is_new = _begin(connection, assignment, count, unix_ms)
    played = latest_games.of(connection, memberships.pupil_ids(assignment.group_id), _MOST_GAMES, game)
    if is_new and not filling.fill(connection, homework_id, played):
        most = min(_REVIEWS_A_PUZZLE * count, _MOST_REVIEWS)
        for table_id in latest_games.review(connection, played, most, assignment.teacher.player.id, unix_ms):
            connection.execute(homework_games.insert(), {"homework_id": homework_id, "table_id": table_id})
    made = heading(connection, assignment.teacher, homework_id)
    if not made.puzzles and not made.games_awaited:
        raise NotAllowed("this group's games hold no new puzzles: let them play some more", key="no_new_puzzles")
    return made


def delete(connection: Connection, teacher: Credential, homework_id: str, unix_ms: int) -> None:
    group_id = heading(connection, teacher, homework_id).group_id
    staff.require_group(connection, teacher, group_id)
    connection.execute(homework.delete().filter_by(id=homework_id))
    staff.note(connection, teacher, "homework_deleted", unix_ms, group_id=group_id)


def _begin(connection: Connection, assignment: Assignment, wanted: int, unix_ms: int) -> tuple[str, bool]:
    """Its id, and whether it is new."""
    teacher, group_id = assignment.teacher, assignment.group_id
    staff.require_group(connection, teacher, group_id)
    if not assignment.name:
        raise Malformed("homework needs a name", key="homework_name")
    homework_id = sha256(f"{teacher.player.id} {group_id} {assignment.key or random_id(16)}".encode()).hexdigest()[:16]
    if connection.execute(select(homework.c.id).filter_by(id=homework_id)).first():
        return homework_id, False
    if connection.execute(select(func.count()).where(homework.c.group_id == group_id)).scalar_one() >= MOST_FOR_A_GROUP:
        raise NotAllowed(
            "a group has at most {most} pieces of homework: delete an old one",
            key="homework_full",
            most=MOST_FOR_A_GROUP,
        )
    row = {"id": homework_id, "group_id": group_id, "setter_id": teacher.player.id, "name": assignment.name}
    times = {"set_unix_ms": unix_ms, "due_unix_ms": assignment.due_unix_ms}
    connection.execute(homework.insert(), row | times | {"wanted": wanted})
    staff.note(connection, teacher, "homework_set", unix_ms, group_id=group_id)
    return homework_id, True
