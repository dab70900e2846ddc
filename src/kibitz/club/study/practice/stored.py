"""A puzzle as a row. It holds moves and no names, so renaming and erasing need not touch it."""

import json
from dataclasses import asdict
from hashlib import sha256
from typing import Any, Literal

from sqlalchemy import Connection, Row

from kibitz.computer.puzzles.puzzle import Puzzle
from kibitz.computer.puzzles.rating import first_rating
from kibitz.storage.schema.practice import puzzles
from kibitz.tables.glicko import Rating
from kibitz.tables.ids import random_id

Kind = Literal["club", "mistake", "homework"]
AnyRow = Row[*tuple[Any, ...]]
Packed = dict[str, Any]

_FIRST_DEVIATION = 250


def packed(puzzle: Puzzle) -> Packed:
    """The columns that follow from the puzzle alone."""
    position = puzzle.position()
    essence = json.dumps([puzzle.game, position.view(), puzzle.answer], sort_keys=True)
    return {
        "game": puzzle.game,
        "fingerprint": sha256(essence.encode()).hexdigest()[:24],
        "themes": f" {' '.join(puzzle.themes)} ",
        "content": json.dumps(asdict(puzzle)),
        "ply": position.ply,
        **rating_columns(Rating(first_rating(puzzle), _FIRST_DEVIATION)),
    }


def add(connection: Connection, kind: Kind, columns: Packed) -> str:
    puzzle_id = random_id(12)
    connection.execute(puzzles.insert(), columns | {"id": puzzle_id, "kind": kind})
    return puzzle_id


def puzzle_in(row: AnyRow) -> Puzzle:
    return Puzzle(**json.loads(row.content))


def rating_in(row: AnyRow) -> Rating:
    return Rating(row.rating, row.deviation, row.volatility, row.games)


def rating_columns(rating: Rating) -> Packed:
    return {name: value for name, value in asdict(rating).items() if name != "unix_ms"}
