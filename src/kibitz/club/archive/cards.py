"""Works out what the archive files a game under."""

from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import blake2b

from pydantic_core import to_json

from kibitz.club.archive.export import PGN_GAMES, chess_at
from kibitz.club.archive.queries import Card
from kibitz.club.archive.summary import SUMMARY, GameSummary
from kibitz.games import Reason
from kibitz.games.chess import Position
from kibitz.games.chess.keys import position_key
from kibitz.tables.table import Table


def table_card(table: Table) -> Card:
    """For a game that was played here to a result."""
    game, terms, unix_ms = table.game, table.terms, table.opened.unix_ms
    assert table.outcome
    seats, date = [player for player in table.seats if player], datetime.fromtimestamp(unix_ms / 1000, UTC).date()
    summary = GameSummary(table.id, terms.game, terms.clock, table.is_rated, seats, table.outcome, game.ply, str(date))
    if terms.game not in PGN_GAMES:
        return card(summary, unix_ms)
    return card(summary, unix_ms, [chess_at(table).position_at(ply) for ply in range(game.ply + 1)], game.history)


def card(
    summary: GameSummary,
    unix_ms: int,
    positions: Sequence[Position] = (),
    moves: Sequence[str] = (),
    fingerprint: str | None = None,
    importer_id: str | None = None,
) -> Card:
    """A chess game gives its moves in SAN, and every position from its first to its last."""
    winner, reason = summary.outcome.winner, summary.outcome.reason
    result = "unfinished" if reason == Reason.UNFINISHED else "draw" if winner is None else str(winner)
    # Backwards, so that the first visit to a position is the one kept.
    played = dict(zip(map(position_key, reversed(positions)), ["", *reversed(moves)], strict=False))
    moves_hash = digest([position_key(positions[0]), *moves]) if positions else None
    text = SUMMARY.dump_json(summary).decode()
    return Card(
        summary.id,
        unix_ms,
        summary.game,
        result,
        summary.rated,
        text,
        summary.seats,
        played,
        moves_hash,
        fingerprint,
        importer_id,
    )


def digest(value: object) -> str:
    return blake2b(to_json(value), digest_size=12).hexdigest()
