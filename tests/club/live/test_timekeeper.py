import pytest

from kibitz.club.hooks import Hooks
from kibitz.club.limits import Limits
from kibitz.club.live.host import Host
from kibitz.club.live.timekeeper import Timekeeper
from kibitz.storage.bus import Bus
from kibitz.tables.terms import Terms

pytestmark = pytest.mark.anyio


@pytest.fixture
async def keeper(database, wall):
    keeper = Timekeeper(database, lambda: wall.ms)
    await keeper.start()
    return keeper


async def work(keeper, wall, ms):
    for _ in range(ms // 200):
        await keeper.beat()
        wall.ms += 200


async def test_play_time_keeps_pace_while_the_heart_beats(keeper, wall):
    await work(keeper, wall, 4_000)
    assert keeper.now_ms() == 4_000


async def test_a_stall_costs_half_a_second_at_most(keeper, wall):
    wall.ms += 2_900
    assert keeper.now_ms() == 500
    await work(keeper, wall, 1_000)
    assert keeper.now_ms() == 1_500


@pytest.mark.parametrize("gap_ms", [3_001, 300_000, -3_600_000])
async def test_an_outage_costs_nothing_and_ten_seconds_more_are_allowed(keeper, wall, gap_ms):
    wall.ms += gap_ms
    assert (keeper.now_ms(), keeper.is_beating()) == (0, False)
    await work(keeper, wall, 6_000)
    assert (keeper.now_ms(), keeper.paused_ms(), keeper.is_beating()) == (0, 4_000, True)
    await work(keeper, wall, 5_000)
    assert (keeper.now_ms(), keeper.paused_ms()) == (1_000, 0)


@pytest.mark.parametrize("downtime_ms", [200, 300_000])
async def test_a_restart_with_a_table_open_is_an_outage_however_short(keeper, database, wall, players, downtime_ms):
    await Host(database, Bus(), keeper, Limits(), Hooks()).open(Terms("chess"), players[0], 0)
    await work(keeper, wall, 2_400)
    wall.ms += downtime_ms
    restarted = Timekeeper(database, lambda: wall.ms)
    await restarted.start()
    assert (restarted.now_ms(), restarted.paused_ms()) == (2_000, 10_000)
