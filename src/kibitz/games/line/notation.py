"""Names of cells and columns: a1 is the bottom left cell, aa follows z, and columns count from 1."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from reprlib import repr as brief
from string import ascii_lowercase

from kibitz.games.errors import UnreadableMoveError

_MOST_REMEMBERED = 256 * 256
_CELL = re.compile(r"\s*([a-z]{1,4})([0-9]{1,9})\s*")
_COLUMN = re.compile(r"\s*[0-9]{1,9}\s*")


@cache
def column_letters(col: int) -> str:
    rest, last = divmod(col, 26)
    return (column_letters(rest - 1) if rest else "") + ascii_lowercase[last]


def cell_name(row: int, col: int, rows: int) -> str:
    return f"{column_letters(col)}{rows - row}"


def cell_names(rows: int, cols: int) -> Iterable[str]:
    """Row by row from the top. Those of a small board are remembered."""
    return _remembered_names(rows, cols) if rows * cols <= _MOST_REMEMBERED else _names(rows, cols)


@lru_cache(64)
def _remembered_names(rows: int, cols: int) -> tuple[str, ...]:
    return tuple(_names(rows, cols))


def _names(rows: int, cols: int) -> Iterable[str]:
    return (cell_name(row, col, rows) for row in range(rows) for col in range(cols))


@lru_cache(1024)
def read_cell(text: str, rows: int) -> tuple[int, int]:
    """The row and column that the text names, which may be off the board."""
    match = _CELL.fullmatch(text.lower())
    if not match:
        raise UnreadableMoveError(
            "cannot read {text} as a move: name a cell, such as b2", key="unreadable_cell", text=brief(text)
        )
    col = 0
    for letter in match[1]:
        col = col * 26 + ascii_lowercase.index(letter) + 1
    return rows - int(match[2]), col - 1


def read_column(text: str) -> int:
    if not _COLUMN.fullmatch(text):
        raise UnreadableMoveError(
            "cannot read {text} as a move: give a column number, such as 1", key="unreadable_column", text=brief(text)
        )
    return int(text.strip()) - 1
