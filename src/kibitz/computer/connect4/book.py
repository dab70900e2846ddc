"""Winning moves for the first player, where they take too long to find at the board.

A line of book.txt is the columns played, from 1, and its last is the winning move. scripts/connect4_book.py writes it.
"""

from importlib.resources import files
from typing import Final

from kibitz.computer.connect4.rack import STANDARD


def _read(lines: list[str]) -> dict[int, int]:
    columns = {}
    for line in lines:
        *played, winning = (int(digit) - 1 for digit in line)
        key = STANDARD.key(*STANDARD.position(played))
        columns[STANDARD.mirror(key)] = STANDARD.cols - 1 - winning
        columns[key] = winning
    return columns


_COLUMNS: Final = _read(files("kibitz.computer.connect4").joinpath("book.txt").read_text(encoding="ascii").split())


def winning_column(own: int, taken: int) -> int | None:
    return _COLUMNS.get(STANDARD.key(own, taken))
