"""Reviews over HTTP: of one game, a class and a tournament."""

import sqlite3
from contextlib import closing

from tests.support.client import Account, Caller, Guest, Match, refusal
from tests.support.school import SchoolClass
from tests.support.tournament import Event
from tests.support.waiting import eventually

THROWN_AWAY = "b2 b1 a1 c3 a3 a2 c1"


def played(server, moves=THROWN_AWAY, **terms):
    match = Match(server, "tictactoe", **terms)
    match.play(moves)
    return match


def when_done(caller, path):
    return eventually(lambda: (review := caller.read(f"{path}/review"))["status"] == "done" and review, 90)


def test_a_finished_game_is_reviewed_once_for_anyone_who_may_watch(server):
    match, outsider = played(server, "b2 b1"), Caller(server)
    path = f"{match.path}/review"
    assert {outsider.request(method, path).json()["key"] for method in ("GET", "POST")} == {"game_under_way"}
    match.play("a1 c3 a3 a2 c1")
    assert refusal(outsider.get(path)) == (404, "not_found")
    assert [caller.post(path).status_code for caller in (*match.players, outsider)] == [202] * 3
    review = when_done(outsider, match.path)
    assert [move["judgement"] for move in review["moves"]] == [None, "blunder", *[None] * 5]
    assert review["moves"][1]["best"] in ("a1", "a3", "c1", "c3")
    assert review["accuracy"][0] == 100 > review["accuracy"][1]
    assert (review["percent"], len(review["chances"])) == (100, 8)
    assert outsider.post(path).json() == review


def test_a_reopened_game_loses_its_review(server):
    ada = Guest(server)
    table = ada.open("tictactoe", pass_and_play=True)
    path = f"/v1/tables/{table['id']}"

    def act(type, **body):
        ada.act(table["id"], type, version=ada.read(path)["version"], **body).raise_for_status()

    for move in ["a1", "b1", "a2", "b2", "a3"]:
        act("move", move=move)
    ada.post(f"{path}/review")
    assert len(when_done(ada, path)["moves"]) == 5
    act("offer_takeback")
    assert ada.get(f"{path}/review").json()["key"] == "game_under_way"
    act("move", move="c1")
    act("move", move="b3")
    assert ada.get(f"{path}/review").status_code == 404
    ada.post(f"{path}/review")
    assert len(when_done(ada, path)["moves"]) == 6


def test_a_player_on_a_rated_clock_can_neither_ask_nor_read(server):
    players = Account(server), Account(server)
    match = played(server, players=players)
    players[0].post(f"{match.path}/review")
    when_done(players[0], match.path)
    contest = Match(server, players=players, rated=True, clock={"initial_s": 600})
    contest.play("e4 e5")
    for method in "GET", "POST":
        assert refusal(players[0].request(method, f"{match.path}/review")) == (403, "fair_play")
    players[0].act(contest.id, "resign")
    assert when_done(players[0], match.path)


def test_a_teacher_has_a_class_or_a_tournament_reviewed(server):
    school = SchoolClass(server)
    teacher, group = school.teacher, f"/v1/organiser/groups/{school.id}/reviews"
    played(server, players=school.pupils)
    played(server)
    event = Event(teacher, game="tictactoe", rounds=1)
    event.enter(*school.pupils)
    event.play(event.pair()["pairings"][0], school.pupils, THROWN_AWAY)
    assert teacher.post(f"{group}?until_unix_ms=1").json()["games"] == 0
    assert teacher.post(f"{event.path}/reviews").json() == {"games": 1, "done": 0, "waiting": 1, "failed": 0}
    eventually(lambda: teacher.read(f"{event.path}/reviews")["done"], 90)
    assert teacher.read(group) == {"games": 2, "done": 1, "waiting": 0, "failed": 0}
    assert teacher.post(group).json() == {"games": 2, "done": 1, "waiting": 1, "failed": 0}
    eventually(lambda: teacher.read(group)["done"] == 2, 90)


def test_a_review_and_its_puzzles_survive_a_kill(own_server):
    match = Match(own_server)
    match.play("f3 e5 g4 Qh4#")
    ada = match.players[0]
    ada.post(f"{match.path}/review")
    eventually(lambda: ada.read(f"{match.path}/review")["status"] != "queued")
    own_server.kill()
    own_server.start()
    assert when_done(ada, match.path)["moves"][2]["reason"]["key"] == "allows_mate"
    with closing(sqlite3.connect(own_server.data / "kibitz.db")) as database:
        eventually(lambda: database.execute("SELECT 1 FROM puzzles WHERE table_id = ?", [match.id]).fetchall(), 90)
