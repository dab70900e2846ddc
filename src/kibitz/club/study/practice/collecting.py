"""Keeps what a review found: puzzles for the club, each player's own mistakes, and puzzles for waiting homework."""

from sqlalchemy import Connection, select

from kibitz.club.members import players
from kibitz.club.study.practice import filling, mistakes, stored
from kibitz.computer.puzzles.finder import Found
from kibitz.computer.puzzles.lessons import lessons_in
from kibitz.computer.reviewing.report import Report
from kibitz.storage.schema.practice import puzzles
from kibitz.tables.table import Table


def keep(connection: Connection, table: Table, report: Report, found: list[Found], unix_ms: int) -> None:
    """In the write that stores the review. A game that is reviewed again adds nothing."""
    if table.has_result and not connection.execute(select(puzzles.c.id).filter_by(table_id=table.id)).first():
        for each in found:
            _keep_for_club(connection, table.id, stored.packed(each.puzzle(table.terms.game, table.terms.options)))
        _keep_mistakes(connection, table, report, found, unix_ms)
    filling.game_reviewed(connection, table.id)


def _keep_for_club(connection: Connection, table_id: str, columns: stored.Packed) -> None:
    twin = connection.execute(select(puzzles).filter_by(kind="club", fingerprint=columns["fingerprint"])).first()
    rating = stored.rating_columns(stored.rating_in(twin)) if twin else {}
    stored.add(connection, "club", columns | rating | {"table_id": table_id})


def _keep_mistakes(connection: Connection, table: Table, report: Report, found: list[Found], unix_ms: int) -> None:
    people = {
        seat: player.id
        for seat, player in enumerate(table.seats)
        if player and player.kind in ("guest", "account") and not players.is_erased(connection, player.id)
    }
    if people:
        for lesson in lessons_in(table.terms.game, table.terms.options, report, found):
            if lesson.seat in people:
                mistakes.add(connection, people[lesson.seat], table.id, lesson, unix_ms)
