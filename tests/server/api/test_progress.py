import csv
import io
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime

import pytest

from tests.support.client import HTTP, Account, Match, refusal
from tests.support.school import SchoolClass

POOL = "chess-rapid"


class Class(SchoolClass):
    @property
    def path(self):
        return f"/v1/organiser/groups/{self.id}"

    def enter(self, result="1-0", key="one", pool=POOL, seats=None, by=None):
        ids = [each.id for each in seats or self.pupils[:2]]
        return (by or self.teacher).post(f"{self.path}/results", pool=pool, seats=ids, result=result, key=key)

    def strike_out(self, entered, by=None):
        return (by or self.teacher).request("DELETE", f"{self.path}/results/{entered.json()['table_id']}")

    def start(self, pupil, rating, pool=POOL):
        return self.teacher.request("PUT", f"{self.path}/members/{pupil.id}/ratings/{pool}", json={"rating": rating})

    def progress(self, fields, query=""):
        """Those fields, for each pupil."""
        rows = {row["player"]["id"]: row for row in self.teacher.read(f"{self.path}/progress?{query}")["pupils"]}
        return [tuple(rows[pupil.id][field] for field in fields.split()) for pupil in self.pupils]

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.teacher.server.data / "kibitz.db", timeout=30)) as database, database:
            return database.execute(statement, values).fetchall()

    def logged(self):
        return [action for (action,) in self.sql("SELECT action FROM staff_log WHERE group_id = ?", self.id)]


@pytest.fixture
def group(server):
    return Class(server)


def unix_ms(moment):
    return int(1000 * datetime.fromisoformat(moment).replace(tzinfo=UTC).timestamp())


def test_a_wooden_game_counts_like_any_other_and_opens_on_no_device(group):
    ada, bob = group.pupils
    table_id = group.enter("0-1").raise_for_status().json()["table_id"]
    assert group.progress("games won lost rating change") == [(1, 0, 1, 1338, -162), (1, 1, 0, 1662, 162)]
    assert bob.read(f"/v1/players/{bob.name}")["record"] == {"won": 1, "drawn": 0, "lost": 0}
    [filed] = ada.read(f"/v1/archive?player={ada.name}")["games"]
    assert (filed["id"], filed["rated"], filed["outcome"]["winner"]) == (table_id, True, 1)
    assert '[Result "0-1"]' in ada.get(f"/v1/tables/{table_id}/pgn").text
    assert refusal(ada.act(table_id, "offer_rematch")) == (409, "not_allowed")
    with ada.lobby() as lobby:
        assert lobby.receive("mine")["news"]["tables"] == []

    match = Match(ada.server, players=[ada, bob], rated=True, clock={"initial_s": 600})
    match.play("f3 e5 g4 Qh4")
    assert group.progress("games rated_games") == [(2, 2), (2, 2)]


def test_a_result_sent_many_times_at_once_counts_once(group):
    with ThreadPoolExecutor(4) as threads:
        replies = list(threads.map(lambda _: group.enter().raise_for_status().json()["table_id"], range(4)))
    assert len(set(replies)) == 1
    assert group.enter("0-1").json()["key"] == "entered_differently"
    assert group.progress("games") == [(1,), (1,)]
    assert group.logged() == ["enter_result"] * 2
    group.enter("1/2-1/2", key="two").raise_for_status()
    assert group.progress("games drawn") == [(2, 1), (2, 1)]


@pytest.mark.parametrize("pool", [POOL, "gomoku"])
def test_a_result_that_is_struck_out_leaves_no_trace(group, pool):
    ada, bob = group.pupils

    def indexed():
        ada.read("/v1/archive")  # which files what has ended
        return group.sql("SELECT (SELECT count(*) FROM archive_players), total(length(packed)) FROM position_visits")

    indexed_before = indexed()
    group.start(bob, 900, pool)
    entered = group.enter(pool=pool)
    table_id = entered.json()["table_id"]
    [listed] = group.teacher.read(f"{group.path}/results")["results"]
    assert (listed["table_id"], listed["pool"], listed["result"]) == (table_id, pool, "1-0")
    assert [each["id"] for each in listed["seats"]] == [ada.id, bob.id]
    assert ada.read(f"/v1/archive?player={ada.name}")["total"] == 1
    assert indexed() != indexed_before
    ada.read(f"/v1/tables/{table_id}")

    assert [group.strike_out(entered).status_code for _ in range(2)] == [204, 204]
    assert group.progress("games rating change", f"pool={pool}") == [(0, None, 0), (0, 900, 0)]
    assert ada.get(f"/v1/tables/{table_id}").status_code == 404
    assert ada.read(f"/v1/archive?player={ada.name}")["total"] == 0
    assert indexed() == indexed_before
    assert group.teacher.read(f"{group.path}/results")["results"] == []
    assert group.logged().count("strike_out_result") == 2
    assert group.enter(pool=pool).json()["key"] == "struck_out"


def test_striking_out_the_latest_game_restores_a_rating_exactly(group):
    whole = "SELECT rating, deviation, volatility, games FROM ratings WHERE player_id = ?", group.pupils[0].id
    group.enter()
    before = group.sql(*whole)
    group.strike_out(group.enter("0-1", key="two")).raise_for_status()
    assert group.sql(*whole) == before


def test_striking_out_an_earlier_game_takes_its_points_from_all_that_follows(group):
    ada = group.pupils[0]
    first, second = group.enter(), group.enter(key="two")
    group.strike_out(first).raise_for_status()
    assert group.progress("games rating change") == [(1, 1558, 58), (1, 1442, -58)]
    assert [each["rating"] for each in ada.read(f"/v1/players/{ada.name}/ratings/{POOL}")["changes"]] == [1558]
    group.strike_out(second).raise_for_status()
    assert ada.read(f"/v1/players/{ada.name}")["ratings"] == {}


def test_only_a_result_entered_for_the_group_can_be_struck_out(server, group):
    other, match = Class(server), Match(server, players=group.pupils)
    assert group.strike_out(other.enter()).json()["key"] == "no_such_result"
    assert group.teacher.request("DELETE", f"{group.path}/results/{match.id}").json()["key"] == "no_such_result"
    assert group.strike_out(group.enter(), by=other.teacher).status_code == 404
    assert group.progress("games") == other.progress("games") == [(1,), (1,)]


def test_a_result_can_be_entered_in_every_pool(group):
    speeds = "ultrabullet", "bullet", "blitz", "rapid", "classical", "correspondence"
    pools = {*(f"chess-{speed}" for speed in speeds), "chess960", "tictactoe", "connect4", "gomoku", "line"}
    for pool in pools:
        group.enter(pool=pool).raise_for_status()
    assert set(group.teacher.read(f"/v1/players/{group.pupils[0].name}")["ratings"]) == pools


def test_staff_act_only_on_two_present_pupils_of_their_own_group(server, group):
    (ada, bob), other = group.pupils, Class(server, pupils=1)
    assert group.enter(seats=[ada, other.pupils[0]]).json()["key"] == "no_such_pupil"
    assert group.start(other.pupils[0], 900).json()["key"] == "no_such_pupil"
    assert group.enter(seats=[ada, ada]).json()["key"] == "same_pupil_twice"
    assert group.enter(pool="draughts").json()["key"] == "no_such_pool"
    assert group.start(ada, 900, "draughts").json()["key"] == "no_such_pool"
    assert group.enter(by=other.teacher).status_code == 404
    assert group.enter(by=ada).status_code == 403
    group.sql("UPDATE players SET status = 'banned' WHERE id = ?", bob.id)
    assert group.enter().json()["key"] == "player_left"
    assert group.progress("games rating") == [(0, None), (0, None)]
    assert group.logged() == []


def test_a_starting_rating_can_be_changed_until_it_is_played_for(group):
    ada, bob = group.pupils
    for pupil, rating in (ada, 700), (ada, 800), (ada, 800), (bob, 800):
        group.start(pupil, rating).raise_for_status()
    assert group.logged() == ["set_rating"] * 3
    assert group.progress("rating change provisional") == [(800, 0, True)] * 2
    assert ada.read(f"/v1/leaderboards/{POOL}?group={group.id}")["leaders"] == []
    group.enter().raise_for_status()
    assert group.progress("rating change") == [(851, 51), (749, -51)]
    assert group.start(ada, 1200).json()["key"] == "already_rated"
    group.start(ada, 1200, "gomoku").raise_for_status()


def test_a_period_is_whole_days_in_the_readers_time_zone(group):
    for moment in "2024-03-01T22:00", "2024-03-10T12:00":
        table_id = group.enter(key=moment).json()["table_id"]
        for table in "seats", "rating_changes":
            group.sql(f"UPDATE {table} SET unix_ms = ? WHERE table_id = ?", unix_ms(moment), table_id)

    def winner(query):
        return group.progress("games rating change", query)[0]

    assert winner("") == winner("since=0001-01-01&until=9999-12-31") == (2, 1720, 220)
    assert winner("since=2024-03-01&until=2024-03-01") == (1, 1662, 162)
    assert winner("until=2024-03-01&time_zone=Australia/Sydney") == (0, 1500, 0)
    assert winner("since=2024-03-02") == (1, 1720, 58)
    assert winner("since=2024-03-11") == (0, 1720, 0)
    assert winner("pool=gomoku") == (2, None, 0)
    for query in "since=2024-03-02&until=2024-03-01", "time_zone=Mars", "since=soon":
        assert group.teacher.get(f"{group.path}/progress?{query}").status_code == 422


@pytest.mark.parametrize(
    ("name", "cell"),
    [('Zoë "Z"; =1', 'Zoë "Z"; =1'), ("=1+1", "'=1+1"), ("@A1", "'@A1"), ("-2", "'-2"), ("007", "'007")],
)
def test_a_spreadsheet_reads_names_as_text_and_figures_as_numbers(group, name, cell):
    group.enter("0-1").raise_for_status()
    seen, pupil_id = unix_ms("2024-03-01T22:00"), group.pupils[0].id
    group.sql("UPDATE players SET name = ?, last_seen_unix_ms = ? WHERE id = ?", name, seen, pupil_id)
    text = group.teacher.get(f"{group.path}/progress.csv?time_zone=Australia/Sydney").content.decode()
    assert text.startswith('\ufeff"Name",')
    rows = list(csv.reader(io.StringIO(text[1:]), quoting=csv.QUOTE_NONNUMERIC))
    assert [cell, 1, 0, 0, 1, POOL, 1, 1338, -162, "2024-03-02"] in rows


def test_leaderboards_narrow_to_a_group_for_those_who_may_see_it(server, group):
    group.enter().raise_for_status()
    Class(server).enter(pool="gomoku").raise_for_status()
    Class(server).enter().raise_for_status()
    ada, bob = group.pupils
    assert bob.read(f"/v1/leaderboards?group={group.id}") == {"pools": [POOL]}
    leaders = bob.read(f"/v1/leaderboards/{POOL}?group={group.id}")["leaders"]
    assert [each["player"]["id"] for each in leaders] == [ada.id, bob.id]
    outsider = Account(server)
    for path in "/v1/leaderboards", f"/v1/leaderboards/{POOL}":
        assert refusal(outsider.get(f"{path}?group={group.id}")) == (404, "not_found")


def test_a_lichess_client_is_not_told_to_play_a_wooden_game(server, group):
    ada = group.pupils[0]
    with HTTP.stream("GET", f"{server.url}/api/stream/event", headers=ada.headers) as stream:
        events = map(json.loads, filter(None, stream.iter_lines()))
        group.pupils[1].challenge(opponent=ada.name)
        assert next(events)["type"] == "challenge"
        group.enter().raise_for_status()
        match = Match(server, players=group.pupils)
        assert next(events)["game"]["gameId"] == match.id
