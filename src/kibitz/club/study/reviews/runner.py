"""Runs the stored reviews in turns, with one step at a time for each background worker."""

import asyncio
import logging
from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import count
from secrets import token_hex

from kibitz.club.core import Core
from kibitz.club.engine.pool import WORKERS, EnginePool, Priority
from kibitz.club.hooks import Chore
from kibitz.club.study.reviews import personal
from kibitz.club.study.reviews.jobs import LEASE_MS, Holder
from kibitz.club.study.reviews.steps import Work
from kibitz.club.study.reviews.stored import REPORT, Rank, ReviewRow
from kibitz.storage.database import Unavailable
from kibitz.tables.table import Table

_TURNS_A_WHOLE_STEP = 8  # which then takes about as long as the brief ones between
_HUNG_AFTER_S = 300  # a background worker may be kept from the core for a long while

_logger = logging.getLogger(__name__)


def register(club: Core, pool: EnginePool) -> None:
    runner = Runner(club, pool)
    club.hooks.chores.extend([Chore(runner.work, 0.25 * WORKERS)] * WORKERS)
    club.hooks.chores.append(Chore(runner.renew_leases, LEASE_MS / 4 / 1000))
    club.hooks.holdings.append(personal.HOLDING)


@dataclass(slots=True)
class _Begun:
    table: Table
    work: Work
    last_turn: int = 0


class Runner:
    def __init__(self, club: Core, pool: EnginePool) -> None:
        self._club = club
        self._pool = pool
        self._holder = Holder(token_hex(8), is_alone=not club.database.is_shared)
        self._begun: dict[str, _Begun] = {}
        self._stepping: set[str] = set()
        self._choosing = asyncio.Lock()
        self._turns = count(1)

    async def work(self) -> None:
        while await self.take_turn():
            pass

    async def take_turn(self) -> bool:
        """Says whether there was anything to do."""
        async with self._choosing:
            busy = self._stepping.copy()  # what is read of these may be out of date by the time it comes
            jobs = await self._club.database.read(self._holder.open_jobs, self._club.timekeeper.now_ms())
            if not (jobs := [job for job in jobs if job.table_id not in busy]):
                return False
            turn = next(self._turns)
            job = self._next_of(jobs, turn)
            self._stepping.add(job.table_id)
        try:
            await self._step(job, turn, brief=job is not jobs[0])
        except Unavailable:
            raise
        except Exception:
            _logger.exception("the review of table %s failed", job.table_id)
            await self._club.database.write(self._holder.fail, job.table_id)
        finally:
            self._stepping.remove(job.table_id)
        return True

    async def renew_leases(self) -> None:
        if table_ids := {*self._begun, *self._stepping}:
            held = await self._club.database.write(self._holder.renew, list(table_ids), self._club.timekeeper.now_ms())
            for lost in table_ids - held:
                self._begun.pop(lost, None)

    def _next_of(self, jobs: list[ReviewRow], turn: int) -> ReviewRow:
        """Everyone who is waiting gets a first step at once, those who want least first. After that brief steps go
        round, so that all see progress, and whole ones to whoever asked first, so that they do not all finish last.
        """
        awaited = [job for job in jobs if job.rank == Rank.AWAITED]
        if new := [job for job in awaited if job.table_id not in self._begun]:
            wanted = Counter(job.asker_id for job in awaited)
            return min(new, key=lambda job: wanted[job.asker_id])
        if awaited and turn % _TURNS_A_WHOLE_STEP:
            return min(awaited, key=lambda job: self._begun[job.table_id].last_turn)
        return jobs[0]

    async def _step(self, job: ReviewRow, turn: int, brief: bool) -> None:
        """The work is kept only once its step is stored, so any fault makes it begin again."""
        begun = self._begun.pop(job.table_id, None)
        if not begun or job.holder != self._holder.id:
            begun = await self._begin(job.table_id)
        if begun:
            step = partial(begun.work.step, self._pool.uci_path, brief)
            work = await self._pool.submit(step, Priority.BACKGROUND, _HUNG_AFTER_S)
            await self._club.database.write(self._holder.advance, begun.table, work, self._club.timekeeper.unix_ms())
            if work.found is None:
                self._begun[job.table_id] = _Begun(begun.table, work, turn)

    async def _begin(self, table_id: str) -> _Begun | None:
        if not (row := await self._club.database.write(self._holder.take, table_id, self._club.timekeeper.now_ms())):
            return None
        table = await self._club.host.table(table_id)
        if table.outcome is None or row.version not in (None, table.version):
            await self._club.database.write(self._holder.drop, table_id)
            return None
        report = REPORT.validate_json(row.report) if row.report else None
        return _Begun(table, Work(table.game, len(table.terms.moves), report))
