"""What the clocks showed in the course of a game, whether it was played here or imported."""

import io
import re
from collections.abc import Sequence

from kibitz.games.chess import pgn
from kibitz.tables.table import Table

Clocks = Sequence[int | None]

# The first period of a TimeControl tag, as in "300+2" or "40/5400:1800".
_FIRST_PERIOD = re.compile(r"(?:\d{1,3}/|\*)?(\d{1,7})(?:[+:].*)?")


def clocks_by_ply(table: Table) -> Sequence[Clocks]:
    """Each seat's milliseconds at the start and after each move, or nothing if the game has no times."""
    if table.imported:
        return _recorded(table.imported.text, table.game.movers)
    return table.clocks_by_ply() if table.terms.clock else []


def _recorded(text: str, movers: list[int]) -> list[Clocks]:
    """A time that the record leaves out is unknown."""
    if "%clk" not in text:
        return []
    record = next(pgn.read(io.StringIO(text)))
    period = _FIRST_PERIOD.fullmatch(record.tags.get("TimeControl", ""))
    clocks = [1000 * int(period[1]) if period else None] * 2
    by_ply: list[Clocks] = [tuple(clocks)]
    for seat, step in zip(movers, record.walk(), strict=False):
        clocks[seat] = None if step.clock is None else round(1000 * step.clock)
        by_ply.append(tuple(clocks))
    return by_ply
