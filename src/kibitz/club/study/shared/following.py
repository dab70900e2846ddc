"""Shows a group its shared board, each person only what they may see, and takes the pupils' answers."""

from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal

from pydantic_core import to_json
from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.lessons.queries import pupils
from kibitz.club.live.presence import Visit
from kibitz.club.members import groups, memberships
from kibitz.club.members.access import Caller
from kibitz.club.members.tokens import Credential
from kibitz.club.members.watching import watching
from kibitz.club.refusals import Forbidden
from kibitz.club.study import lines
from kibitz.club.study.shared import queries
from kibitz.club.study.shared.board import Answer, Board, Question, Scene, topic_of
from kibitz.storage.bus import Message
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.terms import Player

_LOOK_EVERY_S = 3  # for a lapse, for who is following, and for a message lost between nodes


@dataclass(frozen=True, slots=True)
class Votes:
    move: str
    notation: str
    count: int


@dataclass(frozen=True, slots=True)
class QuestionView:
    """`tally` is None until it is revealed. `answer` is the viewer's own."""

    number: int
    pupil: Player | None
    may_answer: bool
    answer: Answer | None
    answered: int
    tally: list[Votes] | None


@dataclass(frozen=True, slots=True)
class Follower:
    player: Player
    following: bool
    answer: Answer | None


@dataclass(frozen=True, slots=True)
class BoardView:
    """`pupils` is for the group's staff."""

    id: str
    leader: Player
    step: int
    scene: Scene
    question: QuestionView | None
    pupils: list[Follower] | None


@dataclass(frozen=True, slots=True)
class SharedBoard:
    type: Literal["shared_board"]
    board: BoardView | None


async def show(club: Core, viewer: Credential, group_id: str) -> SharedBoard:
    def read(connection: Connection) -> tuple[Board, list[Player], dict[str, Answer], bool] | None:
        memberships.require_visible(connection, viewer, group_id)
        board = queries.board(connection, group_id, club.timekeeper.unix_ms())
        if board is None:
            return None
        is_staff = viewer.is_organiser or groups.has(connection, group_id, viewer.player.id, teaches=True)
        answers = queries.answers_by_pupil(connection, group_id) if board.question_here else {}
        return board, pupils(connection, group_id) if is_staff or board.question_here else [], answers, is_staff

    if (found := await club.database.read(read)) is None:
        return SharedBoard("shared_board", None)
    board, members, answers, is_staff = found
    question = _as_seen_by(viewer.player, board.question_here, members, answers) if board.question_here else None
    followers = None
    if is_staff:
        place, presence = topic_of(group_id), club.host.presence
        followers = [Follower(each, presence.is_at(place, each), answers.get(each.id)) for each in members]
    return SharedBoard("shared_board", BoardView(board.id, board.leader, board.step, board.scene, question, followers))


def _as_seen_by(
    viewer: Player, question: Question, members: list[Player], answers: dict[str, Answer]
) -> QuestionView | None:
    """Whoever has left the group no longer counts."""
    asked = [each for each in members if question.pupil_id in (None, each.id)]
    pupil = asked[0] if question.pupil_id and asked else None
    if question.pupil_id and not pupil:
        return None
    counts = Counter(answers[each.id] for each in asked if each.id in answers)
    # Not in the order of the register, which would hint at who said what.
    ranked = sorted(counts, key=lambda answer: (-counts[answer], answer.move))
    tally = [Votes(each.move, each.notation, counts[each]) for each in ranked] if question.revealed else None
    own = answers.get(viewer.id)
    may_answer = any(each.id == viewer.id for each in asked) and _is_open(question, own)
    return QuestionView(question.number, pupil, may_answer, own, counts.total(), tally)


def _is_open(question: Question, given: Answer | None) -> bool:
    """An answer may be changed until the tally is revealed, but a move that was handed over is made for good."""
    return not question.revealed and not (question.pupil_id and given)


async def follow(club: Core, caller: Caller, group_id: str, send: Callable[[str], Awaitable[None]]) -> None:
    """Sends the whole board whenever it differs from what was last sent, until a refusal ends it."""
    sent = ""

    async def look(now: Caller, _: list[Message]) -> None:
        nonlocal sent
        json = to_json(await show(club, now.as_owner(), group_id), by_alias=True).decode()
        if json != sent:
            sent = json
            await send(json)

    topic = topic_of(group_id)
    await club.database.read(memberships.require_visible, caller.as_owner(), group_id)
    with club.host.presence.visiting(Visit(topic, caller.as_account())), watching(club, caller, look, topic) as watch:
        await watch.follow(every_s=_LOOK_EVERY_S)


async def answer(club: Core, pupil: Credential, group_id: str, board_id: str, number: int, move: str) -> None:
    """`move` is as `play` takes it. Only the game's own spelling of it is kept."""

    def asking(connection: Connection) -> tuple[Scene, Question]:
        memberships.require_visible(connection, pupil, group_id)
        board = queries.board(connection, group_id, club.timekeeper.unix_ms())
        question = board.question_here if board and board.id == board_id else None
        if board is None or question is None or question.number != number:
            raise _too_late()
        if question.pupil_id not in (None, pupil.player.id) or not groups.has(connection, group_id, pupil.player.id):
            raise Forbidden("that question is not for you", key="not_asked")
        return board.scene, question

    scene, _ = await club.database.read(asking)
    reached = lines.positions(scene.game, scene.options, [*scene.moves, move]).positions[-1]
    given = Answer(str(reached.move), str(reached.notation))

    def store(connection: Connection) -> None:
        now, question = asking(connection)
        earlier = queries.answers_by_pupil(connection, group_id).get(pupil.player.id)
        if earlier == given:
            return
        if now.line != scene.line or not _is_open(question, earlier):
            raise _too_late()
        queries.save_answer(connection, group_id, pupil.player.id, given)

    await club.database.write(store)
    club.bus.publish(topic_of(group_id))


def _too_late() -> NotAllowed:
    return NotAllowed("that question has closed", key="question_closed")
