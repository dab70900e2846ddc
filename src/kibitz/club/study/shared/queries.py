"""Stores each group's shared board, and the answers to its question."""

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, select

from kibitz.club.hooks import Holding
from kibitz.club.study.shared.board import Answer, Board, Question, Scene
from kibitz.storage.schema.members import players
from kibitz.storage.schema.shared import shared_answers as answers
from kibitz.storage.schema.shared import shared_boards as boards
from kibitz.tables.terms import Player

_SCENE = TypeAdapter(Scene)


def board(connection: Connection, group_id: str, unix_ms: int) -> Board | None:
    query = (
        select(boards, players.c.name, players.c.kind)
        .join(players, players.c.id == boards.c.leader_id)
        .where(boards.c.group_id == group_id, boards.c.lapses_unix_ms > unix_ms)
    )
    row = connection.execute(query).first()
    if row is None:
        return None
    leader = Player(row.leader_id, row.name, row.kind)
    question = None if row.question is None else Question(row.question, row.pupil_id, row.revealed)
    return Board(row.id, leader, row.step, _SCENE.validate_json(row.scene), question, row.asked_at)


def save(connection: Connection, group_id: str, board: Board, lapses_unix_ms: int) -> None:
    question = board.question
    row = {
        "id": board.id,
        "leader_id": board.leader.id,
        "step": board.step,
        "lapses_unix_ms": lapses_unix_ms,
        "scene": _SCENE.dump_json(board.scene, by_alias=True).decode(),
        "question": question and question.number,
        "asked_at": board.asked_at,
        "pupil_id": question and question.pupil_id,
        "revealed": bool(question and question.revealed),
    }
    if not connection.execute(boards.update().filter_by(group_id=group_id).values(row)).rowcount:
        connection.execute(boards.insert(), row | {"group_id": group_id})


def remove(connection: Connection, group_id: str) -> None:
    _remove_where(connection, boards.c.group_id == group_id)


def any_lapsed(connection: Connection, unix_ms: int) -> bool:
    return connection.scalar(select(boards.c.id).where(boards.c.lapses_unix_ms <= unix_ms).limit(1)) is not None


def remove_lapsed(connection: Connection, unix_ms: int) -> None:
    _remove_where(connection, boards.c.lapses_unix_ms <= unix_ms)


def _remove_where(connection: Connection, condition: ColumnElement[bool]) -> None:
    connection.execute(answers.delete().where(answers.c.group_id.in_(select(boards.c.group_id).where(condition))))
    connection.execute(boards.delete().where(condition))


def answers_by_pupil(connection: Connection, group_id: str) -> dict[str, Answer]:
    rows = connection.execute(select(answers).filter_by(group_id=group_id))
    return {row.player_id: Answer(row.move, row.notation) for row in rows}


def save_answer(connection: Connection, group_id: str, player_id: str, answer: Answer) -> None:
    whose = {"group_id": group_id, "player_id": player_id}
    connection.execute(answers.delete().filter_by(**whose))
    connection.execute(answers.insert(), whose | {"move": answer.move, "notation": answer.notation})


def clear_answers(connection: Connection, group_id: str) -> None:
    connection.execute(answers.delete().filter_by(group_id=group_id))


def _export(connection: Connection, player_id: str) -> dict[str, object]:
    query = select(answers.c.group_id, answers.c.notation).filter_by(player_id=player_id)
    given = [row._asdict() for row in connection.execute(query)]
    return {"shared_board_answers.json": given} if given else {}


def _erase(connection: Connection, player_id: str) -> None:
    _remove_where(connection, boards.c.leader_id == player_id)
    connection.execute(answers.delete().filter_by(player_id=player_id))
    connection.execute(
        boards.update().filter_by(pupil_id=player_id).values(question=None, asked_at=None, pupil_id=None)
    )


HOLDING = Holding((boards, answers), _export, _erase)
