"""Which games reached which chess position, and stored counts for the common positions.

Nearly every position is reached once. Counting those as well would double the index and halve the speed of an import.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from sqlalchemy import Connection, select

from kibitz.storage.schema import position_counts

COMMON_FROM_GAMES = 32

Tally = tuple[str, str, int]  # a next move, a result, and how many games had both

_ROWS_A_STATEMENT = 100

# Plain SQL, alike in both databases: at a row for every move, binding through SQLAlchemy costs more than the query.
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
    _insert(connection, _VISIT, visits)
    counted = set(connection.exec_driver_sql(_COUNTED.format(_listed(keys))).scalars())
    added = Counter((key, path.moves[key], path.result) for path in paths for key in path.moves.keys() & counted)
    _insert(connection, _COUNT, [(*kind, games) for kind, games in added.items()])
    # It does no harm to start counting late, and a common position soon comes up, so one game of a batch is enough.
    if rare := paths[0].moves.keys() - counted:
        connection.exec_driver_sql(_START_COUNTING.format(_listed(rare)))


def stored_tallies(connection: Connection, key: int) -> list[Tally]:
    """Empty unless the position is common."""
    rows = connection.execute(select(position_counts).where(position_counts.c.key == key))
    return [(row.move, row.result, row.games) for row in rows]


def _listed(keys: set[int]) -> str:
    return str(list(keys))[1:-1]


def _insert(connection: Connection, statement: str, rows: Sequence[tuple[object, object, object, object]]) -> None:
    """Many rows to a statement, since a busy server's thread waits for the GIL after each."""
    marks = "(?,?,?,?)" if connection.dialect.paramstyle == "qmark" else "(%s,%s,%s,%s)"
    for start in range(0, len(rows), _ROWS_A_STATEMENT):
        some = rows[start : start + _ROWS_A_STATEMENT]
        connection.exec_driver_sql(statement.format(",".join([marks] * len(some))), tuple(chain.from_iterable(some)))
