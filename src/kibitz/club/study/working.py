"""Keeps the reading and checking of moves off the event loop."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from kibitz.club.engine.pool import EnginePool, JobFailed, Priority
from kibitz.club.refusals import TryAgain
from kibitz.computer.budget import Budget
from kibitz.games.errors import KeyedError

T = TypeVar("T")

FEW_MOVES = 300
BYTES_A_MOVE = 8  # in PGN without comments

_PATIENCE_S = 10

_Refused = tuple[type[KeyedError], str, str, dict[str, str | int]]


async def aside(pool: EnginePool, moves: int, work: Callable[[], T]) -> T:
    """The result or refusal of `work`, which must pickle. A small job does not queue behind the engine's searches."""
    if moves <= FEW_MOVES:
        results, refused = await asyncio.to_thread(_attempt, work)
    else:
        try:
            results, refused = await pool.submit(partial(_attempt, work), Priority.ANSWER, _PATIENCE_S)
        except JobFailed:
            raise TryAgain("the server cannot do that just now: try again", key="unavailable") from None
    if refused:
        raise _refusal(*refused)
    return results[0]


def _attempt(work: Callable[[], T], _: Budget | None = None) -> tuple[list[T], _Refused | None]:
    """A refusal travels as its parts: raised, it would end a worker, or tie a thread's future into a cycle."""
    try:
        return [work()], None
    except KeyedError as refusal:
        return [], (type(refusal), str(refusal), refusal.key, refusal.params)


def _refusal(kind: type[KeyedError], sentence: str, key: str, params: dict[str, str | int]) -> KeyedError:
    refusal = kind(sentence, key=key)
    refusal.params = params
    return refusal
