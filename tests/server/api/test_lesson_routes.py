import pytest

from tests.support.client import Account, Caller, Match, Organiser, _connect
from tests.support.school import SchoolClass

BLITZ = {"initial_s": 300, "increment_s": 3}
OFF = "off_for_lesson"


@pytest.fixture
def school(server):
    return SchoolClass(server)


def staff(school, method, path, **body):
    return school.teacher.request(method, f"/v1/organiser/groups/{school.id}/{path}", json=body or None)


def turn_off(school, *off):
    staff(school, "PUT", "lesson", off=off, minutes=30).raise_for_status()


def key(reply):
    return reply.json().get("key")


def is_off_at_lichess(pupil, path, **form):
    reply = pupil.request("POST", f"/api/{path}", data=form)
    return "for this lesson" in reply.json().get("error", "")


def test_without_the_lobby_no_route_starts_a_game_with_a_person(school, server):
    (ada, bob), outsider = school.pupils, Account(server)
    over = Match(server, players=[ada, outsider])
    over.play("f3 e5 g4 Qh4")
    outsider.act(over.id, "offer_rematch").raise_for_status()
    hers, theirs, asked = ada.open(), outsider.open(), outsider.challenge(opponent=ada.id)
    seek, by_days = bob.challenge("gomoku", clock=BLITZ), {"clock": {"days_per_move": 13}}
    lasting = ada.challenge("gomoku", **by_days)
    vacant = outsider.post("/api/challenge/open").json()
    turn_off(school, "lobby")

    assert bob.read(f"/v1/challenges/{seek['id']}")["status"] == "cancelled"
    assert not any(ada.read("/v1/lobby").values())
    assert {
        key(ada.post("/v1/challenges", game="chess")),
        key(ada.post(f"/v1/challenges/{asked['id']}/accept")),
        key(ada.post("/v1/tables", game="chess")),
        key(ada.post(f"/v1/tables/{theirs['id']}/join")),
        key(ada.act(over.id, "accept_rematch")),
    } == {OFF}
    with ada.socket(over.id) as socket:
        socket.send(type="accept_rematch")
        assert socket.receive("error", "rematched")["key"] == OFF
    for path in "open", outsider.name, f"{asked['id']}/accept", f"{vacant['id']}/accept":
        assert is_off_at_lichess(ada, f"challenge/{path}"), path
    assert is_off_at_lichess(ada, "board/seek", days=3)
    assert {
        key(outsider.post("/v1/challenges", game="chess", opponent=ada.id)),
        key(outsider.post(f"/v1/tables/{hers['id']}/join")),
        key(outsider.post(f"/v1/challenges/{lasting['id']}/accept")),
    } == {"player_in_lesson"}
    assert outsider.challenge("gomoku", **by_days)["status"] == "open"
    ada.open(computer=1, seat=0)
    school.teacher.open()

    staff(school, "DELETE", "lesson").raise_for_status()
    ada.act(over.id, "accept_rematch").raise_for_status()
    for maker in ada, outsider:
        for each in maker.read("/v1/challenges")["challenges"]:
            maker.post(f"/v1/challenges/{each['id']}/cancel")


def test_without_the_computer_there_is_no_new_game_hint_or_rematch(school):
    ada = school.pupils[0]
    table = ada.open(computer=1, seat=0)["id"]
    turn_off(school, "computer")
    assert key(ada.post("/v1/tables", game="chess", computer=1)) == key(ada.post(f"/v1/tables/{table}/hint")) == OFF
    assert is_off_at_lichess(ada, "challenge/ai", level=1)
    ada.act(table, "abort").raise_for_status()
    assert key(ada.act(table, "offer_rematch")) == OFF
    ada.open()


def test_without_chat_a_pupil_neither_talks_nor_reads(own_server):
    Organiser(own_server).allow(chat=True)
    school = SchoolClass(own_server, pupils=1)
    match = Match(own_server, players=[ada := school.pupils[0], school.teacher])
    turn_off(school, "chat")
    school.teacher.post(f"{match.path}/chat", text="Hello").raise_for_status()
    assert key(ada.post(f"{match.path}/chat", text="Hello")) == OFF
    assert is_off_at_lichess(ada, f"board/game/{match.id}/chat", room="player", text="Hello")
    assert ada.read(f"{match.path}/chat")["lines"] == []


def test_a_teacher_pairs_two_during_a_lesson_but_only_once_and_only_their_own(school, server):
    ids = [pupil.id for pupil in school.pupils]
    turn_off(school, "lobby", "computer", "chat")
    for pupils, why in ([ids[0]] * 2, "same_pupil_twice"), ([ids[0], Account(server).id], "pupil_not_in_group"):
        assert key(staff(school, "POST", "pairings", game="chess", pupils=pupils)) == why
    [table] = staff(school, "POST", "pairings", game="chess", pupils=ids, clock=BLITZ, rated=True).json()["tables"]
    assert (table["rated"], table["clock"], {seat["id"] for seat in table["seats"]}) == (True, BLITZ, set(ids))
    assert key(staff(school, "POST", "pairings", game="chess", pupils=ids)) == "pupil_already_paired"


def test_everyone_means_those_who_are_here_and_not_at_a_game(server):
    school = SchoolClass(server, pupils=3)
    free, busy, _away = school.pupils
    free.open(computer=1, seat=0)
    with free.lobby() as lobby, busy.socket(busy.open(computer=1, seat=0)["id"]) as socket:
        lobby.receive("mine")
        socket.receive("snapshot")
        [table] = staff(school, "POST", "pairings", game="chess").json()["tables"]
    assert {seat["id"] for seat in table["seats"]} == {free.id, "computer-1"}


def test_the_lobby_narrows_to_a_group_for_those_in_it(school, server):
    (ada, bob), outsider, path = school.pupils, Account(server), f"/v1/lobby?group={school.id}"
    outsider.open()
    assert key(outsider.get(path)) == key(Caller(server).get(path)) == "no_such_group"
    with _connect(server, f"/v1/lobby/socket?group={school.id}", outsider.headers) as socket:
        assert socket.receive()["key"] == "no_such_group"
    with outsider.lobby(), _connect(server, f"/v1/lobby/socket?group={school.id}", ada.headers) as socket:
        hers = bob.open()
        while not (lists := socket.receive("lobby"))["waiting"]:
            pass
        for each in lists, bob.read(path):
            assert [row["id"] for row in each["here"] + each["waiting"] + each["seeks"]] == [ada.id, hers["id"]]
