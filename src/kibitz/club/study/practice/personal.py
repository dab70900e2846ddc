"""Keeps practice in step with people and groups. A puzzle's attempts go with it, and homework's puzzles with that."""

import json

from sqlalchemy import Connection, select

from kibitz.club.hooks import Holding, Hooks
from kibitz.storage.schema.practice import homework, mistakes, puzzle_attempts, puzzle_ratings, puzzles


def register(hooks: Hooks) -> None:
    hooks.holdings.append(Holding((homework, mistakes, puzzle_attempts, puzzle_ratings), _export, _erase))
    hooks.group_removed.append(_drop_homework)


def _export(connection: Connection, player_id: str) -> dict[str, object]:
    """An answer goes only to whoever set it: the rest may still be asked."""
    where = puzzles.c.game, puzzles.c.kind, puzzles.c.homework_id
    tried = select(puzzle_attempts, *where).filter_by(player_id=player_id).join(puzzles)
    own = select(mistakes, puzzles.c.table_id, puzzles.c.ply).filter_by(player_id=player_id).join(puzzles)
    rated = select(puzzle_ratings).filter_by(player_id=player_id).order_by(puzzle_ratings.c.game)
    given = select(homework).filter_by(setter_id=player_id).order_by(homework.c.set_unix_ms)
    return {
        "puzzle_attempts.json": [
            row._asdict() | {"wrong": json.loads(row.wrong)}
            for row in connection.execute(tried.order_by(puzzle_attempts.c.unix_ms))
        ],
        "puzzle_ratings.json": [row._asdict() for row in connection.execute(rated)],
        "mistakes.json": [row._asdict() for row in connection.execute(own.order_by(puzzles.c.table_id, puzzles.c.ply))],
        "homework.json": [
            row._asdict() | {"puzzles": _contents(connection, row.id)} for row in connection.execute(given).all()
        ],
    }


def _contents(connection: Connection, homework_id: str) -> list[object]:
    query = select(puzzles.c.content).filter_by(homework_id=homework_id).order_by(puzzles.c.place)
    return [json.loads(content) for content in connection.scalars(query)]


def _erase(connection: Connection, player_id: str) -> None:
    own = select(mistakes.c.puzzle_id).filter_by(player_id=player_id)
    connection.execute(puzzles.delete().where(puzzles.c.id.in_(own)))
    connection.execute(homework.delete().filter_by(setter_id=player_id))
    for table in (puzzle_attempts, puzzle_ratings):
        connection.execute(table.delete().filter_by(player_id=player_id))


def _drop_homework(connection: Connection, group_id: str, _unix_ms: int) -> None:
    connection.execute(homework.delete().filter_by(group_id=group_id))
