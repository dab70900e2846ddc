"""Imports PGN in short transactions. It holds the GIL for most of the time, so it needs a process of its own."""

import asyncio
import sys
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from typing import Literal

from kibitz.club.archive import queries
from kibitz.club.archive.filing import Filer
from kibitz.club.archive.records import as_import, warnings
from kibitz.club.live.timekeeper import system_unix_ms
from kibitz.club.refusals import RateLimited
from kibitz.games.chess import pgn
from kibitz.storage import sqlite
from kibitz.storage.database import Database
from kibitz.tables import ids

QUOTA = 10_000  # games that one member may have imported

_BATCH_PLIES = 4_000  # moves wait for one batch at most, and get in while the next is being read
_PLIES_A_GAME = 150  # storing a game's other rows costs as much as that many positions


def share_the_gil() -> None:
    """For a process that only imports, so that its thread which copies is not kept waiting by the one which reads."""
    sys.setswitchinterval(0.0002)


@dataclass(frozen=True, slots=True)
class Remark:
    """On a game of the file, counted from 1. One with only a warning is still imported."""

    type: Literal["refused", "warning"]
    game: int
    message: str


@dataclass(slots=True)
class Totals:
    """`last_id` is the table of the last game that was imported or found to be a duplicate."""

    imported: int = 0
    duplicates: int = 0
    refused: int = 0
    last_id: str | None = None


class Importer:
    """Its `totals` count only what is stored, so they hold even if it is cut short."""

    def __init__(self, database: Database, importer_id: str | None = None, quota: int | None = QUOTA) -> None:
        self.totals = Totals()
        self._database = database
        self._importer_id = importer_id
        self._quota = quota
        self._copying: asyncio.Task[None] | None = None

    async def run(self, records: Iterable[pgn.Record]) -> AsyncIterator[Remark | Totals]:
        """Gives each remark, and the totals after each transaction."""
        await Filer(self._database).file_latest()  # a game that has just ended here may be in the file
        batch: list[queries.Import] = []
        plies, table_ids = 0, ids.neighbouring_table_ids()
        for number, record in enumerate(records, 1):
            for warning in record.warnings:  # a wrong encoding may be why the game is refused
                yield Remark("warning", number, warning)
            try:
                batch.append(as_import(record, next(table_ids), self._importer_id, system_unix_ms()))
            except ValueError as fault:
                self.totals.refused += 1
                yield Remark("refused", number, str(fault))
                continue
            for warning in warnings(record):
                yield Remark("warning", number, warning)
            plies += _PLIES_A_GAME + len(record.main.moves)
            if plies >= _BATCH_PLIES:
                yield await self._store(batch)
                batch, plies, table_ids = [], 0, ids.neighbouring_table_ids()
                self._copying = asyncio.create_task(sqlite.copy_ahead(self._database))
                await asyncio.sleep(0)  # it starts, and goes on in a thread while the next batch is read
        if batch:
            yield await self._store(batch)
        await self._finish_copying()

    async def _finish_copying(self) -> None:
        if self._copying:
            await self._copying

    async def _store(self, batch: list[queries.Import]) -> Totals:
        await self._finish_copying()
        try:
            table_ids = await self._write(batch)
        except RateLimited:
            if len(batch) == 1:
                raise
            for game in batch:  # as many as fit
                await self._store([game])
            return self.totals
        new = sum(table_id == game.card.table_id for table_id, game in zip(table_ids, batch, strict=True))
        self.totals.imported += new
        self.totals.duplicates += len(batch) - new
        self.totals.last_id = table_ids[-1]
        return self.totals

    async def _write(self, batch: list[queries.Import]) -> list[str]:
        if self._importer_id is None:
            return await self._database.write(queries.import_games, batch)
        return await self._database.write(queries.import_as_member, batch, self._importer_id, self._quota)
