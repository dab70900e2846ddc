from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from tests.support.client import Account, Caller, Guest, Match, refusal
from tests.support.server import Server

_SECONDS = count(601)


@pytest.fixture
def clock():
    """One that no other test seeks."""
    return {"initial_s": next(_SECONDS), "increment_s": 0}


def until(socket, type, is_wanted):
    while not is_wanted(message := socket.receive(type)):
        pass
    return message


def test_two_seeks_on_the_same_terms_make_one_game_that_waits_thirty_seconds(server, clock):
    ada, bob = Guest(server), Guest(server, "Bob")
    with ada.lobby() as lobby:
        seek = ada.challenge(clock=clock)
        assert ada.challenge(clock=clock)["id"] == seek["id"]
        assert bob.challenge("connect4", clock=clock)["status"] == "open"
        assert bob.challenge(clock=clock) == seek | {"status": "accepted"}
        mine = until(lobby, "mine", lambda mine: mine["tables"])
    table = bob.read(f"/v1/tables/{mine['tables'][0]['id']}")
    assert (table["id"], {seat["id"] for seat in table["seats"]}) == (seek["id"], {ada.id, bob.id})
    assert 10_000 < table["expires_in_ms"] <= 30_000
    assert [each["status"] for each in bob.read("/v1/challenges")["challenges"]] == ["cancelled"]


def test_the_boards_to_watch_are_those_still_in_play(server):
    live, over, ada = Match(server), Match(server), Guest(server)
    live.play("e4")
    over.play("f3 e5 g4 Qh4")
    ids = over.id, live.id, ada.open(pass_and_play=True)["id"], ada.open(invite_only=True)["id"], "nonesuch"
    [board] = ada.read("/v1/lobby/boards?" + "&".join(f"table={each}" for each in ids))["tables"]
    assert (board["id"], board["view"]["last_move"]) == (live.id, "e2e4")
    assert ada.get("/v1/lobby/boards?" + "table=a&" * 9).status_code == 422


def test_an_option_left_out_is_paired_with_its_default(server, clock):
    seek = Guest(server).challenge("tictactoe", clock=clock)
    assert Guest(server).challenge("tictactoe", clock=clock, options={"size": 4})["status"] == "open"
    assert Guest(server).challenge("tictactoe", clock=clock, options={"size": 3}) == seek | {"status": "accepted"}


def test_of_many_taking_one_seek_at_once_exactly_one_gets_a_game(server, clock):
    seeker, takers = Guest(server), [Guest(server) for _ in range(8)]
    path = f"/v1/challenges/{seeker.challenge(clock=clock)['id']}/accept"
    with ThreadPoolExecutor(8) as crowd:
        assert sorted(crowd.map(lambda taker: taker.post(path).status_code, takers)) == [200] + [404] * 7
    assert len(seeker.read("/v1/me/tables")["tables"]) == 1


def test_a_crowd_that_seeks_at_once_is_paired_off(server, clock):
    seekers = [Guest(server) for _ in range(10)]
    with ThreadPoolExecutor(10) as crowd:
        list(crowd.map(lambda seeker: seeker.challenge(clock=clock), seekers))
    assert [len(seeker.read("/v1/me/tables")["tables"]) for seeker in seekers] == [1] * 10


@pytest.mark.parametrize("won", [True, False])
def test_the_nearest_rating_is_paired_first(server, clock, won):
    def winner_and_loser():
        match = Match(server, "tictactoe", players=[Account(server), Account(server)], rated=True)
        match.play("a1 a2 b1 b2 c1")
        return match.players

    waiting, newcomer = winner_and_loser(), winner_and_loser()[not won]
    for seeker in waiting:  # wanting the same seat keeps these two apart
        seeker.challenge("tictactoe", clock=clock, seat=0)
    paired = newcomer.challenge("tictactoe", clock=clock)
    assert paired["challenger"]["id"] == waiting[not won].id
    assert newcomer.read(f"/v1/tables/{paired['id']}")["seats"][1]["id"] == newcomer.id


def test_a_person_is_not_paired_with_a_bot_or_outside_their_range(server, clock):
    Account(server, bot=True).challenge(clock=clock)
    choosy = Account(server).challenge(clock=clock, rating_range=[1800, 2000])
    person = Account(server)
    assert person.challenge(clock=clock)["status"] == "open"
    assert refusal(person.post(f"/v1/challenges/{choosy['id']}/accept")) == (409, "not_allowed")


def test_a_range_that_no_rating_is_in_is_refused(server):
    assert refusal(Guest(server).post("/v1/challenges", game="chess", rating_range=[1600, 1400])) == (
        422,
        "bad_options",
    )


def test_a_direct_challenge_is_its_two_players_business(server):
    ada, bob, cy = Account(server), Account(server), Account(server)
    with bob.lobby() as lobby:
        path = f"/v1/challenges/{ada.challenge(opponent=bob.name.upper(), seat=1)['id']}"
        until(lobby, "mine", lambda mine: mine["challenges"])
    assert {refusal(cy.post(f"{path}/{verb}")) for verb in ("accept", "decline", "cancel")} == {(404, "not_found")}
    assert {refusal(ada.post(f"{path}/accept")), refusal(bob.post(f"{path}/cancel"))} == {(409, "not_allowed")}
    assert [seat["id"] for seat in bob.post(f"{path}/accept").json()["seats"]] == [bob.id, ada.id]

    path = f"/v1/challenges/{ada.challenge(opponent=bob.id)['id']}"
    bob.post(f"{path}/decline", reason="later").raise_for_status()
    assert (ada.read(path)["status"], ada.read(path)["reason"]) == ("declined", "later")
    assert refusal(bob.post(f"{path}/accept")) == (404, "not_found")


def test_the_lobby_follows_who_is_here_and_what_is_on(own_server):
    ada = Guest(own_server)
    with Caller(own_server).lobby() as watcher:
        with ada.lobby() as own:
            own.receive("mine")
            quick, slow = ada.challenge(), ada.challenge(clock={"days_per_move": 3})
            open_table, match = ada.open("gomoku"), Match(own_server)
            ada.open(invite_only=True)
            page = until(watcher, "lobby", lambda page: page["playing"])
            assert [[row["id"] for row in page[part]] for part in ("here", "seeks", "waiting", "playing")] == [
                [ada.id],
                sorted([quick["id"], slow["id"]], key=[row["id"] for row in page["seeks"]].index),
                [open_table["id"]],
                [match.id],
            ]
        page = until(watcher, "lobby", lambda page: len(page["seeks"]) < 2)
        assert (page["here"], page["seeks"]) == ([], [slow])


def test_the_lobby_marks_a_table_whose_host_has_left(own_server):
    ada = Guest(own_server)
    with Caller(own_server).lobby() as watcher:
        with ada.lobby() as own:
            own.receive("mine")
            table = ada.open()
            assert until(watcher, "lobby", lambda page: page["waiting"])["unattended"] == []
        until(watcher, "lobby", lambda page: page["unattended"] == [table["id"]])


def test_a_seek_waits_unpaired_for_its_maker_to_come_back(server, clock):
    ada, bob = Guest(server), Guest(server)
    with Caller(server).lobby() as watcher:
        with ada.lobby() as own:
            own.receive("mine")
            seek = ada.challenge(clock=clock)
            until(watcher, "lobby", lambda page: seek in page["seeks"])
        until(watcher, "lobby", lambda page: seek not in page["seeks"])
    assert bob.challenge(clock=clock)["status"] == "open"
    for player in (ada, bob):
        with player.lobby() as own:
            news = until(own, "mine", lambda mine: mine["news"]["tables"])["news"]
        assert ([table["id"] for table in news["tables"]], news["challenges"]) == ([seek["id"]], [])


def test_a_timed_challenge_survives_a_restart(own_server, clock):
    ada, bob = Guest(own_server), Guest(own_server)
    with ada.lobby() as own:
        challenge = ada.challenge(opponent=bob.id, clock=clock)
        until(own, "mine", lambda mine: mine["challenges"])
        own_server.stop()
    own_server.start()
    assert bob.post(f"/v1/challenges/{challenge['id']}/accept").is_success


def test_my_games_that_await_my_move_come_first(server):
    ada, bob = Guest(server), Guest(server)
    older, newer, over = (Match(server, players=[ada, bob]) for _ in range(3))
    newer.play("e4")
    ada.act(over.id, "resign")
    assert [table["id"] for table in ada.read("/v1/me/tables")["tables"]] == [older.id, newer.id, over.id]
    assert [table["id"] for table in bob.read("/v1/me/tables")["tables"]] == [newer.id, older.id, over.id]


def test_a_full_server_refuses_new_games_and_those_under_way_go_on(tmp_path):
    with Server(tmp_path, max_tables=1) as server:
        match, late = Match(server, "tictactoe"), Guest(server)
        for path in ("/v1/tables", "/v1/challenges"):
            assert refusal(late.post(path, game="chess")) == (429, "server_full")
        match.play("a1 a2 b1 b2 c1")
        assert late.open()["status"] == "waiting"


def test_a_seek_for_people_only_is_neither_taken_by_a_bot_nor_paired_with_one(server):
    person, other, bot, rival = (Account(server, bot=is_bot) for is_bot in (False, False, True, True))
    terms = {"game": "line", "options": {"rows": 7, "cols": 11}, "rated": True}
    seek = person.challenge(**terms, people_only=True)
    assert seek["people_only"]
    assert bot.post(f"/v1/challenges/{seek['id']}/accept").json()["key"] == "people_only"
    assert other.post(f"/v1/challenges/{seek['id']}/accept").is_success
    assert bot.post(f"/v1/challenges/{person.challenge(**terms)['id']}/accept").is_success
    assert bot.challenge(**terms, people_only=True)["status"] == rival.challenge(**terms)["status"] == "open"
