"""A ladder's challenges, from the asking to the change of rungs."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from kibitz.cli.stored import engine_for
from kibitz.club.core import Core
from kibitz.club.tournaments.ladder import drop_stale
from kibitz.storage.database import Database
from tests.support.client import Caller
from tests.support.school import SchoolClass
from tests.support.tournament import Event


@pytest.fixture(scope="module")
def school(server):
    return SchoolClass(server, pupils=4)


class Ladder(Event):
    """The class's pupils from the top down, who are `ids` as entrants."""

    def __init__(self, school):
        super().__init__(school.teacher, "ladder", group=school.id, reach=2)
        self.pupils, self.ids = school.pupils, self.enter(*school.pupils)
        self.pair()

    def challenge(self, challenger, defender):
        return self.request("POST", "/challenges", self.pupils[challenger], entrant=self.ids[defender])

    def call_off(self, pairing, by):
        return self.request("DELETE", f"/challenges/{pairing['id']}", by)

    def rungs(self):
        return [self.ids.index(each["entrant"]) for each in self.view()["standings"]]


@pytest.fixture
def ladder(school):
    ladder = Ladder(school)
    yield ladder
    ladder.finish()


def made(response):
    assert response.status_code == 201, response.text
    return response.json()


def key(response):
    return response.json()["key"]


def lapse(server, pairing):
    with closing(sqlite3.connect(server.data / "kibitz.db", timeout=30)) as database, database:
        database.execute("UPDATE pairings SET lapses_unix_ms = 1 WHERE id = ?", [pairing["id"]])


def await_challenges(socket, expected):
    while socket.receive("mine")["rung_challenges"] != expected:
        pass


def test_the_defender_hears_accepts_and_loses_the_rung(ladder):
    defender, challenger = ladder.pupils[1], ladder.pupils[3]
    pairing = made(ladder.challenge(3, 1))
    assert made(ladder.challenge(3, 1)) == pairing
    told = {"id": pairing["id"], "tournament": ladder.id, "tournament_name": "Winter Open"}
    with defender.lobby() as socket:
        assert socket.receive("mine")["rung_challenges"] == [told | {"challenger_name": challenger.name}]
        [pairing] = ladder.ask("PUT", f"/pairings/{pairing['id']}/venue", defender, on="screen")["pairings"]
        await_challenges(socket, [])
    assert key(ladder.call_off(pairing, defender)) == "rung_game_begun"
    ladder.play(pairing, ladder.pupils, "e4 f6 d4 g5 Qh5")
    assert ladder.rungs() == [0, 3, 1, 2]
    assert key(ladder.call_off(pairing, ladder.staff)) == "rung_game_begun"
    ladder.set_result(pairing, "1/2-1/2")
    assert ladder.rungs() == [0, 1, 2, 3]


def test_a_challenge_is_told_at_once_and_can_be_dismissed(ladder):
    with ladder.pupils[0].lobby() as socket:
        socket.receive("mine")
        pairing = made(ladder.challenge(1, 0))
        while not socket.receive("mine")["rung_challenges"]:
            pass
        ladder.pupils[0].post(f"/v1/news/{pairing['id']}/heard").raise_for_status()
        await_challenges(socket, [])
    assert ladder.pairings() == [pairing]


def test_a_challenge_goes_up_within_reach_of_those_who_are_in(ladder):
    assert [key(ladder.challenge(*each)) for each in [(3, 0), (0, 1), (1, 1)]] == ["rung_out_of_reach"] * 3
    ladder.change_entrant(ladder.ids[2], attendance="paused")
    assert [key(ladder.challenge(*each)) for each in [(3, 2), (2, 1)]] == ["off_the_ladder"] * 2
    made(ladder.challenge(3, 0))


def test_of_two_challenges_at_once_one_stands_until_it_is_declined(ladder):
    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(ladder.challenge, [1, 2], [0, 0]))
    assert sorted(each.json().get("key", "") for each in replies) == ["", "rung_already_challenged"]
    [pairing] = ladder.pairings()
    assert key(ladder.call_off(pairing, ladder.pupils[3])) == "not_your_tournament"
    assert [ladder.call_off(pairing, ladder.pupils[0]).status_code for _ in range(2)] == [204, 204]
    assert ladder.view()["pairings"] == []
    made(ladder.challenge(2, 0))


def test_a_stale_or_deserted_challenge_blocks_nobody(ladder, server):
    stale = made(ladder.challenge(1, 0))
    lapse(server, stale)
    made(ladder.challenge(2, 0))
    ladder.change_entrant(ladder.ids[2], attendance="withdrawn")
    assert [made(ladder.challenge(3, 0))] == ladder.pairings()


@pytest.mark.anyio
async def test_the_chore_drops_a_lapsed_challenge_unless_its_game_is_under_way(ladder, server):
    unanswered, accepted = made(ladder.challenge(1, 0)), made(ladder.challenge(3, 2))
    ladder.ask("PUT", f"/pairings/{accepted['id']}/venue", ladder.pupils[2], on="screen")
    for each in unanswered, accepted:
        lapse(server, each)
    with closing(Database(engine_for(server.data, None))) as database:
        await drop_stale(Core(database))
    assert [each["id"] for each in ladder.view()["pairings"]] == [accepted["id"]]


def test_staff_challenge_for_a_newcomer_on_wood(ladder):
    ladder.ids += ladder.enter("Newcomer")
    body = {"challenger": ladder.ids[4], "entrant": ladder.ids[2]}
    assert key(ladder.request("POST", "/challenges", ladder.pupils[0], **body)) == "not_your_tournament"
    assert key(ladder.request("POST", "/challenges", entrant=ladder.ids[2])) == "not_on_ladder"
    assert key(ladder.request("POST", "/challenges", **body | {"entrant": "nobody"})) == "no_such_entrant"
    assert ladder.request("POST", "/challenges", Caller(ladder.staff.server), **body).status_code == 401
    pairing = ladder.ask("POST", "/challenges", **body)
    assert pairing["wooden"]
    ladder.set_result(pairing, "1-0")
    assert ladder.rungs() == [0, 1, 4, 2, 3]


def test_no_challenges_in_a_lesson_or_after_the_finish(ladder, school):
    lesson = f"/v1/organiser/groups/{school.id}/lesson"
    school.teacher.request("PUT", lesson, json={"minutes": 5, "off": ["lobby"]}).raise_for_status()
    refused = ladder.challenge(1, 0)
    school.teacher.request("DELETE", lesson).raise_for_status()
    assert key(refused) == "off_for_lesson"
    ladder.finish()
    assert key(ladder.challenge(1, 0)) == "ladder_not_running"
