"""Stores which games reached which chess position, and counts for the common positions.

Nearly every position is reached once. Counting those as well would double the rows that a game writes.
"""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, func, select

from kibitz.storage import plain
from kibitz.storage.schema.archive import archive, position_counts, positions

COMMON_FROM_GAMES = 32

Tally = tuple[str, str, int]  # a next move, a result, and how many games had both

_VISIT = "INSERT INTO positions (key, played_unix_ms, number, move) VALUES {}"
_COUNTED = "SELECT DISTINCT key FROM position_counts WHERE key IN ({})"
_COUNT = """
    INSERT INTO position_counts (key, move, result, games) VALUES {}
    ON CONFLICT (key, move, result) DO UPDATE SET games = position_counts.games + excluded.games
"""
_START_COUNTING = f"""
    INSERT INTO position_counts (key, move, result, games)
    SELECT key, move, result, count(*) FROM positions JOIN archive USING (number)
    WHERE key IN (SELECT key FROM positions WHERE key IN ({{}}) GROUP BY key HAVING count(*) >= {COMMON_FROM_GAMES})
    GROUP BY key, move, result
"""


@dataclass(frozen=True, slots=True)
class Path:
    """An archived game's way through the positions: the move that it played from each key."""

    number: int
    played_unix_ms: int
    result: str
    moves: dict[int, str]


def add(connection: Connection, paths: list[Path]) -> None:
    """The games are already in `archive`."""
    if not paths:
        return
    keys = {key for path in paths for key in path.moves}
    visits = [(key, path.played_unix_ms, path.number, move) for path in paths for key, move in path.moves.items()]
    plain.insert(connection, _VISIT, visits)
    counted = set(connection.exec_driver_sql(_COUNTED.format(_listed(keys))).scalars())
    added = Counter((key, path.moves[key], path.result) for path in paths for key in path.moves.keys() & counted)
    plain.insert(connection, _COUNT, [(*kind, games) for kind, games in added.items()])
    # It does no harm to start counting late, and a common position soon comes up, so one game of a batch is enough.
    if rare := paths[0].moves.keys() - counted:
        connection.exec_driver_sql(_START_COUNTING.format(_listed(rare)))


def remove(connection: Connection, numbers: list[int], keys: set[int] | None) -> None:
    """The games are still in `archive`. Without the keys of their positions, it looks through every game's."""
    theirs = [positions.c.number.in_(numbers), *([] if keys is None else [positions.c.key.in_(keys)])]
    kind = positions.c.key, positions.c.move, archive.c.result
    is_counted = select(position_counts).where(position_counts.c.key == positions.c.key).exists()
    visits = select(*kind, func.count()).join(archive, archive.c.number == positions.c.number)
    counted = connection.execute(visits.where(*theirs, is_counted).group_by(*kind)).all()
    plain.insert(connection, _COUNT, [(key, move, result, -games) for key, move, result, games in counted])
    if counted:
        emptied = position_counts.delete().filter_by(key=bindparam("counted"), games=0)
        connection.execute(emptied, [{"counted": key} for key in {row.key for row in counted}])
    connection.execute(positions.delete().where(*theirs))


def stored_tallies(connection: Connection, key: int) -> list[Tally]:
    """Empty unless the position is common."""
    rows = connection.execute(select(position_counts).where(position_counts.c.key == key))
    return [(row.move, row.result, row.games) for row in rows]


def _listed(keys: set[int]) -> str:
    return str(list(keys))[1:-1]
