"""Putting games in the archive, each exactly once."""

from dataclasses import dataclass, field, replace

from sqlalchemy import Connection, func, select

from kibitz.club.archive import names, positions
from kibitz.club.archive.summary import with_names
from kibitz.club.members import players
from kibitz.club.refusals import RateLimited
from kibitz.storage import log, plain
from kibitz.storage.schema.archive import archive, archive_importers, archive_players
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

_ADD = """
    INSERT INTO archive (
        number, played_unix_ms, game, result, rated, imported, table_id, moves_hash, fingerprint, importer_id, summary
    ) VALUES {}
"""
_WITH_FINGERPRINT = "SELECT fingerprint, table_id, number FROM archive WHERE fingerprint IN ({})"
_MOVES_OF = "SELECT table_id, moves_hash FROM archive WHERE table_id IN ({})"
_PRIVATE = "SELECT number FROM archive WHERE number IN ({}) AND importer_id IS NOT NULL"
_MARK = "UPDATE tables SET unfiled_since_unix_ms = ? WHERE id IN ({})"
_UNMARK = "UPDATE tables SET unfiled_since_unix_ms = NULL WHERE id IN ({})"
_UNFILED = (
    "SELECT id, seq FROM tables WHERE unfiled_since_unix_ms IS NOT NULL ORDER BY unfiled_since_unix_ms DESC LIMIT ?"
)
_NOT_FILED = "SELECT id FROM tables WHERE id IN ({}) AND NOT EXISTS (SELECT 1 FROM archive WHERE table_id = tables.id)"
_ADD_PLAYERS = """
    INSERT INTO archive_players (
        number, played_unix_ms, game, result, rated, imported, private, seat, player, opponent
    ) VALUES {}
"""
_ADD_IMPORTERS = "INSERT INTO archive_importers (importer_id, number) VALUES {} ON CONFLICT DO NOTHING"


@dataclass(frozen=True, slots=True)
class Card:
    """A game's row of `archive`, with its players and the move played from each position key."""

    table_id: str
    played_unix_ms: int
    game: str
    result: str
    rated: bool
    summary: str
    seats: list[Player]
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
    return [(table_id, seq) for table_id, seq in plain.run(connection, _UNFILED, limit)]


def file(connection: Connection, table_ids: list[str], cards: list[Card]) -> None:
    """Clear the tables' marks, and add those of the cards that nobody has added or struck out meanwhile."""
    waiting = {table_id for (table_id,) in plain.among(connection, _NOT_FILED, table_ids)}
    _add(connection, _as_now_named(connection, [card for card in cards if card.table_id in waiting]))
    plain.among(connection, _UNMARK, table_ids)


def import_games(connection: Connection, games: list[Import]) -> list[str]:
    """The id of each game's table. It differs from its card's if the archive already had that game."""
    stored = plain.among(connection, _WITH_FINGERPRINT, [game.card.fingerprint for game in games])
    known = {fingerprint: table_id for fingerprint, table_id, _ in stored}
    numbers = {fingerprint: number for fingerprint, _, number in stored}
    origins = set(plain.among(connection, _MOVES_OF, [game.origin_id for game in games if game.origin_id]))
    table_ids = [
        game.origin_id
        if game.origin_id and (game.origin_id, game.card.moves_hash) in origins
        else known.setdefault(game.card.fingerprint, game.card.table_id)
        for game in games
    ]
    new = [game for game in games if game.card.table_id in table_ids]
    log.append(connection, [game.addition for game in new])
    numbers |= {card.fingerprint: number for number, card in _add(connection, [game.card for game in new])}
    # Only the same text earns a reader its names: anyone can cite a table, and copy its moves.
    had = [(game.card.importer_id, numbers.get(game.card.fingerprint)) for game in games]
    _add_importers(connection, [(importer_id, number) for importer_id, number in had if number])
    return table_ids


def import_as_member(connection: Connection, games: list[Import], importer_id: str, quota: int | None) -> list[str]:
    """As `import_games`, but refused if they would take the member past their quota."""
    players.require_unerased(connection, importer_id)
    before, table_ids = count_imported_by(connection, importer_id), import_games(connection, games)
    if quota is not None and count_imported_by(connection, importer_id) > max(quota, before):
        raise RateLimited("you can keep {most} imported games: delete some first", key="import_quota", most=quota)
    return table_ids


def count_imported_by(connection: Connection, player_id: str) -> int:
    return connection.execute(select(func.count()).where(archive_importers.c.importer_id == player_id)).scalar_one()


def _as_now_named(connection: Connection, cards: list[Card]) -> list[Card]:
    """Someone may have been renamed or erased since the cards were made."""
    named = players.as_now_named(connection, (player for card in cards for player in card.seats))
    if all(known == now for known, now in named.items()):
        return cards
    by_id = {player.id: player.name for player in named.values() if player.is_member}
    return [
        replace(card, seats=[named[player] for player in card.seats], summary=with_names(card.summary, by_id))
        for card in cards
    ]


def _add_importers(connection: Connection, imports: list[tuple[str | None, int]]) -> None:
    """Each is an importer and a game. The organiser and the shell, who have no id here, make it everyone's."""
    plain.insert(connection, _ADD_IMPORTERS, [each for each in imports if each[0]])
    numbers = [number for importer_id, number in imports if not importer_id]
    if published := [number for (number,) in plain.among(connection, _PRIVATE, numbers)]:
        connection.execute(archive.update().where(archive.c.number.in_(published)).values(importer_id=None))
        connection.execute(
            archive_players.update().where(archive_players.c.number.in_(published)).values(private=False)
        )


def _add(connection: Connection, cards: list[Card]) -> list[tuple[int, Card]]:
    """Returns each with its number."""
    if not cards:
        return []
    [(last,)] = plain.run(connection, "SELECT max(number) FROM archive")
    key_of = names.add(connection, {player for card in cards for player in card.seats})
    numbered, games, seats = list(enumerate(cards, 1 + (last or 0))), [], []
    for number, card in numbered:
        facts = number, card.played_unix_ms, card.game, card.result, card.rated, card.fingerprint is not None
        games.append((*facts, card.table_id, card.moves_hash, card.fingerprint, card.importer_id, card.summary))
        keys = [key_of[player] for player in card.seats]
        for seat, key in enumerate(keys):
            seats.append((*facts, card.importer_id is not None, seat, key, keys[1 - seat] if len(keys) == 2 else None))
    plain.insert(connection, _ADD, games)
    plain.insert(connection, _ADD_PLAYERS, seats)
    positions.add(connection, [positions.Path(n, card.result, card.moves) for n, card in numbered if card.moves])
    return numbered
