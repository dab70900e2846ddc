"""Shares the engine among analysis boards.

It keeps its own queue and gives the pool one job for each worker, so a hint or a pairing waits for one at most.
"""

import asyncio
import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from time import monotonic
from typing import NamedTuple

from cachetools import TTLCache

from kibitz.club.core import Core
from kibitz.club.engine import fair_play
from kibitz.club.engine.pool import WORKERS, EnginePool, Priority
from kibitz.club.limits import Rate
from kibitz.club.refusals import RateLimited
from kibitz.club.study import lines
from kibitz.club.study.analysis.thinking import AnalysedLine, think
from kibitz.club.study.working import aside
from kibitz.games import Game
from kibitz.storage.database import Unavailable
from kibitz.tables.terms import Options, Player

SECONDS_BY_EFFORT = {1: 0.1, 2: 0.4, 3: 1.0, 4: 2.0}
USUAL_EFFORT = 3
MOST_LINES = 10
_PATIENCE_PER_SECOND = 5  # how long a search lets shorter ones go first
_QUEUE_THAT_HALVES = 4 * WORKERS
_MOST_WAITING = 300


class _Allowance(NamedTuple):
    rate: Rate
    at_once: int


_A_PERSON = _Allowance(
    Rate("too much analysis: try again in a minute", key="too_much_analysis", count=300, minutes=1), 12
)
# For all who have no token. They may be a whole school.
_AN_ADDRESS = _Allowance(
    Rate("too much analysis: try again in a minute", key="too_much_analysis", count=3000, minutes=1), 60
)


class Question(NamedTuple):
    game: str
    options: Options | None
    moves: list[str]
    lines: int
    effort: int


@dataclass(frozen=True, slots=True)
class Analysis:
    turn: int
    seats: int
    lines: list[AnalysedLine]


@dataclass(slots=True)
class _Search:
    game: Game
    count: int
    seconds: float
    due_s: float
    askers: int = 0
    done: asyncio.Event = field(default_factory=asyncio.Event)
    found: list[AnalysedLine] | None = None


class Desk:
    def __init__(self, club: Core, pool: EnginePool) -> None:
        self._club = club
        self._pool = pool
        self._waiting: dict[str, _Search] = {}
        self._running: dict[str, _Search] = {}
        self._found: TTLCache[str, list[AnalysedLine]] = TTLCache(500, ttl=60)
        self._asking = Counter[str]()

    async def answer(self, question: Question, player: Player | None, address: str) -> Analysis:
        """Cancelling it drops the search, unless that has begun or someone else wants it."""
        asker, allowance = (player.id, _A_PERSON) if player else (f"at {address}", _AN_ADDRESS)
        await self._club.limits.spend(allowance.rate, asker)
        with self._counted(asker, allowance.at_once):
            options = lines.settled(question.game, question.options)
            replay = partial(lines.replay, question.game, options, question.moves)
            game = await aside(self._pool, len(question.moves), replay)
            await fair_play.require_fair(self._club, player, game)
            if game.outcome:
                return Analysis(game.turn, game.seats, [])
            key = json.dumps(question._replace(options=options, moves=game.history), sort_keys=True)
            if (found := self._found.get(key)) is not None:
                return Analysis(game.turn, game.seats, found)
            seconds = SECONDS_BY_EFFORT[question.effort]
            due_s = monotonic() + _PATIENCE_PER_SECOND * seconds * self._asking[asker]  # the greedy wait longer
            return Analysis(
                game.turn, game.seats, await self._await(key, _Search(game, question.lines, seconds, due_s))
            )

    @contextmanager
    def _counted(self, asker: str, most: int) -> Iterator[None]:
        limits = self._club.limits
        if limits.is_reached(self._asking[asker], most) or limits.is_reached(self._asking.total(), _MOST_WAITING):
            raise RateLimited("the engine is busy: try again in a moment", key="engine_busy")
        self._asking[asker] += 1
        try:
            yield
        finally:
            self._asking -= Counter([asker])

    async def _await(self, key: str, wanted: _Search) -> list[AnalysedLine]:
        search = self._running.get(key) or self._waiting.setdefault(key, wanted)
        search.askers += 1
        self._start_some()
        try:
            await search.done.wait()
        finally:
            search.askers -= 1
            if not search.askers and self._waiting.get(key) is search:
                del self._waiting[key]
        if search.found is None:
            raise Unavailable("an analysis failed")
        return search.found

    def _start_some(self) -> None:
        while self._waiting and len(self._running) < WORKERS:
            key = min(self._waiting, key=lambda key: self._waiting[key].due_s)
            search = self._running[key] = self._waiting.pop(key)
            seconds = max(SECONDS_BY_EFFORT[1], search.seconds / (1 + len(self._waiting) / _QUEUE_THAT_HALVES))
            work = partial(think, self._pool.uci_path, search.game, search.count, seconds)
            self._pool.submit(work, Priority.ANSWER, seconds).add_done_callback(partial(self._finish, key))

    def _finish(self, key: str, job: asyncio.Future[list[AnalysedLine]]) -> None:
        search = self._running.pop(key)
        if not job.exception():
            search.found = self._found[key] = job.result()
        search.done.set()
        self._start_some()
