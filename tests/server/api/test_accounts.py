import sqlite3
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import PASSWORD, Account, Caller, Guest, Match, Organiser, refusal


def sign_in(server, name, password=PASSWORD, **body):
    return Caller(server).post("/v1/sessions", name=name, password=password, **body)


def is_signed_in(caller):
    return caller.get("/v1/me").is_success


def expect_eviction(socket):
    assert socket.receive("error")["code"] == "unauthorized"
    with pytest.raises(ConnectionClosed):
        socket.receive()


def test_a_name_is_one_account_whatever_its_case_or_form(server):
    account = Account(server, "Zoë O'Neill")
    for same in ("ZOË O'NEILL", "zoe\u0308  o\u2019neill", "\uff3aoë O'Neill", "Zo\u200dë O'Neill"):
        assert refusal(Caller(server).post("/v1/accounts", name=same, password=PASSWORD)) == (409, "name_taken")
        assert refusal(Caller(server).post("/v1/guests", name=same)) == (409, "name_taken")
        assert sign_in(server, same).json()["id"] == account.id


def test_a_character_that_draws_nothing_makes_no_new_name(server):
    name = Account(server).name
    for unseen in "\u034f\u2800\u3164\ufe0f\U000e0100":
        assert refusal(Caller(server).post("/v1/guests", name=name + unseen)) == (409, "name_taken")
    assert refusal(Caller(server).post("/v1/accounts", name=name + "\ufe0f", password=PASSWORD)) == (409, "name_taken")


@pytest.mark.parametrize("name", ["", "a/b", "a,b", "..", "=1+1", "<b>", "AI", "a\u3164", "a\0", "x" * 31])
def test_a_name_that_would_not_fit_an_address_is_refused(server, name):
    assert refusal(Caller(server).post("/v1/accounts", name=name, password=PASSWORD)) == (422, "malformed")


def test_a_short_password_is_refused(server):
    assert "at least 8" in Caller(server).post("/v1/accounts", name="Short", password="1234567").json()["message"]


def test_a_wrong_password_and_an_unknown_name_look_alike(server):
    wrong, unknown = sign_in(server, Account(server).name, "not the one"), sign_in(server, "nobody at all")
    assert (wrong.status_code, wrong.json()) == (401, unknown.json())


def test_a_guest_who_signs_up_keeps_their_games(server):
    match = Match(server, "tictactoe")
    guest = match.players[0]
    made = guest.post("/v1/accounts", name="Was A Guest", password=PASSWORD).json()
    assert (made["id"], is_signed_in(guest)) == (guest.id, False)
    match.players[0] = account = Caller(server, made["token"])
    match.play("a1 a2 b1 b2 c1")
    assert [table["id"] for table in account.read("/v1/me/tables")["tables"]] == [match.id]
    assert account.read("/v1/players/was a guest")["record"] == {"won": 1, "drawn": 0, "lost": 0}
    account.act(match.id, "offer_rematch")
    rematch = match.players[1].act(match.id, "accept_rematch").json()["rematch"]
    assert account.read(f"/v1/tables/{rematch}")["seats"][1] == {
        "id": guest.id,
        "name": "Was A Guest",
        "kind": "account",
    }


def test_signing_out_ends_that_session_and_its_sockets_only(server):
    first = Account(server)
    second = Caller(server, sign_in(server, first.name).json()["token"])
    with first.lobby() as lobby:
        lobby.receive("mine")
        assert first.request("DELETE", "/v1/sessions/current").status_code == 204
        expect_eviction(lobby)
    assert (is_signed_in(first), is_signed_in(second)) == (False, True)


def test_a_new_password_needs_the_old_and_ends_other_sessions(server):
    account = Account(server)
    elsewhere = Caller(server, sign_in(server, account.name).json()["token"])
    assert refusal(account.post("/v1/me/password", password="wrong", new_password="brand new")) == (403, "forbidden")
    account.post("/v1/me/password", password=PASSWORD, new_password="brand new").raise_for_status()
    assert (is_signed_in(account), is_signed_in(elsewhere)) == (True, False)
    assert [sign_in(server, account.name, each).status_code for each in (PASSWORD, "brand new")] == [401, 201]


def test_an_api_token_plays_until_its_owner_revokes_it(server):
    account = Account(server)
    program = Caller(server, account.api_token())
    table_id = program.open()["id"]
    (listed,) = account.read("/v1/me/tokens")["tokens"]
    assert set(listed) == {"id", "label", "scopes", "created_unix_ms"}
    assert refusal(Account(server).request("DELETE", f"/v1/me/tokens/{listed['id']}")) == (404, "not_found")
    with program.socket(table_id) as socket:
        socket.receive("snapshot")
        account.request("DELETE", f"/v1/me/tokens/{listed['id']}").raise_for_status()
        expect_eviction(socket)
    assert not is_signed_in(program)


def test_a_token_without_a_playing_scope_cannot_play(server):
    reader = Caller(server, Account(server).api_token(scopes=["challenge:read"]))
    assert reader.read("/v1/challenges") == {"challenges": []}
    for path in ("/v1/tables", "/v1/challenges"):
        assert refusal(reader.post(path, game="chess")) == (403, "forbidden")


def test_losing_an_account_ends_its_access_and_forfeits_its_games_but_keeps_its_history(own_server):
    organiser, opponent = Organiser(own_server), Account(own_server)
    for status in ("closed", "cancelled", "banned"):
        leaver = Account(own_server)
        program = Caller(own_server, leaver.api_token())
        finished, live = (Match(own_server, "tictactoe", players=[leaver, opponent]) for _ in range(2))
        finished.play("a1 a2 b1 b2 c1")
        leaver.act(finished.id, "offer_rematch")
        waiting, seek = leaver.open()["id"], leaver.challenge()["id"]
        with program.socket(live.id) as socket:
            socket.receive("snapshot")
            if status == "closed":
                leaver.post("/v1/me/close", password=PASSWORD).raise_for_status()
            else:
                organiser.set_status(leaver, status).raise_for_status()
            expect_eviction(socket)
        assert (is_signed_in(leaver), is_signed_in(program)) == (False, False)
        assert status in sign_in(own_server, leaver.name).json()["message"]
        assert [opponent.read(f"/v1/tables/{id}")["outcome"] for id in (finished.id, live.id, waiting)] == [
            {"winner": 0, "reason": "line"},
            {"winner": 1, "reason": "forfeit"},
            {"winner": None, "reason": "aborted"},
        ]
        assert refusal(opponent.post(f"/v1/challenges/{seek}/accept")) == (404, "not_found")
        assert refusal(opponent.act(finished.id, "accept_rematch")) == (409, "not_allowed")
        organiser.set_status(leaver, "active").raise_for_status()
        assert (is_signed_in(leaver), sign_in(own_server, leaver.name).status_code) == (False, 201)
    assert refusal(organiser.set_status(organiser, "banned")) == (409, "not_allowed")


def test_guessing_is_throttled_while_a_class_at_the_same_address_signs_in(own_server):
    organiser = Organiser(own_server)
    pupils = "\n".join(f"Pupil {number}" for number in range(31))
    victim, *cards = organiser.request("POST", "/v1/organiser/accounts", content=pupils).json()["cards"]
    with ThreadPoolExecutor(30) as crowd:
        guesses = crowd.map(lambda n: sign_in(own_server, victim["name"], f"guess {n}").status_code, range(30))
        assert sorted(guesses) == [401] * 10 + [429] * 20
        assert refusal(sign_in(own_server, victim["name"], "one more guess")) == (429, "rate_limited")
        assert sign_in(own_server, **victim).status_code == 201
        assert [reply.status_code for reply in crowd.map(lambda card: sign_in(own_server, **card), cards)] == [201] * 30
    victim_id = organiser.read(f"/v1/players/{victim['name']}")["id"]
    new_card = organiser.post(f"/v1/organiser/accounts/{victim_id}/password").json()
    assert sign_in(own_server, **new_card).status_code == 201


def test_the_database_holds_no_password_and_no_token(server):
    account, guest = Account(server), Guest(server)
    secrets = [PASSWORD, account.token, account.api_token(), guest.token, server.setup_key]
    stored = "\n".join(sqlite3.connect(server.data / "kibitz.db").iterdump())
    assert "$argon2id$" in stored
    assert [secret for secret in secrets if secret in stored] == []


def test_anyone_who_may_watch_can_look_a_member_up(server):
    member = Account(server, "Łucja Gößmann")
    Guest(server, "Lucja Gossmann")
    found = Caller(server).read("/v1/players?search=goss+lucja")
    assert found == {"players": [{"id": member.id, "name": member.name, "kind": "account"}], "more": False}
