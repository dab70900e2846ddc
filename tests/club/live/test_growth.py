"""What a club holds in memory, and the work it does, do not grow with its history."""

import weakref

import pytest
from sqlalchemy import event

from kibitz.club.club import Club
from kibitz.club.hooks import Hooks
from kibitz.club.limits import Limits
from kibitz.club.live.host import Host
from kibitz.club.live.table_cache import FINISHED_KEPT_MS, UNFINISHED_KEPT_MS
from kibitz.club.live.timekeeper import Timekeeper
from kibitz.club.lobby.page import draw
from kibitz.club.members import accounts, organiser
from kibitz.storage.bus import Bus
from kibitz.storage.database import Database
from kibitz.storage.sqlite import sqlite_engine
from kibitz.tables.actions import Move, Request
from kibitz.tables.terms import Terms
from tests.support.in_process import until

pytestmark = pytest.mark.anyio


async def begin(host, players):
    table = await host.open(Terms("tictactoe"), players[0], 0)
    await host.join(table.id, players[1], None)
    return await host.act(table.id, players[0], Move("b2", 0))


async def test_finished_and_idle_tables_leave_memory_and_come_back(database, players, wall):
    keeper = Timekeeper(database, lambda: wall.ms)
    await keeper.start()
    host = Host(database, Bus(), keeper, Limits(), Hooks())
    finished, idle, busy = [(await begin(host, players)).id for _ in range(3)]
    await host.act(finished, players[1], Request("resign"))
    held = {table_id: weakref.ref(host._cache.get(table_id)) for table_id in (finished, idle, busy)}
    async with host.attended(idle, players[0]):
        for passed_ms, left in (FINISHED_KEPT_MS, [idle, busy]), (UNFINISHED_KEPT_MS - FINISHED_KEPT_MS, [busy]):
            wall.ms += passed_ms
            await host.enforce_deadlines()
            await host.table(busy)
            await until(lambda left=left: [table_id for table_id, table in held.items() if table()] == left)
    assert (await host.act(idle, players[1], Move("a1", 1))).game.history == ["b2", "a1"]


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_starting_and_playing_read_no_more_with_a_longer_history(database, players, tmp_path):
    async def play(club):
        await club.host.act((await begin(club.host, players)).id, players[1], Request("resign"))
        await club.archive.filer.file_all()

    async def steps_after(games):
        """Counts the instructions that SQLite runs."""
        for _ in range(games):
            await play(Club(database))
        steps, engine = [], sqlite_engine(tmp_path / "kibitz.db")
        event.listen(engine, "connect", lambda driver, _: driver.set_progress_handler(lambda: steps.append(1), 1))
        club = Club(Database(engine))
        club.database.migrate()
        await organiser.setup_key(club.database)
        async with club.running():
            pass  # its chores are called by hand, so that their number does not depend on time
        await club.host.enforce_deadlines()
        await accounts.enforce_forfeits(club)
        await draw(club, 1)
        await play(club)
        club.database.close()
        return len(steps)

    few = await steps_after(5)
    assert await steps_after(80) < 1.1 * few
