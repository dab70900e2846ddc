"""Every list is read a page at a time."""

from typing import Any

from sqlalchemy import Connection, Row, Select

PAGE_SIZE = 20


def page_of(
    connection: Connection, query: Select[*tuple[Any, ...]], page: int, size: int = PAGE_SIZE
) -> tuple[list[Row[*tuple[Any, ...]]], bool]:
    """The rows of a page, counted from 1, and whether there is another."""
    rows = list(connection.execute(query.offset((page - 1) * size).limit(size + 1)))
    return rows[:size], len(rows) > size
