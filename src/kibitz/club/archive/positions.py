"""Stores which games reached which chess position.

Games are numbered as they are filed, and each block of numbers has a row of packed visits for each bucket of keys. So
filing writes only to the last block's few pages, however large the archive is, and a search reads a row of each block.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from librt.strings import BytesWriter
from sqlalchemy import ColumnElement, Connection, Integer, cast, func, literal, select

from kibitz.club.archive import visits
from kibitz.club.archive.visits import BUCKETS, GAMES_A_BLOCK, Visitors
from kibitz.storage import plain
from kibitz.storage.schema.archive import position_visits

FEW_GAMES = 500  # so few are looked up by number

_STORE = (
    "INSERT INTO position_visits (bucket, block, packed) VALUES {} ON CONFLICT (bucket, block) DO UPDATE SET packed"
)
_IN_BLOCK = f"position_visits WHERE bucket IN {tuple(BUCKETS)} AND block = ?"


@dataclass(frozen=True, slots=True)
class Path:
    """An archived game's way through the positions: the move that it played from each key."""

    number: int
    result: str
    moves: dict[int, str]


def add(connection: Connection, paths: list[Path]) -> None:
    blocks: defaultdict[int, dict[int, BytesWriter]] = defaultdict(dict)
    for path in paths:
        visits.pack(blocks[path.number // GAMES_A_BLOCK], path.number, path.result, path.moves)
    rows = [(bucket, block, packed.getvalue()) for block in blocks for bucket, packed in blocks[block].items()]
    binary = "BLOB" if connection.dialect.name == "sqlite" else "BYTEA"  # SQLite would join bytes into text
    plain.insert(connection, f"{_STORE} = CAST(position_visits.packed || excluded.packed AS {binary})", rows)


def remove(connection: Connection, numbers: list[int]) -> None:
    blocks = defaultdict(list)
    for number in numbers:
        blocks[number // GAMES_A_BLOCK].append(number)
    for block, gone in blocks.items():
        stored = plain.run(connection, f"SELECT bucket, packed FROM {_IN_BLOCK}", block)
        rows = [(bucket, block, kept) for bucket, packed in stored if (kept := visits.without(packed, gone)) != packed]
        plain.insert(connection, f"{_STORE} = excluded.packed", rows)
        if not all(kept for _, _, kept in rows):
            plain.run(connection, f"DELETE FROM {_IN_BLOCK} AND length(packed) = 0", block)


def visitors_of(connection: Connection, key: int) -> Visitors:
    found, column = Visitors(), position_visits.c
    query = select(column.block, column.packed).filter_by(bucket=visits.bucket_of(key)).order_by(column.block)
    for block, packed in connection.execute(query):
        found.add_from(packed, block, key)
    return found


def only_listed(visitors: Visitors, numbers: str) -> Visitors:
    """Those of them that are among the `numbers`, each of which is followed by a comma."""
    found, at = Visitors(), 0
    while at < len(numbers):
        at = found.add_listed(visitors, numbers, at)
    return found


@lru_cache(8)  # an export asks again for every few games
def is_among(visitors: Visitors, number: ColumnElement[int]) -> ColumnElement[bool]:
    if visitors.count <= FEW_GAMES:
        return number.in_(visitors.numbers())
    # PostgreSQL would expect an equality to hold for very few games, and plan for those.
    return func.substr(literal(visitors.marks()), cast(number + 1, Integer), 1) > literal(b"\0")
