import asyncio
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

import pytest

from kibitz import new_game
from kibitz.club.engine import pool as pools
from kibitz.club.engine.pool import EnginePool, JobFailed, Priority
from kibitz.club.hooks import Hooks
from kibitz.computer.choose import choose_within
from tests.support import jobs
from tests.support.waiting import eventually

pytestmark = pytest.mark.anyio


@pytest.fixture
async def pool(monkeypatch):
    """As on two cores."""
    monkeypatch.setattr(pools, "WORKERS", 1)
    monkeypatch.setenv("PYTHONPATH", str(Path(jobs.__file__).parents[2]), prepend=":")
    monkeypatch.setattr(pools, "_HUNG_AFTER_S", 200)
    pool = EnginePool(Hooks())
    running = asyncio.create_task(pool.run())
    yield pool
    running.cancel()
    with suppress(asyncio.CancelledError):
        await running


async def test_a_move_is_made_while_jobs_that_never_end_fill_the_other_priorities(pool, tmp_path):
    endless = []
    for priority in Priority.ANSWER, Priority.BACKGROUND:
        endless.append(pool.submit(partial(jobs.ignore_the_budget, tmp_path / priority.name), priority))
        await asyncio.to_thread(eventually, (tmp_path / priority.name).exists, 120)
    game = new_game("chess")
    assert await pool.submit(partial(choose_within, game, 8, rng=Random()), Priority.MOVE, 0.1) in game.legal_moves()
    assert not any(job.done() for job in endless)


async def test_a_job_that_has_waited_half_its_time_cuts_short_the_one_ahead(pool, tmp_path):
    slow = pool.submit(partial(jobs.spend_the_budget, tmp_path / "begun"), Priority.MOVE, 3_600)
    await asyncio.to_thread(eventually, (tmp_path / "begun").exists, 120)
    await pool.submit(jobs.tell_niceness, Priority.MOVE, 0.1)
    assert await slow == "stopped"


async def test_a_job_with_no_deadline_is_never_cut_short(pool, tmp_path):
    await pool.submit(jobs.tell_niceness, Priority.ANSWER)
    whole = pool.submit(partial(jobs.wait_for, tmp_path / "go"), Priority.ANSWER)
    await asyncio.sleep(0)
    urgent = pool.submit(jobs.tell_niceness, Priority.ANSWER, 0)
    await asyncio.sleep(0.1)
    (tmp_path / "go").touch()
    assert await whole
    await urgent


async def test_a_lower_priority_yields_the_core_and_a_crash_fails_one_job(pool):
    crashed = pool.submit(jobs.crash, Priority.MOVE)
    move, answer = [await pool.submit(jobs.tell_niceness, priority) for priority in (Priority.MOVE, Priority.ANSWER)]
    assert move["niceness"] < answer["niceness"]
    with pytest.raises(JobFailed):
        await crashed
