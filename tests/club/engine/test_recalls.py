import asyncio
import os
import signal
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

from kibitz.cli.stored import engine_for
from kibitz.club.club import Club
from kibitz.club.engine import pool as pools
from kibitz.club.engine.pool import JobFailed, Priority
from kibitz.club.engine.recalls import MOST_TABLES, with_recall
from kibitz.club.members import players
from kibitz.storage.database import Database
from kibitz.tables.actions import Move
from kibitz.tables.clocks import TimeControl
from kibitz.tables.terms import Player, Terms
from tests.support import jobs
from tests.support.in_process import until

pytestmark = pytest.mark.anyio


@pytest.fixture
async def club(monkeypatch, tmp_path):
    """With two workers for moves."""
    monkeypatch.setattr(pools, "WORKERS", 2)
    monkeypatch.setenv("PYTHONPATH", str(Path(jobs.__file__).parents[2]), prepend=":")
    database = Database(engine_for(tmp_path, None))
    database.migrate()
    club = Club(database)
    async with club.running():
        yield club
    database.close()


def think(club, table_id, work=jobs.count_visits, series=None):
    return club.engine.submit(partial(with_recall, table_id, work), Priority.MOVE, series=series or table_id)


async def test_a_table_returns_to_its_worker_but_never_waits_for_it_and_outlives_it(club, tmp_path):
    (first, _), (second, _) = await think(club, "a"), await think(club, "b")
    assert first != second
    assert [await think(club, table_id) for table_id in "bbaa"] == [(second, 2), (second, 3), (first, 2), (first, 3)]

    busy = club.engine.submit(partial(jobs.wait_for, tmp_path / "go"), Priority.MOVE, series="a")
    assert await think(club, "a") == (second, 1)
    (tmp_path / "go").touch()
    await busy
    assert await think(club, "a") == (second, 2)

    os.kill(second, signal.SIGKILL)
    with suppress(JobFailed):  # unless the death has been noticed
        await think(club, "a", jobs.keep_nothing)
    assert (await think(club, "a"))[1] == 1


async def test_a_worker_keeps_the_latest_tables_that_keep_anything_and_frees_them_when_idle(club, tmp_path):
    kept = [f"kept-{number}" for number in range(MOST_TABLES)]
    for table_id in [kept[0], "stalest", *kept]:
        await think(club, table_id, series="one worker")
    for number in range(MOST_TABLES):
        await think(club, f"weak-{number}", jobs.keep_nothing, series="one worker")
    assert await club.engine.submit(jobs.list_recalls, Priority.MOVE, series="one worker") == kept

    await club.engine.submit(jobs.forget_sooner, Priority.MOVE, series="one worker")
    await think(club, "left", partial(jobs.keep_until_freed, tmp_path / "freed"), series="one worker")
    await until((tmp_path / "freed").exists)


async def test_the_top_level_of_chess_keeps_its_table_in_one_worker(club):
    ada = Player("ada", "Ada")
    await club.database.write(players.add, players.Member(ada, 0))
    table = await club.host.open(Terms("chess", clock=TimeControl(15, 0), computer=8), ada, 1)
    await until(lambda: (now := club.host.cached(table.id)) and now.version == 1)
    await club.host.act(table.id, ada, Move("h6", 1))
    await until(lambda: (now := club.host.cached(table.id)) and now.version == 3)
    in_each = await asyncio.gather(*(club.engine.submit(jobs.list_recalls, Priority.MOVE) for _ in range(2)))
    assert sorted(in_each) == [[], [table.id]]
