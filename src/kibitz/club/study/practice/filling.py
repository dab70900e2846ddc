"""Fills homework with copies of the puzzles in a group's games, as their reviews come in."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from kibitz.club.study.practice import stored
from kibitz.storage.schema.practice import homework, homework_games, puzzles


def fill(connection: Connection, homework_id: str, table_ids: Sequence[str]) -> bool:
    """Says whether it is full. The group is given no puzzle twice."""
    own = connection.execute(select(homework).filter_by(id=homework_id)).one()
    given = connection.execute(
        select(puzzles.c.fingerprint, puzzles.c.homework_id).join(homework).filter_by(group_id=own.group_id)
    ).all()
    seen, size = {row.fingerprint for row in given}, sum(row.homework_id == homework_id for row in given)
    query = select(puzzles).where(puzzles.c.kind == "club", puzzles.c.table_id.in_(table_ids))
    for row in connection.execute(query.order_by(puzzles.c.rating, puzzles.c.id)).all():
        if size < own.wanted and row.fingerprint not in seen:
            stored.add(connection, "homework", row._asdict() | {"homework_id": homework_id, "place": size})
            seen.add(row.fingerprint)
            size += 1
    return bool(size >= own.wanted)


def game_reviewed(connection: Connection, table_id: str) -> None:
    for homework_id in connection.scalars(select(homework_games.c.homework_id).filter_by(table_id=table_id)).all():
        waits = homework_games.delete().filter_by(homework_id=homework_id)
        connection.execute(waits if fill(connection, homework_id, [table_id]) else waits.filter_by(table_id=table_id))
