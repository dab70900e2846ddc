"""Files the games that have ended, in batches, so that the move that ends one pays only for a mark."""

import asyncio
import logging
from collections.abc import Callable

from kibitz.club.archive import queries
from kibitz.club.archive.cards import table_card
from kibitz.storage import log
from kibitz.storage.database import Database
from kibitz.tables.table import Table

_BATCH_TABLES = 100
_BATCH_EVENTS = 1_000  # about 80 games of tic-tac-toe, or 12 of chess

_logger = logging.getLogger(__name__)


class Filer:
    """`cached` may spare it rebuilding a table."""

    def __init__(self, database: Database, cached: Callable[[str], Table | None] = lambda _: None) -> None:
        self._database = database
        self._cached = cached
        self._working = asyncio.Lock()  # only saves work: the database is what keeps filers apart

    async def file_all(self) -> None:
        while await self.file_latest():
            pass

    async def file_latest(self) -> bool:
        """File one batch of the games that ended last, and say whether there were any."""
        async with self._working:
            seqs = _batch(await self._database.read(queries.unfiled, _BATCH_TABLES))
            if not seqs:
                return False
            at_hand = [table for table in map(self._cached, seqs) if table and table.seq == seqs[table.id]]
            cards = [table_card(table) for table in at_hand]
            others = list(seqs.keys() - {table.id for table in at_hand})
            logs = await self._database.read(log.entries_of, others) if others else {}
            for table_id, entries in logs.items():
                if not entries:
                    continue  # it has just been struck out
                try:
                    cards.append(table_card(Table.rebuild(table_id, entries)))
                except Exception:
                    _logger.exception("table %s cannot be rebuilt, and is left out of the archive", table_id)
                await asyncio.sleep(0)
            await self._database.write(queries.file, list(seqs), cards)
            return True


def _batch(unfiled: list[tuple[str, int]]) -> dict[str, int]:
    seqs, room = {}, _BATCH_EVENTS
    for table_id, seq in unfiled:
        seqs[table_id] = seq
        if (room := room - seq) <= 0:
            break
    return seqs
