"""Starts, changes and stops a group's shared board.

Each change is the whole board with a rising `step`, so one that is lost, late or repeated does no harm.
"""

from dataclasses import replace

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.hooks import Chore
from kibitz.club.lessons.queries import pupils
from kibitz.club.live import topics
from kibitz.club.members import staff
from kibitz.club.members.tokens import Credential
from kibitz.club.study.shared import queries
from kibitz.club.study.shared.board import Board, Question, Scene, topic_of
from kibitz.tables.clocks import MINUTE_MS
from kibitz.tables.ids import random_id
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.terms import Player

LAPSES_AFTER_MS = 30 * MINUTE_MS


def register(club: Core) -> None:
    async def remove_lapsed() -> None:
        if await club.database.read(queries.any_lapsed, club.timekeeper.unix_ms()):
            await club.database.write(queries.remove_lapsed, club.timekeeper.unix_ms())

    club.hooks.chores.append(Chore(remove_lapsed, rest_s=60))
    club.hooks.holdings.append(queries.HOLDING)
    club.hooks.group_removed.append(lambda connection, group_id, _: queries.remove(connection, group_id))


async def start(club: Core, actor: Credential, group_id: str, scene: Scene, take_over: bool) -> str:
    """The new board's id. It replaces the actor's own board, and a colleague's only if told to."""
    board = Board(random_id(12), actor.player, 0, scene)

    def store(connection: Connection) -> list[Player]:
        staff.require_group(connection, actor, group_id)
        unix_ms = club.timekeeper.unix_ms()
        old = queries.board(connection, group_id, unix_ms)
        if old and old.leader.id != actor.player.id and not take_over:
            raise NotAllowed("{name} is leading this group", key="already_led", name=old.leader.name)
        queries.clear_answers(connection, group_id)
        queries.save(connection, group_id, board, unix_ms + LAPSES_AFTER_MS)
        return pupils(connection, group_id)

    _announce(club, group_id, await club.database.write(store))
    return board.id


async def show(
    club: Core, actor: Credential, group_id: str, board_id: str, step: int, scene: Scene, question: Question | None
) -> None:
    """A question with a new number, or for someone else, is about this scene and starts with no answers."""

    def store(connection: Connection) -> None:
        staff.require_group(connection, actor, group_id)
        unix_ms = club.timekeeper.unix_ms()
        old = queries.board(connection, group_id, unix_ms)
        if old is None or (old.id, old.leader.id) != (board_id, actor.player.id):
            raise NotAllowed("you are no longer leading this board", key="not_leading")
        if step <= old.step:
            return
        board = replace(old, step=step, scene=scene, question=_askable(connection, group_id, question))
        if not _is_same(old.question, board.question):
            queries.clear_answers(connection, group_id)
            board = replace(board, asked_at=scene.line if board.question else None)
        queries.save(connection, group_id, board, unix_ms + LAPSES_AFTER_MS)

    await club.database.write(store)
    club.bus.publish(topic_of(group_id))


async def stop(club: Core, actor: Credential, group_id: str, board_id: str) -> None:
    """Any of the group's staff may. A board that has taken this one's place goes on."""

    def store(connection: Connection) -> list[Player]:
        staff.require_group(connection, actor, group_id)
        board = queries.board(connection, group_id, club.timekeeper.unix_ms())
        if board is None or board.id != board_id:
            return []
        queries.remove(connection, group_id)
        return pupils(connection, group_id)

    _announce(club, group_id, await club.database.write(store))


def _askable(connection: Connection, group_id: str, question: Question | None) -> Question | None:
    """A pupil who has just left takes their question with them, and the board still moves on."""
    if question is None or question.pupil_id is None:
        return question
    return question if any(pupil.id == question.pupil_id for pupil in pupils(connection, group_id)) else None


def _is_same(old: Question | None, new: Question | None) -> bool:
    return old is not None and new is not None and (old.number, old.pupil_id) == (new.number, new.pupil_id)


def _announce(club: Core, group_id: str, told: list[Player]) -> None:
    club.bus.publish(topic_of(group_id))
    for pupil in told:
        club.bus.publish(topics.news(pupil.id))
