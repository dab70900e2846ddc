"""A tournament as TRF, PGN and CSV, for whoever may see it."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import replace
from datetime import UTC, date, datetime

from sqlalchemy import Connection

from kibitz.club.archive import export
from kibitz.club.core import Core
from kibitz.club.members import memberships
from kibitz.club.members.tokens import Credential
from kibitz.club.tournaments import access, queries
from kibitz.club.tournaments.director import Director
from kibitz.club.tournaments.queries import Whole
from kibitz.club.tournaments.stored import Heading, StoredPairing
from kibitz.games.catalogue import CATALOGUE
from kibitz.games.chess import pgn
from kibitz.games.errors import InvalidValueError
from kibitz.storage import log
from kibitz.storage.database import hold_still
from kibitz.storage.schema.tournaments import pairings
from kibitz.tables.refusals import NotAllowed, NotFound
from kibitz.tables.table import Table
from kibitz.tournaments import sheet
from kibitz.tournaments.tournament import Result
from kibitz.tournaments.trf import writing

_TABLES_A_READ = 50
_PGN_RESULTS: dict[Result | None, str] = {"+-": "1-0", "-+": "0-1", "--": "*"}


async def as_trf(club: Core, director: Director, viewer: Credential | None, tournament_id: str, encoding: str) -> bytes:
    """Only those who run it get an imported entrant's date of birth and other details."""
    whole, runs = await club.database.read(_seen, viewer, tournament_id)
    heading, clock = whole.heading, whole.heading.conduct.clock
    cover = writing.Cover(
        heading.name,
        _day(heading.started_unix_ms),
        _day(heading.finished_unix_ms),
        export.time_control(clock) if clock else None,
        {each.id: each.details for each in whole.entrants.values() if runs},
    )
    try:
        text = await asyncio.to_thread(writing.write, whole.tournament, await director.standings(whole), cover)
    except InvalidValueError as fault:
        raise NotAllowed.because(fault) from None
    return writing.encoded(text, encoding)


async def as_csv(club: Core, director: Director, viewer: Credential | None, tournament_id: str) -> bytes:
    whole, _ = await club.database.read(_seen, viewer, tournament_id)
    seat_names = CATALOGUE[whole.heading.conduct.game].seat_names
    return await asyncio.to_thread(sheet.write, whole.tournament, await director.standings(whole), seat_names)


async def as_pgn(club: Core, viewer: Credential | None, tournament_id: str, site: str) -> AsyncIterator[str]:
    """Refuses before it gives any game. `site` is the server's address, with its last slash."""
    whole, _ = await club.database.read(_seen, viewer, tournament_id)
    if whole.heading.conduct.game not in export.PGN_GAMES:
        raise export.only_chess_has_pgn()
    return _games(club, whole, site)


async def tags_of(club: Core, viewer: Credential | None, table: Table) -> dict[str, str]:
    """The PGN tags that place a table in its tournament: none if it has none, or the viewer may not see it."""
    tournament_id = table.terms.tournament_id
    return await club.database.read(_tags_of, viewer, tournament_id, table.id) if tournament_id else {}


def _tags_of(connection: Connection, viewer: Credential | None, tournament_id: str, table_id: str) -> dict[str, str]:
    try:
        heading = access.visible(connection, viewer, tournament_id)
    except NotFound:
        return {}
    found = queries.pairings(
        connection, tournament_id, (pairings.c.table_id == table_id) | (pairings.c.record_id == table_id)
    )
    return _place(heading, found[0]) if found else {}


def _seen(connection: Connection, viewer: Credential | None, tournament_id: str) -> tuple[Whole, bool]:
    """With whether the viewer runs it."""
    hold_still(connection)
    heading = access.visible(connection, viewer, tournament_id)
    whole, group_ids = queries.whole(connection, tournament_id), frozenset(memberships.visible_to(connection, viewer))
    entrants = {id: access.as_shown(each, group_ids) for id, each in whole.entrants.items()}
    return replace(whole, entrants=entrants), access.runs(connection, viewer, heading)


async def _games(club: Core, whole: Whole, site: str) -> AsyncIterator[str]:
    games = [each for each in whole.pairings.values() if not each.is_bye and (each.result or each.table_id)]
    games.sort(key=lambda each: (each.round, each.board))
    for start in range(0, len(games), _TABLES_A_READ):
        batch = games[start : start + _TABLES_A_READ]
        logs = await club.database.read(log.entries_of, [each.table_id for each in batch if each.table_id])
        for pairing in batch:
            if pairing.table_id:
                table = Table.rebuild(pairing.table_id, logs[pairing.table_id])
                record = export.table_record(table, f"{site}t/{table.id}")
            else:
                record = _without_moves(whole.heading, site)
            record.tags.update(_place(whole.heading, pairing) | _players(whole, pairing) | _verdict(pairing, record))
            yield pgn.dumps(record)
            await asyncio.sleep(0)


def _without_moves(heading: Heading, site: str) -> pgn.Record:
    """With the seven tags that come first, in their order. Nobody has recorded the day of a game on wood."""
    tags = dict.fromkeys(["Event", "Site", "Date", "Round", "White", "Black"], "?") | {"Result": "*"}
    return pgn.Record(tags | {"Site": f"{site}tournaments/{heading.id}", "Date": "????.??.??"})


def _place(heading: Heading, pairing: StoredPairing) -> dict[str, str]:
    if not heading.rules.has_rounds:
        return {"Event": heading.name, "Round": "-"}
    return {"Event": heading.name, "Round": str(pairing.round), "Board": str(pairing.board)}


def _players(whole: Whole, pairing: StoredPairing) -> dict[str, str]:
    tags = {}
    for side, id in zip(("White", "Black"), filter(None, pairing.seats), strict=True):
        entrant = whole.entrants[id]
        tags[side] = entrant.name
        if entrant.rating:
            tags[f"{side}Elo"] = str(entrant.rating)
    return tags


def _verdict(pairing: StoredPairing, record: pgn.Record) -> dict[str, str]:
    """The tournament's result, which staff may have set over the table's."""
    if pairing.result is None:
        return {}
    if pairing.result in _PGN_RESULTS:
        return {"Result": _PGN_RESULTS[pairing.result], "Termination": "abandoned"}
    is_overruled = pairing.table_id and record.tags["Result"] != pairing.result
    return {"Result": pairing.result} | ({"Termination": "adjudication"} if is_overruled else {})


def _day(unix_ms: int | None) -> date | None:
    return None if unix_ms is None else datetime.fromtimestamp(unix_ms / 1000, UTC).date()
