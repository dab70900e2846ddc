import asyncio
import json

import pytest

from kibitz.club.club import Club
from kibitz.club.tournaments import queries
from kibitz.club.tournaments.stored import Conduct, Heading, StoredEntrant, StoredPairing
from kibitz.tournaments.tournament import Rules

pytestmark = pytest.mark.anyio

HEADING = Heading("cup", "Cup", None, None, Rules("round_robin"), Conduct("chess"), 0)


def make(connection):
    queries.add(connection, HEADING)
    queries.add_entrants(connection, "cup", [StoredEntrant(name, n, name) for n, name in enumerate("ab", 1)])


def play(connection):
    queries.add_pairings(connection, "cup", [StoredPairing("game", 1, 1, ("a", "b"), "0-1", 1)])
    queries.revise(connection, HEADING, status="running", round=1)


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_all_who_ask_for_a_version_share_one_job_and_before_the_start_need_none(database):
    club, jobs = Club(database), []
    submit = club.engine.submit
    club.engine.submit = lambda *job: jobs.append(job) or submit(*job)
    async with club.running():
        await database.write(make)
        assert len(json.loads(await club.tournaments.view(None, "cup"))["standings"]) == 2
        assert not jobs
        await database.write(play)
        views = await asyncio.gather(*(club.tournaments.view(None, "cup") for _ in range(50)))
        await club.tournaments.standings(await database.read(queries.whole, "cup"))
    assert {json.loads(view)["standings"][0]["entrant"] for view in views} == {"b"}
    assert len(jobs) == 1


async def test_a_view_is_of_one_moment_though_a_write_lands_while_it_is_read(database, monkeypatch):
    club, loop, read_pairings = Club(database), asyncio.get_running_loop(), queries.pairings

    def read_after_a_write(*arguments):
        asyncio.run_coroutine_threadsafe(database.write(play), loop).result()
        return read_pairings(*arguments)

    async with club.running():
        await database.write(make)
        monkeypatch.setattr(queries, "pairings", read_after_a_write)
        view = json.loads(await club.tournaments.view(None, "cup"))
        monkeypatch.undo()
        assert (view["version"], view["pairings"]) == (0, [])
        assert (await database.read(queries.heading, "cup")).version == 1
