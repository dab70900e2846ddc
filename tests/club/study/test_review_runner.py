"""The order, the leases and the faults of stored reviews, a turn at a time."""

import pickle

import pytest
from sqlalchemy import select

from kibitz.club.core import Core
from kibitz.club.engine.pool import JobFailed
from kibitz.club.refusals import RateLimited
from kibitz.club.study.reviews import asking
from kibitz.club.study.reviews.runner import Runner
from kibitz.computer.reviewing import reviewer
from kibitz.storage.schema.practice import puzzles
from kibitz.storage.schema.reviews import reviews
from kibitz.tables.actions import Move
from kibitz.tables.terms import Terms

pytestmark = pytest.mark.anyio


class InlinePool:
    uci_path = None

    def __init__(self, is_broken=False):
        self.is_broken = is_broken

    async def submit(self, work, priority, seconds):
        if self.is_broken:
            raise JobFailed("the worker died")
        return pickle.loads(pickle.dumps(work))(None)


@pytest.fixture
async def club(database, monkeypatch):
    monkeypatch.setattr(reviewer, "_NODES_A_STEP", 1)  # so that a small game takes many
    club = Core(database)
    await club.timekeeper.start()
    return club


async def finished(club, players):
    table = await club.host.open(Terms("tictactoe"), players[0], 0)
    await club.host.join(table.id, players[1], None)
    for ply, move in enumerate(["a1", "b1", "a2", "b2", "a3"]):
        table = await club.host.act(table.id, players[ply % 2], Move(move, ply))
    return table


async def asked(club, players):
    table = await finished(club, players)
    await asking.ask(club, table, players[0], "")
    return table


async def state(club, table):
    return await asking.read(club, table, None)


async def test_all_who_wait_see_progress_at_once_and_go_before_a_batch(club, players):
    batch = await finished(club, players)
    assert await club.database.write(asking.ask_within, [batch.id, "gone"], players[1].id, 0) == [batch.id]
    awaited, runner = [await asked(club, players) for _ in range(3)], Runner(club, InlinePool())
    for _ in awaited:
        await runner.take_turn()
    assert [0 < (await state(club, table)).percent < 100 for table in awaited] == [True] * 3
    while (await state(club, batch)).status == "queued":
        await runner.take_turn()
    assert [(await state(club, table)).status for table in awaited] == ["done"] * 3
    await runner.work()
    assert await club.database.write(asking.ask_within, [batch.id], players[1].id, 0) == []


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_the_moves_that_a_table_opened_with_are_nobodys_mistakes(club, players):
    table = await club.host.open(Terms("tictactoe", moves=("b2", "a1", "b1", "c1")), players[0], 0)
    await club.host.join(table.id, players[1], None)
    table = await club.host.act(table.id, players[0], Move("b3", 0))
    await asking.ask(club, table, players[0], "")
    await Runner(club, InlinePool()).work()
    review = await state(club, table)
    assert [(move.judgement, move.lost, move.reason) for move in review.moves] == [(None, 0, None)] * 5
    assert review.accuracy == [100, None]
    assert await club.database.read(lambda connection: connection.scalar(select(puzzles.c.id))) is None


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_another_node_takes_over_only_a_lapsed_lease(club, players):
    table, first, second = await asked(club, players), Runner(club, InlinePool()), Runner(club, InlinePool())
    assert await first.take_turn()
    assert not await second.take_turn()
    await club.database.write(lambda connection: connection.execute(reviews.update().values(held_until_ms=-1)))
    assert await second.take_turn()
    assert not await first.take_turn()
    await second.work()
    assert (await state(club, table)).status == "done"


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_a_restart_keeps_the_report_and_still_looks_for_puzzles(club, players):
    table, runner = await asked(club, players), Runner(club, InlinePool())
    while (report := await state(club, table)).status != "done":
        await runner.take_turn()
    restarted = Runner(club, InlinePool())
    assert await restarted.take_turn()
    await restarted.work()
    assert await state(club, table) == report
    assert await club.database.read(lambda connection: connection.scalar(select(reviews.c.rank))) is None


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_a_review_that_keeps_failing_stops_until_it_is_asked_for_again(club, players):
    table, broken = await asked(club, players), Runner(club, InlinePool(is_broken=True))
    assert [await broken.take_turn() for _ in range(4)] == [True, True, True, False]
    assert (await state(club, table)).status == "failed"
    await asking.ask(club, table, players[0], "")
    await Runner(club, InlinePool()).work()
    assert (await state(club, table)).status == "done"


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_one_person_waits_for_only_so_many(club, players, monkeypatch):
    monkeypatch.setattr(asking, "_MOST_AWAITED", 1)
    table = await asked(club, players)
    assert (await asking.ask(club, table, players[0], "")).status == "queued"
    with pytest.raises(RateLimited):
        await asked(club, players)
    await asked(club, players[::-1])
