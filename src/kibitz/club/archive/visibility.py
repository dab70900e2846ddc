"""Decides who may read what a member has imported: while chat is off, only they and the organiser.

Such a table is rebuilt with nameless players, so a route that forgets to ask here shows too little, never too much.
"""

from dataclasses import replace

from kibitz.club.archive.summary import GameSummary
from kibitz.club.members.access import Caller
from kibitz.tables.table import Table
from kibitz.tables.terms import Player

NAMELESS = [Player("imported-0", "White", "imported"), Player("imported-1", "Black", "imported")]


def importer_id(caller: Caller) -> str | None:
    """What to record with the caller's imports. The organiser's, like the shell's, are for everyone."""
    player = caller.as_account()
    return None if caller.credential and caller.credential.is_organiser else player.id


def readable_importers(caller: Caller) -> tuple[str, ...] | None:
    """The members whose text the caller may read, or None for all."""
    credential = caller.credential
    if caller.settings.chat or (credential and credential.is_organiser):
        return None
    return (credential.player.id,) if credential else ()


def table_for(caller: Caller, table: Table) -> Table:
    if not table.imported or _hides(caller, table.imported.importer_id):
        return table
    return table.with_imported_text()


def summary_for(caller: Caller, summary: GameSummary, importer_id: str | None) -> GameSummary:
    return replace(summary, seats=NAMELESS, event=None) if _hides(caller, importer_id) else summary


def _hides(caller: Caller, importer_id: str | None) -> bool:
    readable = readable_importers(caller)
    return readable is not None and importer_id not in (None, *readable)
