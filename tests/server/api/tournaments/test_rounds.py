"""Pairing rounds, and what happens on their boards."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import Account, Caller, Guest, Match, Organiser
from tests.support.cluster import nodes_of
from tests.support.server import Server
from tests.support.services import Redis
from tests.support.tournament import Event
from tests.support.waiting import eventually

BLITZ = {"initial_s": 300, "increment_s": 0}


@pytest.fixture(scope="module")
def staff(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("rounds"), rate_limits="off") as server:
        yield Organiser(server)
        assert "Traceback" not in server.log and "cannot end" not in server.log


def on_wood(staff, count, format="swiss", **settings):
    event = Event(staff, format, **settings)
    return event, event.fill(count)


def on_screens(staff, count=2, format="swiss", kind=Guest, **settings):
    event, players = Event(staff, format, **settings), [kind(staff.server) for _ in range(count)]
    event.enter(*players)
    return event, players


def refused(response):
    assert response.is_client_error, response.text
    return response.status_code, response.json()["key"]


def table_of(event, pairing):
    return event.staff.read(f"/v1/tables/{pairing['table']}")


def venue(event, pairing, on, by=None):
    return event.request("PUT", f"/pairings/{pairing['id']}/venue", by, on=on)


def now(event, pairing):
    return next(each for each in event.pairings() if each["id"] == pairing["id"])


def attendance(event):
    return {each["id"]: each["attendance"] for each in event.view()["entrants"]}


def rating_changes(event, pairing):
    seats = event.staff.read(f"/v1/tables/{pairing['table']}/ratings")["seats"]
    return [each["change"] for each in seats if each and each["change"] is not None]


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return [each.result() for each in [threads.submit(call) for call in calls]]


def test_taps_at_once_make_one_round_and_the_next_names_the_missing_boards(staff):
    event, players = on_screens(staff, 6, rounds=3)
    replies = at_once(*[lambda: event.request("POST", "/rounds")] * 4)
    assert sorted(each.status_code for each in replies) == [201, 409, 409, 409]
    pairings = event.pairings()
    assert len({seat for each in pairings for seat in each["seats"]}) == 2 * len(pairings) == 6
    event.play(pairings[1], players)
    problem = event.request("POST", "/rounds").json()
    assert problem["params"] == {"boards": "1, 3"} and "1, 3" in problem["message"]


def test_a_second_tap_after_a_round_of_forfeits_pairs_nothing(staff):
    event, entrants = on_wood(staff, 4, "round_robin")
    for each in entrants[:2]:
        event.change_entrant(each, attendance="paused")
    assert sorted(each["result"] for each in event.pair()["pairings"]) == ["-+", "-+"]
    assert refused(event.request("POST", "/rounds")) == (409, "round_just_paired")
    assert refused(event.request("POST", "/rounds", round=1)) == (409, "not_the_next_round")
    assert {each["result"] for each in event.pair(round=2)["pairings"]} == {None, "--"}


def test_with_everyone_withdrawn_nobody_is_paired(staff):
    event, entrants = on_wood(staff, 4, rounds=2)
    event.pair()
    event.settle()
    for each in entrants:
        event.change_entrant(each, attendance="withdrawn")
    assert refused(event.request("POST", "/rounds")) == (409, "too_few_to_pair")
    assert event.view()["status"] == "running"


def test_a_draft_is_private_can_be_swapped_and_starts_as_it_stands(staff):
    event, (a, b, c, d) = on_wood(staff, 4, rounds=2)
    assert event.pair(draft=True)["draft"]
    assert event.view(by=Guest(staff.server))["pairings"] == []
    assert refused(event.request("POST", "/rounds", draft=True, pairs=[[a, b], [a, d]])) == (422, "paired_twice")
    event.pair(draft=True, pairs=[[b, a], [c, d]])
    assert refused(event.request("POST", "/rounds", wooden=[3])) == (422, "no_such_board")
    assert [each["seats"] for each in event.pair()["pairings"]] == [[b, a], [c, d]]


def test_a_draft_is_paired_anew_for_a_latecomer_or_dropped(staff):
    event, _ = on_wood(staff, 4, rounds=2)
    event.pair(draft=True)
    assert not event.ask("DELETE", "/rounds/1")["draft"]
    event.pair(draft=True)
    [late] = event.enter("Late")
    assert event.pair()["pairings"][-1]["seats"] == [late, None]


@pytest.mark.parametrize("way_out", ["allow_repeats", "pairs", "finish"])
def test_a_dead_end_waits_for_staff_even_when_rounds_start_by_themselves(staff, way_out):
    event, entrants = on_wood(staff, 2, rounds=2, break_s=1)
    event.pair()
    event.settle()
    eventually(lambda: event.view()["dead_end"])
    assert refused(event.request("POST", "/rounds")) == (409, "dead_end")
    assert event.view()["status"] == "running"
    if way_out == "finish":
        assert (event.finish()["status"], event.finish()["round"]) == ("finished", 1)
    else:
        view = event.pair(**{way_out: [entrants] if way_out == "pairs" else True})
        assert (view["round"], view["dead_end"]) == (2, False)


def test_rounds_start_by_themselves_and_the_last_result_finishes(staff):
    event, players = on_screens(staff, 2, "round_robin", cycles=2, break_s=1)
    event.play(event.pair()["pairings"][0], players)
    [second] = eventually(lambda: event.pairings(2))
    event.play(second, players)
    assert event.view()["status"] == "finished"
    assert list(event.points().values()) == [1, 1]


def test_a_correction_moves_the_standings_and_leaves_later_pairings(staff):
    event, _ = on_wood(staff, 4, rounds=3)
    first = event.pair()["pairings"][0]
    event.settle("1-0")
    later = event.pair()["pairings"]
    assert event.set_result(first, "0-1")["pairings"] == later
    assert [event.points()[each] for each in first["seats"]] == [0, 1]
    assert "tournament_correction" in staff.get("/v1/organiser/log").text


def test_the_last_round_is_taken_back_until_a_game_begins(staff):
    event, players = on_screens(staff, 4, rounds=2)
    before = event.pair()["pairings"]
    for _ in range(2):
        assert event.ask("DELETE", "/rounds/1")["status"] == "open"
    assert [table_of(event, each)["outcome"]["reason"] for each in before] == ["aborted"] * 2
    one, other = event.pair()["pairings"]
    event.play(other, players, "e4")
    assert refused(event.request("DELETE", "/rounds/1")) == (409, "round_has_begun")
    assert table_of(event, now(event, one))["status"] == "playing"


def test_taking_back_the_round_that_finished_it_sets_it_running(staff):
    event, _ = on_wood(staff, 4, rounds=2)
    event.pair()
    event.settle()
    event.pair()
    assert refused(event.request("DELETE", "/rounds/1")) == (409, "not_the_last_round")
    assert event.settle("+-")["status"] == "finished"
    assert set(attendance(event).values()) == {"in"}
    view = event.ask("DELETE", "/rounds/2")
    assert (view["status"], view["round"]) == ("running", 1)
    assert refused(event.request("DELETE", "/rounds/1")) == (409, "round_has_begun")


def test_staffs_result_or_finish_aborts_a_game_and_a_correction_leaves_one_as_played(staff):
    event, players = on_screens(staff, 6, kind=Account, rounds=2, rated=True, clock=BLITZ)
    played, overruled, cut_short = event.pair()["pairings"]
    event.play(played, players)
    rated = rating_changes(event, played)
    event.set_result(played, "1-0")
    assert table_of(event, now(event, played))["outcome"]["winner"] == 1
    assert rated and rating_changes(event, played) == rated
    event.play(overruled, players, "e4 e5")
    event.set_result(overruled, "1/2-1/2")
    assert [each["result"] for each in event.finish()["pairings"]] == ["1-0", "1/2-1/2", None]
    assert [table_of(event, each)["outcome"]["reason"] for each in (overruled, cut_short)] == ["aborted"] * 2


def test_whoever_makes_no_first_move_forfeits_unrated_and_is_left_out(staff):
    event, players = on_screens(staff, 4, kind=Account, rounds=2, rated=True, clock=BLITZ, first_move_s=2)
    silent, unanswered = event.pair()["pairings"]
    event.play(unanswered, players, "e4")
    eventually(lambda: [each["result"] for each in event.pairings()] == ["-+", "+-"])
    assert table_of(event, unanswered)["withdrawn"] == [{"seat": 1, "reason": "forfeit"}]
    assert not rating_changes(event, unanswered)
    absent = {silent["seats"][0], unanswered["seats"][1]}
    assert {each for each, state in attendance(event).items() if state == "no_show"} == absent
    assert [set(each["seats"]) for each in event.pair()["pairings"]] == [set(attendance(event)) - absent]


def test_nobody_forfeits_for_finishing_an_earlier_timed_game(staff):
    event, players = on_screens(staff, rounds=1, first_move_s=1)
    earlier = Match(staff.server, players=players, clock=BLITZ)
    earlier.play("e4 e5")
    [pairing] = event.pair()["pairings"]
    with players[0].socket(pairing["table"]) as socket:
        assert socket.receive("excused", "ended")["type"] == "excused"
        players[0].act(earlier.id, "resign").raise_for_status()
        assert [socket.receive("excused", "ended")["type"] for _ in range(2)] == ["excused", "ended"]


@pytest.mark.parametrize("is_erased", [False, True])
def test_a_ban_or_an_erasure_in_mid_game_is_an_unrated_forfeit(staff, is_erased):
    event, players = on_screens(staff, kind=Account, rounds=2, rated=True, clock=BLITZ)
    [pairing] = event.pair()["pairings"]
    event.play(pairing, players, "e4 e5")
    gone = event.seated(pairing, players)[0]
    path = f"/v1/organiser/accounts/{gone.id}"
    (staff.request("DELETE", path) if is_erased else staff.set_status(gone, "banned")).raise_for_status()
    assert now(event, pairing)["result"] == "-+"
    assert not rating_changes(event, pairing)
    assert attendance(event)[pairing["seats"][0]] == "withdrawn"


def test_only_staff_abort_a_game_and_they_can_restart_it_or_move_it_to_wood(staff):
    event, players = on_screens(staff, rounds=2)
    [pairing] = event.pair()["pairings"]
    assert table_of(event, pairing)["tournament"] == event.id
    assert refused(players[0].act(pairing["table"], "abort")) == (409, "no_abort")
    assert players[0].post(f"/api/board/game/{pairing['table']}/abort").is_client_error
    assert refused(venue(event, pairing, "hold", players[0])) == (403, "not_your_tournament")
    staff.post(f"/v1/organiser/tables/{pairing['table']}/end", result="abort").raise_for_status()
    assert now(event, pairing) == pairing | {"table": None}
    assert set(attendance(event).values()) == {"in"}
    assert refused(venue(event, pairing, "screen", players[0])) == (403, "not_your_tournament")
    [again], [same] = (venue(event, pairing, "screen").json()["pairings"] for _ in range(2))
    assert again == same and table_of(event, again)["status"] == "playing"
    assert venue(event, pairing, "wood").json()["pairings"] == [pairing | {"table": None, "wooden": True}]
    assert table_of(event, again)["outcome"]["reason"] == "aborted"


def test_a_game_has_no_takeback_or_rematch(staff):
    event, players = on_screens(staff, rounds=1)
    [pairing] = event.pair()["pairings"]
    event.play(pairing, players, "f3 e5")
    assert refused(players[0].act(pairing["table"], "offer_takeback")) == (409, "no_takebacks")
    assert players[0].post(f"/api/board/game/{pairing['table']}/takeback/yes").is_client_error
    event.play(pairing, players, "g4 Qh4")
    assert refused(players[0].act(pairing["table"], "offer_rematch")) == (409, "no_rematch")
    assert refused(venue(event, pairing, "wood")) == (409, "already_has_result")


def test_a_round_is_news_to_its_players_and_calls_off_their_seeks(staff):
    event, players = on_screens(staff, rounds=1)
    seek = players[0].challenge(clock={"initial_s": 77, "increment_s": 7})
    with players[1].lobby() as lobby:
        [pairing] = event.pair()["pairings"]
        while pairing["table"] not in str(lobby.receive("mine")):
            pass
    assert players[0].read(f"/v1/challenges/{seek['id']}")["status"] == "cancelled"


def test_a_knockouts_draw_is_replayed_until_staff_name_who_goes_through(staff):
    event, players = on_screens(staff, 2, "knockout")
    [drawn] = event.pair()["pairings"]
    event.play(drawn, players, "e4 e5")
    for each in players:
        each.act(drawn["table"], "offer_draw").raise_for_status()
    _, replay = event.pairings()
    assert (replay["board"], replay["seats"]) == (drawn["board"], drawn["seats"][::-1])
    assert table_of(event, replay)["status"] == "playing"
    view = event.ask("PUT", f"/pairings/{drawn['id']}/winner", entrant=drawn["seats"][1])
    assert (view["status"], view["standings"][0]["entrant"]) == ("finished", drawn["seats"][1])
    assert len(view["pairings"]) == 1 and table_of(event, replay)["outcome"]["reason"] == "aborted"


def test_correcting_a_final_to_a_draw_and_back_adds_and_drops_its_replay(staff):
    event, _ = on_wood(staff, 2, "knockout")
    [final] = event.pair()["pairings"]
    views = [event.set_result(final, each) for each in ("1-0", "1/2-1/2", "0-1")]
    assert [(each["status"], len(each["pairings"])) for each in views] == [
        ("finished", 1),
        ("running", 2),
        ("finished", 1),
    ]


def test_games_in_any_order_are_started_by_their_players_and_forfeited_only_on_leaving(staff):
    event, players = on_screens(staff, 4, "round_robin", any_order=True)
    paused, withdrawn, *_ = attendance(event)
    event.change_entrant(paused, attendance="paused")
    pairings = event.pair()["pairings"]
    assert [(each["table"], each["result"]) for each in pairings] == [(None, None)] * 6
    [last] = [each for each in pairings if not {paused, withdrawn} & set(each["seats"])]
    assert refused(venue(event, last, "screen", players[0])) == (403, "not_your_tournament")
    venue(event, last, "screen", players[2]).raise_for_status()
    event.play(now(event, last), players)
    event.change_entrant(withdrawn, attendance="withdrawn")
    assert sum(each["result"] in ("+-", "-+") for each in event.pairings()) == 3
    staff.set_status(players[0], "banned").raise_for_status()
    eventually(lambda: event.view()["status"] == "finished")


def test_a_players_own_limit_on_games_stops_no_round(own_server):
    event, players = on_screens(Organiser(own_server), rounds=1)
    for _ in range(100):
        players[0].open("tictactoe")
    assert refused(players[0].post("/v1/tables", game="tictactoe")) == (429, "too_many_games")
    assert event.play(event.pair()["pairings"][0], players)["status"] == "over"


def test_two_nodes_make_one_round_and_share_its_results(tmp_path, postgres):
    with Redis() as redis, nodes_of(tmp_path, 2, postgres.new_database(), redis.url, rate_limits="off") as nodes:
        staff = Organiser(next(each for each in reversed(nodes) if each.setup_key))
        event, players = on_screens(staff, 4, "knockout")
        twins = [Caller(each, staff.token) for each in nodes]
        replies = at_once(*(lambda each=each: event.request("POST", "/rounds", each) for each in twins * 2))
        assert sorted(each.status_code for each in replies) == [201, 409, 409, 409]
        played, overruled = event.pairings()
        event.play(played, players)
        event.play(overruled, players, "e4")
        path = f"/pairings/{overruled['id']}/result"
        at_once(*(lambda each=each: event.ask("PUT", path, each, result="1/2-1/2") for each in twins))
        for each in twins:
            assert [pairing["result"] for pairing in event.view(each)["pairings"]] == ["0-1", "1/2-1/2", None]
            assert each.read(f"/v1/tables/{overruled['table']}")["outcome"]["reason"] == "aborted"


def test_a_drafts_pairings_are_listed_only_to_staff(staff):
    event, _ = on_wood(staff, 4, rounds=2)
    assert event.pair(draft=True)["pairings"] == event.pairings(1) != []
    assert event.ask("GET", "/pairings?round=1", by=Guest(staff.server))["pairings"] == []


def test_a_correction_drops_the_draft_that_rested_on_the_wrong_result(staff):
    event, _ = on_wood(staff, 4, rounds=2)
    top, bottom = event.pair()["pairings"]
    event.settle()
    event.pair(draft=True)
    assert not event.set_result(top, "0-1")["draft"]
    assert set(event.pair()["pairings"][0]["seats"]) == {top["seats"][1], bottom["seats"][0]}


def test_a_correction_that_spares_a_knockouts_replay_starts_the_break(staff):
    event, _ = on_wood(staff, 3, "knockout", break_s=600)
    [game] = [each for each in event.pair()["pairings"] if each["result"] is None]
    event.set_result(game, "1/2-1/2")
    assert event.ask("GET", "/pulse")["left_ms"] is None
    event.set_result(game, "1-0")
    assert event.ask("GET", "/pulse")["left_ms"] > 0
