import asyncio
from types import SimpleNamespace

import pytest

from kibitz.club.timekeeper import Timekeeper

pytestmark = pytest.mark.anyio


@pytest.fixture
def wall():
    return SimpleNamespace(ms=1_800_000_000_000)


@pytest.fixture
async def keeper(database, wall):
    keeper = Timekeeper(database, lambda: wall.ms)
    await keeper.start()
    return keeper


async def test_play_time_keeps_pace_while_the_heart_beats(keeper, wall):
    start = keeper.now_ms()
    for _ in range(5):
        wall.ms += 1_100
        await keeper.beat()
    wall.ms += 500
    assert keeper.now_ms() == start + 6_000


@pytest.mark.parametrize("gap_ms", [3_001, 300_000, -3_600_000])
async def test_a_gap_is_forgiven_with_ten_seconds_more_before_any_beat_records_it(keeper, wall, gap_ms):
    start = keeper.now_ms()
    wall.ms += gap_ms
    assert keeper.now_ms() == start - 10_000
    await keeper.beat()
    wall.ms += 700
    assert keeper.now_ms() == start - 9_300


@pytest.mark.parametrize("downtime_ms", [200, 300_000])
async def test_a_restart_is_an_outage_however_short(keeper, database, wall, downtime_ms):
    wall.ms += 1_000
    await keeper.beat()
    before = keeper.now_ms()
    wall.ms += downtime_ms
    restarted = Timekeeper(database, lambda: wall.ms)
    await restarted.start()
    assert restarted.now_ms() == before - 10_000


async def test_time_does_not_leap_forward_when_a_slow_beat_lands(keeper, wall):
    wall.ms += 2_900
    beating = asyncio.create_task(keeper.beat())
    await asyncio.sleep(0)
    wall.ms += 300
    during = keeper.now_ms()
    await beating
    assert keeper.now_ms() == during
