"""Writes many rows with one statement, in plain SQL that is alike in both databases.

A busy server's writer waits for the GIL after each statement, and SQLAlchemy takes longer to bind a row than SQLite
takes to store it.
"""

from collections.abc import Sequence
from itertools import chain

from sqlalchemy import Connection

Row = tuple[object, ...]

_ROWS_A_STATEMENT = 100


def insert(connection: Connection, statement: str, rows: Sequence[Row]) -> None:
    """The rows go in place of the statement's `{}`, in their order."""
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    for start in range(0, len(rows), _ROWS_A_STATEMENT):
        some = rows[start : start + _ROWS_A_STATEMENT]
        marks = f"({','.join([mark] * len(some[0]))})"
        connection.exec_driver_sql(statement.format(",".join([marks] * len(some))), tuple(chain.from_iterable(some)))
