"""Reads homework as a pupil or a teacher sees it."""

import json
from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, func, select

from kibitz.club.members import groups, memberships, staff
from kibitz.club.members.tokens import Credential
from kibitz.club.study.practice.attempts import Standing
from kibitz.club.study.practice.stored import AnyRow
from kibitz.storage.schema.practice import homework, homework_games, puzzle_attempts, puzzles
from kibitz.tables.refusals import NotFound
from kibitz.tables.terms import Player


@dataclass(frozen=True, slots=True)
class HomeworkHeading:
    """`done` counts the puzzles that the viewer has finished. While `games_awaited` are in review, more may come."""

    id: str
    name: str
    group_id: str
    group_name: str
    set_unix_ms: int
    due_unix_ms: int | None
    puzzles: int
    done: int
    games_awaited: int
    teaching: bool


@dataclass(frozen=True, slots=True)
class HomeworkPuzzle:
    id: str
    standing: Standing | None


@dataclass(frozen=True, slots=True)
class Homework:
    heading: HomeworkHeading
    puzzles: list[HomeworkPuzzle]


@dataclass(frozen=True, slots=True)
class PupilAttempt:
    """Each of the `wrong` lines is in the game's notation, from the puzzle's start to the wrong move."""

    standing: Standing
    wrong: list[list[str]]
    unix_ms: int
    late: bool


@dataclass(frozen=True, slots=True)
class PupilHomework:
    """One of the `attempts` for each puzzle, in order."""

    player: Player
    solved: int
    attempts: list[PupilAttempt | None]


@dataclass(frozen=True, slots=True)
class HomeworkResults:
    puzzle_ids: list[str]
    pupils: list[PupilHomework]


def listed(connection: Connection, viewer: Credential) -> list[HomeworkHeading]:
    """Of all the viewer's groups, the latest first."""
    return _headings(connection, viewer)


def read(connection: Connection, viewer: Credential, homework_id: str) -> Homework:
    own = (puzzle_attempts.c.puzzle_id == puzzles.c.id) & (puzzle_attempts.c.player_id == viewer.player.id)
    query = select(puzzles.c.id, puzzle_attempts.c.standing).outerjoin(puzzle_attempts, own)
    rows = connection.execute(query.where(puzzles.c.homework_id == homework_id).order_by(puzzles.c.place)).all()
    return Homework(heading(connection, viewer, homework_id), [HomeworkPuzzle(*row) for row in rows])


def heading(connection: Connection, viewer: Credential, homework_id: str) -> HomeworkHeading:
    """An outsider cannot tell homework from none."""
    if not (found := _headings(connection, viewer, homework.c.id == homework_id)):
        raise NotFound("there is no such homework", key="no_such_homework")
    return found[0]


def results(connection: Connection, teacher: Credential, homework_id: str) -> HomeworkResults:
    """Of those who are in the group now."""
    found = read(connection, teacher, homework_id)
    staff.require_group(connection, teacher, found.heading.group_id)
    made = defaultdict[str, dict[str, PupilAttempt]](dict)
    for row in connection.execute(select(puzzle_attempts).join(puzzles).filter_by(homework_id=homework_id)):
        made[row.player_id][row.puzzle_id] = _attempt(row, found.heading.due_unix_ms)
    puzzle_ids, pupils = [puzzle.id for puzzle in found.puzzles], []
    for pupil in memberships.people(connection, found.heading.group_id):
        solved = sum(attempt.standing in ("solved", "corrected") for attempt in made[pupil.id].values())
        pupils.append(PupilHomework(pupil, solved, [made[pupil.id].get(each) for each in puzzle_ids]))
    return HomeworkResults(puzzle_ids, pupils)


def _attempt(row: AnyRow, due_unix_ms: int | None) -> PupilAttempt:
    is_late = due_unix_ms is not None and row.unix_ms > due_unix_ms
    return PupilAttempt(row.standing, json.loads(row.wrong), row.unix_ms, is_late)


def _headings(connection: Connection, viewer: Credential, *narrowing: ColumnElement[bool]) -> list[HomeworkHeading]:
    names = memberships.visible_to(connection, viewer)
    taught = set(connection.scalars(groups.taught_by(viewer.player.id)))
    size = select(func.count()).select_from(puzzles).where(puzzles.c.homework_id == homework.c.id)
    done = (
        size.join(puzzle_attempts).filter_by(player_id=viewer.player.id).where(puzzle_attempts.c.standing != "trying")
    )
    awaited = select(func.count()).where(homework_games.c.homework_id == homework.c.id)
    query = select(homework, size.label("size"), done.label("done"), awaited.label("awaited"))
    query = query.where(homework.c.group_id.in_(names), *narrowing)
    return [
        HomeworkHeading(
            row.id,
            row.name,
            row.group_id,
            names[row.group_id],
            row.set_unix_ms,
            row.due_unix_ms,
            row.size,
            row.done,
            row.awaited,
            viewer.is_organiser or row.group_id in taught,
        )
        for row in connection.execute(query.order_by(homework.c.set_unix_ms.desc(), homework.c.id))
    ]
