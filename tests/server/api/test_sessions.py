import sqlite3
from contextlib import closing

import pytest

from tests.support.client import PASSWORD, Account, Caller, Organiser, refusal
from tests.support.school import SchoolClass
from tests.support.waiting import eventually


def stored(server, query, *values):
    with closing(sqlite3.connect(server.data / "kibitz.db", timeout=30)) as database:
        return database.execute(query, values).fetchall()


def another_device(member):
    return Caller(member.server, member.post("/v1/sessions", name=member.name, password=PASSWORD).json()["token"])


def test_a_member_ends_their_own_sessions_and_nobody_elses(server):
    ada = Account(server)
    phone, tablet, program = another_device(ada), another_device(ada), Caller(server, ada.api_token())
    path = f"/v1/me/sessions/{phone.read('/v1/me/sessions')['sessions'][0]['id']}"
    assert Account(server).request("DELETE", path).status_code == 404
    with phone.lobby() as socket:
        socket.receive()
        ada.request("DELETE", path).raise_for_status()
        assert socket.receive("error")["key"] == "signed_out"
    assert len(tablet.read("/v1/me/sessions")["sessions"]) == 2
    ada.request("DELETE", "/v1/me/sessions").raise_for_status()
    assert [each.get("/v1/me").status_code for each in (ada, phone, tablet, program)] == [200, 401, 401, 200]


@pytest.mark.parametrize("shared", [True, False])
def test_a_shared_devices_cookie_ends_with_the_browser(server, shared):
    account = {"name": f"Shared {shared}", "password": PASSWORD}
    for path, body in [("/v1/guests", {"name": "Gus"}), ("/v1/accounts", account), ("/v1/sessions", account)]:
        cookie = Caller(server).post(path, shared_device=shared, **body).headers["set-cookie"]
        assert ("Max-Age" not in cookie) == shared


def test_a_request_to_either_api_counts_as_being_seen(server):
    ours, lichess = Account(server), Account(server)
    ours.read("/v1/me")
    lichess.read("/api/account")
    query = "SELECT count(last_seen_unix_ms) FROM players WHERE id IN (?, ?)"
    eventually(lambda: stored(server, query, ours.id, lichess.id) == [(2,)])


def test_a_teacher_lifts_only_their_own_pupils_locks_and_it_is_logged(server):
    school, stranger = SchoolClass(server, pupils=1), Account(server)
    for player, status in [(school.pupils[0], 204), (stranger, 403)]:
        assert school.teacher.request("DELETE", f"/v1/organiser/accounts/{player.id}/lock").status_code == status
    logged = stored(server, "SELECT action, player_id FROM staff_log WHERE actor_id = ?", school.teacher.id)
    assert logged == [("lift_lock", school.pupils[0].id)]


def test_the_organiser_can_keep_passwords_and_closing_to_staff(own_server):
    organiser, school = Organiser(own_server), SchoolClass(own_server, pupils=1)
    for setting, path, body in [
        ("own_passwords", "/v1/me/password", {"new_password": PASSWORD}),
        ("closing", "/v1/me/close", {}),
    ]:
        organiser.allow(**{"own_passwords": True, "closing": True, setting: False})
        assert refusal(school.pupils[0].post(path, password=PASSWORD, **body)) == (403, "forbidden")
        assert school.teacher.post(path, password=PASSWORD, **body).status_code == 204
