"""The tables that were used lately. Any other is rebuilt from its log when it is next wanted."""

from collections import OrderedDict

from kibitz.tables.table import Table

MOST_TABLES = 20_000
KEPT_FOR_MS = 30_000


class TableCache:
    """Its only clock is `expire`. A general cache with a time limit would take a tenth of a move's time."""

    def __init__(self, now_ms: int) -> None:
        self._kept: OrderedDict[str, tuple[Table, int]] = OrderedDict()  # with the time of use, the earliest first
        self._now_ms = now_ms

    def __len__(self) -> int:
        return len(self._kept)

    def get(self, table_id: str) -> Table | None:
        kept = self._kept.get(table_id)
        return kept[0] if kept else None

    def drop(self, table_id: str) -> None:
        self._kept.pop(table_id, None)

    def keep(self, table: Table) -> None:
        self._kept[table.id] = table, self._now_ms
        self._kept.move_to_end(table.id)

    def expire(self, now_ms: int) -> None:
        self._now_ms = now_ms
        while self._kept:
            table, used_ms = next(iter(self._kept.values()))
            if now_ms - used_ms < KEPT_FOR_MS and len(self._kept) <= MOST_TABLES:
                return
            del self._kept[table.id]
