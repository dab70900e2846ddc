"""Routes for a board that a teacher leads."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, WebSocket
from pydantic import Field, StrictInt

from kibitz.club.study.chapters import Mark
from kibitz.club.study.shared import following, leading
from kibitz.club.study.shared.board import Question, Scene, scene_of
from kibitz.club.study.shared.following import SharedBoard
from kibitz.server.api import sockets
from kibitz.server.bodies import Body
from kibitz.server.callers import Owner, Staff, TheClub, caller_of
from kibitz.tables.terms import Options

router = APIRouter(prefix="/v1/groups/{group_id}/board")

Serial = Annotated[StrictInt, Field(ge=1, le=10**9)]


class SceneBody(Body):
    game: str
    options: Options | None = None
    moves: Annotated[list[str], Field(max_length=1000, default_factory=list)]
    marks: Annotated[list[Mark], Field(max_length=256, default_factory=list)]
    viewpoint: Annotated[StrictInt, Field(ge=0, le=15)] = 0

    def scene(self) -> Scene:
        return scene_of(self.game, self.options, self.moves, self.marks, self.viewpoint)


class NewSharedBoard(SceneBody):
    take_over: bool = False


class QuestionBody(Body):
    number: Serial
    pupil: str | None = None
    revealed: bool = False


class SharedBoardChange(SceneBody):
    step: Serial
    question: QuestionBody | None = None


class SharedBoardAnswer(Body):
    question: Serial
    move: str


@dataclass(frozen=True, slots=True)
class StartedBoard:
    id: str


@router.get("")
async def show_shared_board(group_id: str, club: TheClub, viewer: Owner) -> SharedBoard:
    return await following.show(club, viewer, group_id)


@router.websocket("/socket")
async def shared_board_socket(socket: WebSocket, group_id: str, club: TheClub) -> None:
    async with sockets.accepted(socket):
        with sockets.sending(socket, following.follow(club, await caller_of(socket), group_id, socket.send_text)):
            while await sockets.receive(socket) is not None:
                await socket.send_json({"type": "pong"})


@router.post("", status_code=201)
async def start_shared_board(group_id: str, body: NewSharedBoard, club: TheClub, actor: Staff) -> StartedBoard:
    return StartedBoard(await leading.start(club, actor, group_id, body.scene(), body.take_over))


@router.put("/{id}", status_code=204)
async def change_shared_board(group_id: str, id: str, body: SharedBoardChange, club: TheClub, actor: Staff) -> None:
    question = Question(body.question.number, body.question.pupil, body.question.revealed) if body.question else None
    await leading.show(club, actor, group_id, id, body.step, body.scene(), question)


@router.delete("/{id}", status_code=204)
async def stop_shared_board(group_id: str, id: str, club: TheClub, actor: Staff) -> None:
    await leading.stop(club, actor, group_id, id)


@router.post("/{id}/answers", status_code=204)
async def answer_shared_board(group_id: str, id: str, body: SharedBoardAnswer, club: TheClub, pupil: Owner) -> None:
    await following.answer(club, pupil, group_id, id, body.question, body.move)
