"""Takes over a tournament from another program's TRF file."""

import asyncio
import codecs
import io
import re
import unicodedata
from dataclasses import replace
from datetime import UTC, date, datetime, time

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.members import names
from kibitz.club.members.tokens import Credential
from kibitz.club.tournaments import events, queries
from kibitz.club.tournaments.stored import Conduct, StoredEntrant, StoredPairing
from kibitz.games.chess.pgn.decoding import decode
from kibitz.games.errors import InvalidValueError
from kibitz.tables import ids
from kibitz.tournaments import tiebreaks
from kibitz.tournaments.trf import reading
from kibitz.tournaments.trf.reading import Report

MAX_TRF_BYTES = 512 * 1024  # 1,000 players and 30 rounds take 400 KiB

# Western names hardly ever have such a run, and other alphabets read as Windows-1252 are full of them.
_OTHER_ALPHABET = re.compile("[À-ÿ]{4}")


async def from_trf(
    club: Core, actor: Credential, data: bytes, encoding: str | None, group_id: str | None, game: str
) -> str:
    """The new tournament's id. It is over the board, and its entrants have no accounts."""
    report = await asyncio.to_thread(reading.read, _text(data, encoding))
    conduct = Conduct(game, over_the_board=True, open_entry=False, imported=True)
    return await club.database.write(_store, actor, report, group_id, conduct, club.timekeeper.unix_ms())


def _text(data: bytes, encoding: str | None) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    try:
        text = decode(io.BytesIO(data), encoding).read()
    except UnicodeError:
        text = None
    if text is None or (not encoding and any(run.encode() not in data for run in _OTHER_ALPHABET.findall(text)[:9])):
        raise InvalidValueError(
            "the file is not text in {encoding}: choose its encoding, or save it as UTF-8",
            key="trf_not_text",
            encoding=encoding or "utf-8",
        )
    return text


def _store(
    connection: Connection, actor: Credential, report: Report, group_id: str | None, conduct: Conduct, unix_ms: int
) -> str:
    tournament = report.tournament
    rules = replace(tournament.rules, tiebreaks=tiebreaks.default(tournament.rules.format))
    events.require_room(rules.format, len(tournament.entrants))
    heading = events.create_within(connection, actor, _label(report.name) or "TRF", group_id, rules, conduct, unix_ms)
    entrants = {
        each.id: StoredEntrant(
            ids.random_id(8),
            each.number,
            _label(each.name) or f"#{each.number}",
            each.rating,
            each.team,
            absences=each.absences,
            details=dict(report.details[each.id]),
        )
        for each in tournament.entrants
    }
    pairings = []
    for each in tournament.pairings:
        first, second = each.seats
        seats = entrants[first].id, second and entrants[second].id
        pairings.append(
            StoredPairing(ids.random_id(8), each.round, each.board, seats, each.result, each.settled, wooden=True)
        )
    queries.add_entrants(connection, heading.id, entrants.values())
    queries.add_pairings(connection, heading.id, pairings)
    if tournament.round:
        started_unix_ms = _unix_ms(report.started, unix_ms)
        queries.revise(connection, heading, status="running", round=tournament.round, started_unix_ms=started_unix_ms)
    if report.is_finished:
        queries.revise(connection, heading, status="finished", finished_unix_ms=_unix_ms(report.ended, unix_ms))
    return heading.id


def _label(text: str) -> str:
    """A name that staff could not have typed is mended, since it is not worth refusing a file for."""
    shown = "".join(each for each in unicodedata.normalize("NFC", text) if each.isprintable() or each in names.JOINERS)
    try:
        return names.label(shown[: names.MAX_LABEL_LENGTH])
    except InvalidValueError:
        return ""


def _unix_ms(day: date | None, now_unix_ms: int) -> int:
    """Of noon, which is that day almost everywhere."""
    return min(int(datetime.combine(day, time(12), UTC).timestamp() * 1000), now_unix_ms) if day else now_unix_ms
