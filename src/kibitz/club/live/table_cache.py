"""Keeps the tables that were used lately. Any other is rebuilt from its log when it is next wanted."""

from collections import OrderedDict

from kibitz.tables.table import WorkingTable

MOST_TABLES = 20_000  # of each kind
FINISHED_KEPT_MS = 30_000
UNFINISHED_KEPT_MS = 300_000  # longer than most players think

_Shelf = OrderedDict[str, tuple[WorkingTable, int]]  # with the time of use, the earliest first


class TableCache:
    """Its only clock is `expire`. A general cache with a time limit would take a tenth of a move's time."""

    def __init__(self, now_ms: int) -> None:
        self._finished = _Shelf()
        self._unfinished = _Shelf()
        self._now_ms = now_ms

    def __len__(self) -> int:
        return len(self._finished) + len(self._unfinished)

    def get(self, table_id: str) -> WorkingTable | None:
        kept = self._unfinished.get(table_id) or self._finished.get(table_id)
        return kept[0] if kept else None

    def drop(self, table_id: str) -> None:
        if not self._unfinished.pop(table_id, None):
            self._finished.pop(table_id, None)

    def keep(self, table: WorkingTable) -> None:
        self.drop(table.id)
        (self._finished if table.outcome else self._unfinished)[table.id] = table, self._now_ms

    def expire(self, now_ms: int) -> None:
        self._now_ms = now_ms
        _trim(self._finished, now_ms - FINISHED_KEPT_MS)
        _trim(self._unfinished, now_ms - UNFINISHED_KEPT_MS)


def _trim(shelf: _Shelf, stale_ms: int) -> None:
    while shelf and (len(shelf) > MOST_TABLES or next(iter(shelf.values()))[1] <= stale_ms):
        shelf.popitem(last=False)
