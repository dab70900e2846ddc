"""Keeps a game that was played on a wooden board as a table with no moves, which ends as it opens."""

from dataclasses import replace
from typing import Literal

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.live.recording import Recording
from kibitz.games import Reason
from kibitz.storage import invalidations, log
from kibitz.tables import seating
from kibitz.tables.events import Ended
from kibitz.tables.table import Table
from kibitz.tables.terms import Player, Terms

Result = Literal["1-0", "0-1", "1/2-1/2"]

WINNERS: dict[Result, int | None] = {"1-0": 0, "0-1": 1, "1/2-1/2": None}


def record(
    club: Core, connection: Connection, table_id: str, terms: Terms, seated: tuple[Player, Player], result: Result
) -> Recording:
    """It is rated at once. The caller announces it after the commit."""
    terms = replace(terms, rated=True, house_rules=("no_rematch",))
    opening = seating.open_pairing(terms, *seated, club.timekeeper.unix_ms())
    return club.host.open_within(connection, table_id, [*opening, Ended(WINNERS[result], Reason.RECORDED)])


def result_of(table: Table) -> Result:
    assert table.outcome
    return next(result for result, winner in WINNERS.items() if winner == table.outcome.winner)


def result_at(connection: Connection, table_id: str) -> Result | None:
    """None if there is no such table."""
    entries = log.entries(connection, table_id)
    return result_of(Table.rebuild(table_id, entries)) if entries else None


def strike_out(club: Core, connection: Connection, table_id: str) -> None:
    """In a write for `Core.change`. The table goes, with all that came of it and every row that refers to it."""
    for hook in club.hooks.striking_out:
        hook(connection, table_id)
    log.drop(connection, [table_id])
    invalidations.post(connection, table_id)
