"""Knows the openings: chess's by name from the catalogue in `ocn-chess`, and any game's first few moves."""

import asyncio
import csv
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from kibitz.games import Game
from kibitz.games.chess import ChessGame, Position

_LONGEST_UNNAMED_PLIES = 4
_START = Position().zobrist_hash()


@dataclass(frozen=True, slots=True)
class Opening:
    name: str
    ply: int


async def latest(game: Game) -> Opening | None:
    """The last position of the game that has a name, however it was reached."""
    if isinstance(game, ChessGame):
        names = await _names()
        for ply in range(game.ply, -1, -1):
            if name := names.get(game.position_at(ply).zobrist_hash()):
                return Opening(name, ply)
    return None


async def is_opening(game: Game, ply: int) -> bool:
    """Whether the position after that many plies is common knowledge, or so early that games meet there by chance."""
    if isinstance(game, ChessGame):
        if ply <= _LONGEST_UNNAMED_PLIES and game.position_at(0).zobrist_hash() == _START:
            return True
        key = game.position_at(ply).zobrist_hash()
        return key == _START or key in await _names()
    return ply <= min(_LONGEST_UNNAMED_PLIES, game.span // 2)


async def _names() -> dict[int, str]:
    return _read_names() if _read_names.cache_info().currsize else await asyncio.to_thread(_read_names)


@cache
def _read_names() -> dict[int, str]:
    """By Polyglot's key. The package's own `Catalog` would keep every column of every row."""
    names: dict[int, str] = {}
    with (files("ocn") / "data" / "ocn-1.positions.tsv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            key = int(row["zobrist"])
            if key not in names or not row["transposes_to"]:
                names[key] = row["canonical_name"]
    return names
