import asyncio

import psycopg
import pytest
from sqlalchemy import text

from kibitz.cli.stored import engine_for
from kibitz.club.club import Club
from kibitz.storage import database as databases
from kibitz.storage import heartbeat, players
from kibitz.storage.database import Database, Unavailable
from kibitz.storage.heartbeat import Beat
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
