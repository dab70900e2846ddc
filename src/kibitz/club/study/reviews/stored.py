"""A review as it is stored, and as it is shown."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Literal

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, select

from kibitz.computer.reviewing.report import Report, ReviewedMove
from kibitz.storage.schema.reviews import reviews
from kibitz.tables.table import Table

ReviewRow = Row[*tuple[Any, ...]]

REPORT = TypeAdapter(Report)


class Rank(IntEnum):
    """The order of work."""

    AWAITED = 0
    PUZZLES = 1  # the report is in
    BATCH = 2


@dataclass(frozen=True, slots=True)
class GameReview:
    """The lists are empty until it is `done`. `chances` are seat 0's, before each move and after the last."""

    status: Literal["queued", "running", "done", "failed"]
    percent: int
    moves: list[ReviewedMove]
    accuracy: list[float | None]
    chances: list[float]


def current(connection: Connection, table: Table) -> ReviewRow | None:
    """Not one of a pass-and-play game as it was before an undo."""
    row = connection.execute(select(reviews).filter_by(table_id=table.id)).first()
    return row if row and row.version in (None, table.version) else None


def has_failed(row: ReviewRow) -> bool:
    return row.rank is None and row.report is None


def shown(row: ReviewRow) -> GameReview:
    if row.report is not None:
        report = REPORT.validate_json(row.report)
        return GameReview("done", 100, report.moves, report.accuracy, report.chances)
    return GameReview("failed" if has_failed(row) else "running" if row.holder else "queued", row.percent, [], [], [])
