"""Records how someone fared at a puzzle. Hearing the same thing twice changes nothing."""

import json
from typing import Literal

from sqlalchemy import Connection, select

from kibitz.club.members.access import Caller
from kibitz.club.study.practice import mistakes, queries, stored
from kibitz.club.study.practice.stored import AnyRow
from kibitz.storage.schema.practice import puzzle_attempts, puzzle_ratings, puzzles
from kibitz.tables.terms import Player

# `solved` is at the first attempt, and `corrected` after a wrong move. Only `trying` can become another.
Standing = Literal["trying", "solved", "corrected", "shown"]

MOST_WRONG_LINES = 10


def record(
    connection: Connection, caller: Caller, puzzle_id: str, now: Standing, wrong: list[str] | None, unix_ms: int
) -> tuple[int, int] | None:
    """Returns the solver's rating and what this puzzle did to it, if it was rated."""
    player, row = caller.as_player(), queries.visible(connection, caller, puzzle_id)
    key = {"player_id": player.id, "puzzle_id": puzzle_id}
    earlier = connection.execute(select(puzzle_attempts).filter_by(**key)).first()
    change = earlier.rating_change if earlier else _rate(connection, player, row, now == "solved", unix_ms)
    if not earlier:
        first = {"standing": now, "wrong": json.dumps([wrong] if wrong else []), "rating_change": change}
        connection.execute(puzzle_attempts.insert(), key | first | {"unix_ms": unix_ms})
    elif earlier.standing == "trying":
        lines = json.loads(earlier.wrong)
        if wrong and wrong not in lines:
            lines = [*lines, wrong][:MOST_WRONG_LINES]
        later = {"standing": "corrected" if now == "solved" else now, "wrong": json.dumps(lines), "unix_ms": unix_ms}
        connection.execute(puzzle_attempts.update().filter_by(**key).values(later))
    mistakes.answered(connection, puzzle_id, now == "solved", unix_ms)
    if change is None:
        return None
    return round(queries.rating_of(connection, player.id, row.game, unix_ms).rating), change


def _rate(connection: Connection, player: Player, row: AnyRow, is_solved: bool, unix_ms: int) -> int | None:
    """As a game between the solver and the puzzle."""
    if row.kind != "club" or player.kind == "bot" or queries.has_tried(connection, player.id, row.id):
        return None
    solver, puzzle = queries.rating_of(connection, player.id, row.game, unix_ms), stored.rating_in(row)
    after = solver.after([(puzzle, float(is_solved))])
    key = {"player_id": player.id, "game": row.game}
    connection.execute(puzzle_ratings.delete().filter_by(**key))
    connection.execute(puzzle_ratings.insert(), key | stored.rating_columns(after) | {"unix_ms": unix_ms})
    twins = puzzles.update().filter_by(kind="club", fingerprint=row.fingerprint)
    connection.execute(twins.values(stored.rating_columns(puzzle.after([(solver, float(not is_solved))]))))
    return round(after.rating) - round(solver.rating)
