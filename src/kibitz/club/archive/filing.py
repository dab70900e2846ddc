"""Files the games that have ended, in batches, so that the move that ends one pays only for a mark."""

import asyncio
import logging

from kibitz.club.archive.cards import table_card
from kibitz.storage import archive, log
from kibitz.storage.database import Database
from kibitz.tables.table import Table

_BATCH_TABLES = 100
_BATCH_EVENTS = 1_000  # about 80 games of tic-tac-toe, or 12 of chess

_logger = logging.getLogger(__name__)


class Filer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._working = asyncio.Lock()  # only saves work: the database is what keeps filers apart

    async def file_all(self) -> None:
        while await self.file_latest():
            pass

    async def file_latest(self) -> bool:
        """File one batch of the games that ended last, and say whether there were any."""
        async with self._working:
            table_ids = _batch(await self._database.read(archive.unfiled, _BATCH_TABLES))
            if not table_ids:
                return False
            cards = []
            for table_id, entries in (await self._database.read(log.entries_of, table_ids)).items():
                try:
                    cards.append(table_card(Table.rebuild(table_id, entries)))
                except Exception:
                    _logger.exception("table %s cannot be rebuilt, and is left out of the archive", table_id)
                await asyncio.sleep(0)
            await self._database.write(archive.file, table_ids, cards)
            return True


def _batch(unfiled: list[tuple[str, int]]) -> list[str]:
    table_ids, room = [], _BATCH_EVENTS
    for table_id, events in unfiled:
        table_ids.append(table_id)
        if (room := room - events) <= 0:
            break
    return table_ids
