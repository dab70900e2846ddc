import sqlite3
from contextlib import closing

import pytest

from tests.support.client import PASSWORD, Organiser, _connect, refusal
from tests.support.school import SchoolClass
from tests.support.waiting import eventually

ARROW = {"from": "g1", "to": "f3", "colour": "red"}
EVERYONE = {"number": 1}


class Led:
    """A board, as a teacher's page keeps it."""

    def __init__(self, school, game="chess", teacher=None, **body):
        self.teacher, self.game, self.step = teacher or school.teacher, game, 0
        self.path = f"/v1/groups/{school.id}/board"
        self.id = self.teacher.post(self.path, game=game, **body).raise_for_status().json()["id"]

    def put(self, moves="", **body):
        self.step += 1
        body = {"game": self.game, "moves": moves.split(), "step": self.step} | body
        return self.teacher.request("PUT", f"{self.path}/{self.id}", json=body)

    def show(self, moves="", **body):
        self.put(moves, **body).raise_for_status()

    def stop(self):
        self.teacher.request("DELETE", f"{self.path}/{self.id}").raise_for_status()

    def answer(self, pupil, move, question=1):
        reply = pupil.post(f"{self.path}/{self.id}/answers", question=question, move=move)
        return "ok" if reply.status_code == 204 else reply.json()["key"]

    def seen_by(self, viewer):
        return viewer.read(self.path)["board"]

    def socket(self, viewer):
        return _connect(viewer.server, f"{self.path}/socket", viewer.headers)


@pytest.fixture(scope="module")
def school(server):
    return SchoolClass(server, pupils=3)


def sql(server, statement, *values):
    with closing(sqlite3.connect(server.data / "kibitz.db", timeout=30)) as database, database:
        database.execute(statement, values)


def test_a_pupil_catches_up_and_then_follows_to_the_end(school):
    led, ada = Led(school), school.pupils[0]
    led.show("e2e4 e7e5")
    with led.socket(ada) as socket:
        assert socket.receive()["board"]["scene"]["position"]["notation"] == "e5"
        assert [each["player"]["id"] for each in led.seen_by(school.teacher)["pupils"] if each["following"]] == [ada.id]
        led.show("d2d4", marks=[ARROW], viewpoint=1)
        scene = socket.receive()["board"]["scene"]
        assert (scene["moves"], scene["marks"], scene["viewpoint"]) == (["d2d4"], [ARROW], 1)
        led.stop()
        assert socket.receive()["board"] is None


def test_late_repeated_and_illegal_changes_leave_the_board_alone(school):
    led = Led(school)
    led.show("e2e4", step=5)
    led.show("d2d4", step=4)
    led.show("c2c4", step=5)
    assert led.put("e2e5", step=6).json()["key"] == "move_not_legal"
    assert refusal(led.put(step=7, marks=[ARROW | {"to": "any words"}]))[0] == 422
    assert led.seen_by(school.pupils[0])["scene"]["moves"] == ["e2e4"]
    led.stop()
    led.stop()
    assert led.put(step=8).json()["key"] == "not_leading"
    assert led.seen_by(school.teacher) is None


def test_pupils_are_told_on_any_page_until_they_dismiss_it(school):
    ada, bob, _ = school.pupils
    led = Led(school)
    with ada.lobby() as hers, bob.lobby() as his:
        told = [{"id": led.id, "group": school.id, "group_name": "7C", "leader_name": school.teacher.name}]
        assert hers.receive("mine")["shared_boards"] == his.receive("mine")["shared_boards"] == told
        ada.post(f"/v1/news/{led.id}/heard").raise_for_status()
        assert hers.receive("mine")["shared_boards"] == []
        led.stop()
        assert his.receive("mine")["shared_boards"] == []


def test_a_tally_reaches_pupils_only_when_revealed_and_without_names(school):
    led, (ada, bob, eve) = Led(school), school.pupils
    led.show(question=EVERYONE)
    for pupil, move in (ada, "d4"), (ada, "Nf3"), (bob, "g1f3"), (bob, "g1f3"), (eve, "e4"):
        assert led.answer(pupil, move) == "ok"
    assert led.answer(eve, "hello all") == "unreadable_chess_move"
    assert led.answer(school.teacher, "e4") == "not_asked"
    given = {each["player"]["id"]: each["answer"]["notation"] for each in led.seen_by(school.teacher)["pupils"]}
    assert given == {ada.id: "Nf3", bob.id: "Nf3", eve.id: "e4"}
    question = led.seen_by(eve)["question"]
    assert (question["answered"], question["tally"], question["answer"]["move"]) == (3, None, "e2e4")

    led.show(question=EVERYONE | {"revealed": True})
    seen = led.seen_by(eve)
    assert [(each["notation"], each["count"]) for each in seen["question"]["tally"]] == [("Nf3", 2), ("e4", 1)]
    assert not any(each in str(seen) for each in (ada.id, ada.name, bob.id, bob.name))
    assert led.answer(eve, "Nf3") == "question_closed"


def test_an_answer_counts_only_for_its_own_question_and_position(school):
    led, (ada, bob, _) = Led(school, "connect4"), school.pupils
    led.show("4", question=EVERYONE)
    assert led.answer(ada, "3") == "ok"
    led.show("4 3", question=EVERYONE)
    assert (led.seen_by(bob)["question"], led.answer(bob, "3")) == (None, "question_closed")
    led.show("4", question=EVERYONE)
    assert led.seen_by(bob)["question"]["answered"] == 1
    led.show("4 3", question={"number": 2})
    assert (led.answer(bob, "3"), led.seen_by(bob)["question"]["answered"]) == ("question_closed", 0)
    Led(school, "connect4").show("4 3", question={"number": 2})
    assert led.answer(bob, "3", question=2) == "question_closed"


def test_one_pupil_is_handed_one_move(school):
    led, (ada, bob, _) = Led(school), school.pupils
    led.show(question={"number": 1, "pupil": ada.id})
    assert [led.seen_by(each)["question"]["may_answer"] for each in (ada, bob)] == [True, False]
    assert led.answer(bob, "e4") == "not_asked"
    assert [led.answer(ada, move) for move in ("e4", "e4", "d4")] == ["ok", "ok", "question_closed"]
    led.show(question={"number": 2, "pupil": bob.id})
    led.show()
    assert led.answer(bob, "e4", question=2) == "question_closed"


def test_a_colleague_takes_over_only_on_purpose(server):
    school, colleague = SchoolClass(server, pupils=0), SchoolClass(server, pupils=0).teacher
    sql(server, "INSERT INTO memberships VALUES (?, ?, TRUE)", school.id, colleague.id)
    first = Led(school)
    assert colleague.post(first.path, game="chess").json()["key"] == "already_led"
    second = Led(school, teacher=colleague, take_over=True)
    assert first.put("e4").json()["key"] == "not_leading"
    first.stop()
    assert first.seen_by(school.teacher)["id"] == second.id


def test_a_pupil_who_is_taken_out_loses_the_board_and_their_answer(server):
    school = SchoolClass(server, pupils=1)
    led, (ada,) = Led(school), school.pupils
    led.show(question=EVERYONE)
    assert led.answer(ada, "e4") == "ok"
    with led.socket(ada) as socket:
        socket.receive("shared_board")
        school.teacher.request("DELETE", f"/v1/organiser/groups/{school.id}/members/{ada.id}").raise_for_status()
        assert socket.receive("error")["key"] == "no_such_group"
    assert led.answer(ada, "d4") == "no_such_group"
    assert led.seen_by(school.teacher)["question"]["answered"] == 0
    led.show("e4", question={"number": 2, "pupil": ada.id})
    seen = led.seen_by(school.teacher)
    assert (seen["question"], seen["scene"]["moves"]) == (None, ["e4"])


def test_a_forgotten_board_lapses(school, server):
    led = Led(school)
    sql(server, "UPDATE shared_boards SET lapses_unix_ms = lapses_unix_ms - 30 * 60000 WHERE id = ?", led.id)
    assert led.seen_by(school.pupils[0]) is None
    assert led.put("e4").json()["key"] == "not_leading"
    with school.pupils[0].lobby() as socket:
        assert socket.receive("mine")["shared_boards"] == []


def test_a_pupil_who_closes_their_account_leaves_no_answer_or_question(server):
    school = SchoolClass(server, pupils=1)
    led, (ada,) = Led(school), school.pupils
    led.show(question={"number": 1, "pupil": ada.id})
    assert led.answer(ada, "e4") == "ok"
    ada.post("/v1/me/close", password=PASSWORD).raise_for_status()
    seen = led.seen_by(school.teacher)
    assert (seen["question"], seen["pupils"]) == (None, [])


def test_a_board_outlasts_a_restart_but_not_its_leader_or_group(own_server):
    organiser, school = Organiser(own_server), SchoolClass(own_server, pupils=1)
    led, (ada,) = Led(school), school.pupils
    led.show("e4", marks=[ARROW], question=EVERYONE)
    assert led.answer(ada, "c5") == "ok"
    before = led.seen_by(ada)
    own_server.kill()
    own_server.start()
    assert led.seen_by(ada) == before
    organiser.request("DELETE", f"/v1/organiser/accounts/{school.teacher.id}").raise_for_status()
    eventually(lambda: led.seen_by(ada) is None)
    Led(school, teacher=organiser)
    organiser.request("DELETE", f"/v1/organiser/groups/{school.id}").raise_for_status()
    assert refusal(ada.get(led.path)) == (404, "not_found")
