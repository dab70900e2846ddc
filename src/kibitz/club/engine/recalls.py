"""Keeps, in a worker, what the computer has learnt at each table for its next move there."""

from collections.abc import Callable
from typing import TypeVar

from cachetools import TTLCache

from kibitz.computer.analyser import Recall
from kibitz.computer.budget import Budget

T = TypeVar("T")

MOST_TABLES = 8  # about as many as one worker can play at full strength
_UNUSED_S = 300

_recalls: TTLCache[str, Recall] = TTLCache(MOST_TABLES, _UNUSED_S)


def with_recall(table_id: str, work: Callable[..., T], budget: Budget) -> T:
    """`work(budget, recall=...)` with the table's recall. One that holds nothing takes no other's place."""
    recall = _recalls.get(table_id) or Recall()
    result = work(budget, recall=recall)
    if not recall.is_empty:
        _recalls[table_id] = recall
    return result


def drop_unused() -> None:
    _recalls.expire()
