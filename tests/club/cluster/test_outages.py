import asyncio
import socket

import psycopg
import pytest
from sqlalchemy import text

from kibitz.cli.stored import engine_for
from kibitz.club.club import Club
from kibitz.club.engine.opponent import Opponent
from kibitz.club.live import heartbeat
from kibitz.club.live.heartbeat import Beat
from kibitz.club.live.timekeeper import Timekeeper, system_unix_ms
from kibitz.club.members import players
from kibitz.storage import database as databases
from kibitz.storage.database import Database, Unavailable
from kibitz.tables.actions import Move
from kibitz.tables.clocks import TimeControl
from kibitz.tables.terms import Player, Terms

pytestmark = pytest.mark.anyio


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
def shared(url, tmp_path):
    database = Database(engine_for(tmp_path, url))
    database.migrate()
    yield database
    database.close()


@pytest.mark.parametrize(("silent_s", "kept_ms"), [(0, 40_000), (0.6, 900)], ids=["while committing", "between beats"])
async def test_a_node_that_froze_does_not_charge_the_freeze_to_the_next_seat(shared, silent_s, kept_ms):
    club, both = Club(shared), [Player("ada", "Ada"), Player("bob", "Bob")]
    for player in both:
        await shared.write(players.add, players.Member(player, 0))
    await club.timekeeper.start()
    table = await club.host.open(Terms("chess", clock=TimeControl(60)), both[0], 0)
    await club.host.join(table.id, both[1], None)
    await club.host.act(table.id, both[0], Move("e4", 0))

    await asyncio.sleep(silent_s)
    await shared.write(heartbeat.record, Beat(club.timekeeper.unix_ms(), kept_ms, 0))  # other nodes kept time
    table = await club.host.act(table.id, both[1], Move("e5", 1))
    assert table.remaining_ms(0, kept_ms) == 60_000


async def test_a_database_that_does_not_answer_is_an_outage(shared, url, monkeypatch):
    monkeypatch.setattr(databases, "PATIENCE_S", 0.2)
    with psycopg.connect(url) as holder:
        holder.execute("LOCK TABLE heartbeat")
        calls = [shared.read(heartbeat.last), shared.write(heartbeat.last)]
        assert [type(each) for each in await asyncio.gather(*calls, return_exceptions=True)] == [Unavailable] * 2
    monkeypatch.undo()
    assert await shared.write(lambda connection: connection.scalar(text("SELECT 1"))) == 1


async def test_a_silent_database_host_is_probed_within_seconds(shared):
    def probing(connection):
        with socket.socket(fileno=socket.dup(connection.connection.fileno())) as link:
            options = socket.TCP_KEEPIDLE, socket.TCP_KEEPINTVL, socket.TCP_KEEPCNT
            return [link.getsockopt(socket.IPPROTO_TCP, option) for option in options]

    idle_s, interval_s, count = await shared.write(probing)
    assert idle_s + interval_s * count < databases.PATIENCE_S


async def test_a_node_that_only_reads_the_beats_of_others_is_not_healthy(shared):
    late_ms = 0
    keeper = Timekeeper(shared, lambda: system_unix_ms() + late_ms, cluster=True)
    await keeper.start()
    assert keeper.is_beating()
    late_ms = 4_000
    await shared.write(heartbeat.record, Beat(keeper.unix_ms(), 4_000, 0))
    assert await keeper.checked_now_ms() >= 4_000
    assert not keeper.is_beating()


async def test_a_chore_that_crashes_is_started_again_and_the_heart_beats_on(shared, monkeypatch, caplog):
    runs = asyncio.Queue()

    async def crash(_):
        runs.put_nowait(await shared.read(heartbeat.last))
        raise TypeError

    monkeypatch.setattr(Opponent, "run", crash)
    async with asyncio.timeout(20), Club(shared).running():
        first, second = await runs.get(), await runs.get()
    assert second.unix_ms > first.unix_ms
    assert "a chore failed" in caplog.text
