"""Turns a PGN record into a finished table."""

import re
from itertools import accumulate, chain
from reprlib import repr as brief

from kibitz.club.archive.cards import card, digest
from kibitz.club.archive.dates import date_of
from kibitz.club.archive.queries import Import
from kibitz.club.archive.summary import GameSummary
from kibitz.club.archive.visibility import NAMELESS
from kibitz.games import Outcome, Reason
from kibitz.games.chess import Position, pgn
from kibitz.games.chess.pgn.tags import UNFINISHED, forfeit_of, is_odd_result, result_of
from kibitz.storage.log import Addition
from kibitz.tables.events import Ended, Event, Imported, Joined, Opened
from kibitz.tables.terms import Player, Terms

MAX_PLIES = 3_000

_MAX_LABEL = 80
_WINNERS = {"1-0": 0, "0-1": 1}
_FORFEITS = {"1-0": "a win for White", "0-1": "a win for Black", UNFINISHED: "no result, since both sides lost"}
_CLOCK = re.compile(r"\[%clk\s+[\d:.]+\]")
_TABLE_ADDRESS = re.compile(r"/t/([A-Za-z0-9]{8})$")


def as_import(record: pgn.Record, table_id: str, importer_id: str | None, unix_ms: int) -> Import:
    """`importer_id` is None for the organiser and the shell. A ValueError says why the record is refused."""
    _check(record)
    text, tags = pgn.dumps(record), record.tags
    played = record.main.moves[: _null_move_at(record)]
    positions = list(accumulate(played, Position.play_unchecked, initial=record.start()))
    moves = list(map(Position.san, positions, played))
    terms, outcome = (
        terms_from(positions[0]),
        _outcome(forfeit_of(tags["Result"]) or result_of(tags["Result"]), positions[-1]),
    )
    players = [Player(each.id, _label(tags, each.name) or each.name, each.kind) for each in NAMELESS]
    dated, event = date_of(tags), _label(tags, "Event")

    summary = GameSummary(table_id, terms.game, None, False, players, outcome, len(moves), dated.date, event)
    filed = card(summary, dated.unix_ms, positions, moves, _fingerprint(text), importer_id)
    events: list[Event] = [
        Opened(terms, unix_ms),
        *(Joined(seat, player) for seat, player in enumerate(NAMELESS if importer_id else players)),
        Imported(" ".join(moves), text, players, importer_id),
        Ended(outcome.winner, outcome.reason),
    ]
    return Import(filed, Addition.whole(summary.id, events, unix_ms), _origin_id(record))


def warnings(record: pgn.Record) -> list[str]:
    """What the archive takes otherwise than it was written, beyond the record's own warnings."""
    found = _result_warning(record.tags["Result"]), date_of(record.tags).warning, _null_move_warning(record)
    return [warning for warning in found if warning]


def _result_warning(text: str) -> str | None:
    if forfeit := forfeit_of(text):
        return f"the result {brief(text)} is a forfeit, and is filed as {_FORFEITS[forfeit]}"
    if is_odd_result(text):
        return f"the result {brief(text)} is unclear, so the game has none: write 1-0, 0-1 or 1/2-1/2"
    return None


def _null_move_warning(record: pgn.Record) -> str | None:
    if (at := _null_move_at(record)) is None:
        return None
    return f"half-move {at + 1} is a null move: the board stops there, and the PGN keeps the rest"


def _null_move_at(record: pgn.Record) -> int | None:
    for at, move in enumerate(record.main.moves):
        if move is pgn.NULL_MOVE:  # `in` would compare each, and take far longer
            return at
    return None


def _check(record: pgn.Record) -> None:
    moves = record.main.moves
    if record.error:
        raise ValueError(record.error)
    if not moves and record.tags.keys() == {"Result"}:
        raise ValueError("it has no moves and no tags")
    if len(moves) > MAX_PLIES:
        raise ValueError(f"it has {len(moves):,} half-moves, and the limit is {MAX_PLIES:,}")


def _fingerprint(text: str) -> str:
    """Of PGN as we write it, whatever its spacing and the order of its tags."""
    tags, _, movetext = text.partition("\n\n")
    return digest([sorted(tag.split() for tag in tags.split("\n")), movetext.split()])


def _origin_id(record: pgn.Record) -> str | None:
    """The table that the record was exported from, unless someone has annotated it since."""
    address = _TABLE_ADDRESS.search(record.tags.get("Site", ""))
    notes = chain.from_iterable(record.main.notes.values())
    return address[1] if address and all(isinstance(note, str) and _CLOCK.fullmatch(note) for note in notes) else None


def terms_from(start: Position) -> Terms:
    if start.chess960:
        return Terms("chess960", {"fen": start.fen()})
    is_usual = (start, start.move_number, start.halfmove_clock) == (Position(), 1, 0)
    return Terms("chess", {} if is_usual else {"fen": start.fen()})


def _outcome(result: str, end: Position) -> Outcome:
    """The result is always the record's. The board gives the reason only where it agrees."""
    if result == UNFINISHED:
        return Outcome(None, Reason.UNFINISHED)
    winner = _WINNERS.get(result)
    on_the_board = Outcome(1 - end.turn, Reason.CHECKMATE) if end.is_check() else Outcome(None, Reason.STALEMATE)
    return on_the_board if not end.legal_moves() and on_the_board.winner == winner else Outcome(winner, Reason.RECORDED)


def _label(tags: dict[str, str], name: str) -> str | None:
    label = "".join(filter(str.isprintable, " ".join(tags.get(name, "").split())))[:_MAX_LABEL]
    return label if label.strip("? ") else None
