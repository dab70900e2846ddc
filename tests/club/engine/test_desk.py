import asyncio

import pytest

from kibitz.club.club import Club
from kibitz.club.refusals import RateLimited
from kibitz.club.study.analysis import desk
from kibitz.club.study.analysis.desk import Desk, Question

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database", ["sqlite"], indirect=True)]


class Boards:
    """A desk whose pool finishes a job only when told to."""

    uci_path = None

    def __init__(self, database):
        self.jobs, self.searched = [], []
        self.desk = Desk(Club(database), self)

    def submit(self, work, *_):
        self.searched.append("".join(work.args[1].history))
        self.jobs.append(asyncio.get_running_loop().create_future())
        return self.jobs[-1]

    async def ask(self, moves, effort=1, player=None):
        """Returns once the question is queued or refused."""
        before = self.askers()
        task = asyncio.create_task(self.desk.answer(Question("connect4", None, [*moves], 1, effort), player, moves))
        while self.askers() == before and not task.done():  # noqa: ASYNC110
            await asyncio.sleep(0.001)
        return task

    def askers(self):
        return sum(search.askers for search in (self.desk._waiting | self.desk._running).values())

    async def finish(self):
        for job in self.jobs:
            job.set_result([])
            await asyncio.sleep(0)


@pytest.fixture
def boards(database, monkeypatch):
    monkeypatch.setattr(desk, "WORKERS", 1)
    return Boards(database)


async def test_short_searches_go_first_equal_ones_are_shared_and_unwanted_ones_dropped(boards):
    asked = [await boards.ask(moves, effort) for moves, effort in [("1", 1), ("2", 4), ("3", 1), ("4", 1), ("4", 1)]]
    for gone in asked[2], asked[3]:
        gone.cancel()
    await asyncio.wait(asked[2:4])
    await boards.finish()
    await asyncio.gather(asked[0], asked[1], asked[4], await boards.ask("1"))
    assert boards.searched == ["1", "4", "2"]


async def test_a_person_has_only_so_many_requests_at_once(boards, players):
    ada, bob = players
    asked = [await boards.ask("1", player=ada) for _ in range(12)]
    with pytest.raises(RateLimited):
        await (await boards.ask("1", player=ada))
    asked.append(await boards.ask("1", player=bob))
    await boards.finish()
    await asyncio.gather(*asked, await boards.ask("1", player=ada))
