"""Plain SQL, alike in both databases, for the busiest paths.

SQLAlchemy takes seven times as long over a statement as SQLite does. And a busy server's writer waits for the GIL after
each statement, so many rows go in one.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

Row = tuple[Any, ...]

_ROWS_A_STATEMENT = 100


def run(connection: Connection, statement: str, *values: object) -> list[Row]:
    """The values go in place of the statement's `?`s. It begins no transaction, and fails as SQLAlchemy would."""
    dialect, driver = connection.dialect, connection.connection.dbapi_connection
    assert driver
    try:
        cursor = driver.cursor()
        cursor.execute(statement if dialect.paramstyle == "qmark" else statement.replace("?", "%s"), values)
        return list(cursor.fetchall()) if cursor.description else []
    except dialect.loaded_dbapi.Error as fault:
        if dialect.is_disconnect(fault, driver, None):
            connection.invalidate()
        raise DBAPIError.instance(statement, None, fault, dialect.loaded_dbapi.Error) from fault


def insert(connection: Connection, statement: str, rows: Sequence[Row]) -> None:
    """The rows go in place of the statement's `{}`, in their order."""
    for start in range(0, len(rows), _ROWS_A_STATEMENT):
        some = rows[start : start + _ROWS_A_STATEMENT]
        marks = f"({','.join('?' * len(some[0]))})"
        run(connection, statement.format(",".join([marks] * len(some))), *chain.from_iterable(some))


def among(connection: Connection, statement: str, values: Sequence[object]) -> list[Row]:
    """The values go in place of the `{}` of the statement's `IN ({})`. With none, it does nothing."""
    return run(connection, statement.format(",".join("?" * len(values))), *values) if values else []
