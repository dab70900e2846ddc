"""Putting games in the archive, each exactly once."""

from collections.abc import Collection
from dataclasses import dataclass, field

from sqlalchemy import Connection, func, select

from kibitz.club.archive import positions
from kibitz.storage import log, plain
from kibitz.storage.schema.archive import archive
from kibitz.storage.schema.live import tables
from kibitz.tables.table import Table

_COLUMNS = [column.name for column in archive.c if column.name != "number"]
_ADD = f"INSERT INTO archive (number, {', '.join(_COLUMNS)}) VALUES {{}}"
_MARK = "UPDATE tables SET unfiled_since_unix_ms = ? WHERE id IN ({})"
_ADD_PLAYERS = "INSERT INTO archive_players (player, played_unix_ms, number, seat) VALUES {}"


@dataclass(frozen=True, slots=True)
class Card:
    """A game's row of `archive`, with the seat under each player key and the move played from each position key."""

    table_id: str
    played_unix_ms: int
    game: str
    result: str
    rated: bool
    summary: str
    seats: dict[str, int]
    moves: dict[int, str] = field(default_factory=dict)
    moves_hash: str | None = None
    fingerprint: str | None = None
    importer_id: str | None = None


@dataclass(frozen=True, slots=True)
class Import:
    """A new table's whole log. `origin_id` is the table that the record says it was exported from."""

    card: Card
    addition: log.Addition
    origin_id: str | None


def mark_unfiled(connection: Connection, ended: list[Table], unix_ms: int) -> None:
    if table_ids := [table.id for table in ended if table.has_result]:
        plain.run(connection, _MARK.format(",".join("?" * len(table_ids))), unix_ms, *table_ids)


def unfiled(connection: Connection, limit: int) -> list[tuple[str, int]]:
    """The tables that ended last and await filing, each with its number of events."""
    since = tables.c.unfiled_since_unix_ms
    query = select(tables.c.id, tables.c.seq).where(since.is_not(None)).order_by(since.desc()).limit(limit)
    return [(row.id, row.seq) for row in connection.execute(query)]


def file(connection: Connection, table_ids: Collection[str], cards: list[Card]) -> None:
    """Clear the tables' marks, and add those of the cards that no other node has added meanwhile."""
    filed = set(connection.scalars(select(archive.c.table_id).where(archive.c.table_id.in_(table_ids))))
    _add(connection, [card for card in cards if card.table_id not in filed])
    connection.execute(tables.update().where(tables.c.id.in_(table_ids)).values(unfiled_since_unix_ms=None))


def import_games(connection: Connection, games: list[Import]) -> list[str]:
    """The id of each game's table. It differs from its card's if the archive already had that game."""
    same = archive.c.fingerprint.in_([game.card.fingerprint for game in games])
    known = {row.fingerprint: row.table_id for row in connection.execute(select(archive).where(same))}
    cited = archive.c.table_id.in_([game.origin_id for game in games if game.origin_id])
    origins = {(row.table_id, row.moves_hash) for row in connection.execute(select(archive).where(cited))}
    table_ids = [
        game.origin_id
        if game.origin_id and (game.origin_id, game.card.moves_hash) in origins
        else known.setdefault(game.card.fingerprint, game.card.table_id)
        for game in games
    ]
    new = [game for game in games if game.card.table_id in table_ids]
    log.append(connection, [game.addition for game in new])
    _add(connection, [game.card for game in new])
    return table_ids


def size(connection: Connection) -> int:
    return connection.scalar(select(func.max(archive.c.number))) or 0


def _add(connection: Connection, cards: list[Card]) -> None:
    if not cards:
        return
    numbered = list(enumerate(cards, size(connection) + 1))
    plain.insert(connection, _ADD, [(n, *(getattr(card, name) for name in _COLUMNS)) for n, card in numbered])
    seats = [(player, card.played_unix_ms, n, seat) for n, card in numbered for player, seat in card.seats.items()]
    plain.insert(connection, _ADD_PLAYERS, seats)
    paths = [positions.Path(n, card.played_unix_ms, card.result, card.moves) for n, card in numbered if card.moves]
    positions.add(connection, paths)
