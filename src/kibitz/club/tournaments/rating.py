"""Rates a result that staff enter like a screen game's, and keeps the ratings true to it when it is corrected."""

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.live.recording import Recording
from kibitz.club.members import players
from kibitz.club.ratings import wooden_boards
from kibitz.club.tournaments import queries
from kibitz.club.tournaments.stored import Heading, StoredEntrant, StoredPairing
from kibitz.games import Reason
from kibitz.storage import log
from kibitz.tables import ids
from kibitz.tables.table import Table
from kibitz.tables.terms import Origin, Player, Terms


def settle(
    club: Core,
    connection: Connection,
    heading: Heading,
    pairing: StoredPairing,
    first: StoredEntrant,
    second: StoredEntrant,
) -> list[Recording]:
    """For a pairing whose result is already stored, in a write for `Core.change`. The caller announces the tables."""
    if struck_id := pairing.record_id:
        if wooden_boards.result_at(connection, struck_id) == pairing.result:
            return []
        pairing = queries.change_pairing(connection, pairing, record_id=None)  # or it would go with the table
        wooden_boards.strike_out(club, connection, struck_id)
    conduct = heading.conduct
    if not (conduct.rated and pairing.result in wooden_boards.WINNERS) or _was_played_out(connection, pairing):
        return []
    if not ((one := _account_of(connection, first)) and (other := _account_of(connection, second))):
        return []
    terms = Terms(conduct.game, conduct.options, conduct.clock, origin=Origin("tournament", heading.id))
    record = wooden_boards.record(club, connection, ids.table_id(), terms, (one, other), pairing.result)
    queries.change_pairing(connection, pairing, record_id=record.table.id)
    return [record]


def _was_played_out(connection: Connection, pairing: StoredPairing) -> bool:
    """On screen, where it stays rated as it was played. Two who took a wooden board unannounced leave a forfeit."""
    if (table_id := pairing.table_id) is None:
        return False
    outcome = Table.rebuild(table_id, log.entries_of(connection, [table_id])[table_id]).outcome
    return outcome is not None and outcome.reason != Reason.FORFEIT


def _account_of(connection: Connection, entrant: StoredEntrant) -> Player | None:
    """Someone who has been erased must not get a rating again."""
    member = players.by_id(connection, entrant.player.id) if entrant.player else None
    return member.player if member and member.player.has_account else None
