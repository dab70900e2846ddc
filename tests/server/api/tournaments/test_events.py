"""Making, changing, listing, following and deleting tournaments."""

import pytest

from tests.support.client import Account, Caller, Match
from tests.support.school import SchoolClass
from tests.support.tournament import Event

BLITZ = {"initial_s": 300, "increment_s": 2}


@pytest.fixture(scope="module")
def school(server):
    return SchoolClass(server, pupils=4)


def key(reply):
    return reply.json().get("key")


def listed(viewer, query=""):
    return [each["id"] for each in viewer.read(f"/v1/tournaments?{query}")["tournaments"]]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"name": " "}, "tournament_name"),
        ({"name": "a\0b"}, "tournament_name"),
        ({"game": "line", "options": {"seats": 3}}, "tournament_needs_two_seats"),
        ({"rated": True, "options": {"fen": "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"}}, "rated_needs_standard_start"),
        ({"tiebreaks": ["luck"]}, "tiebreak_not_offered"),
        ({"format": "round_robin", "tiebreaks": ["BH"]}, "tiebreak_not_offered"),
        ({"group": "nosuchgroup"}, "no_such_group"),
        ({"rounds": 31}, "bad_field"),
    ],
)
def test_bad_settings_are_refused_by_name(school, settings, expected):
    body = {"name": "Cup", "format": "swiss", "game": "chess"} | settings
    assert key(school.teacher.post("/v1/tournaments", **body)) == expected


def test_settings_of_other_formats_are_dropped(school):
    everything = {"rounds": 9, "minutes": 20, "any_order": True, "keep_apart": True, "tiebreaks": ["sb", "SB"]}
    robin, arena = (Event(school.teacher, format, **everything) for format in ("round_robin", "arena"))
    robin.fill(4)
    assert [robin.view()[name] for name in everything] == [3, None, True, False, ["SB"]]
    assert [arena.view()[name] for name in everything] == [None, 20, False, False, []]


def test_a_small_swiss_can_become_the_round_robin_that_is_suggested(school):
    event = Event(school.teacher, rounds=5)
    first, *_ = event.fill(6)
    event.change_entrant(first, absences={2: "half"})
    assert event.pair(draft=True)["may_dead_end"]

    view = event.change(format="round_robin")
    assert (view["rounds"], view["may_dead_end"], view["draft"], view["tiebreaks"][0]) == (5, False, False, "DE")
    assert view["entrants"][0]["absences"] == {}
    event.pair()
    assert key(event.request("PATCH", format="swiss")) == key(event.request("PATCH", cycles=2)) == "fixed_at_start"
    assert event.change(format="round_robin", name="Plate")["name"] == "Plate"


def test_a_field_too_large_for_a_format_is_refused_either_way(school):
    event = Event(school.teacher, "round_robin")
    event.fill(50)
    assert key(event.request("POST", "/entrants", name="One more")) == "tournament_full"
    event.change(format="swiss")
    event.enter("One more")
    assert key(event.request("PATCH", format="round_robin")) == "tournament_full"
    assert event.view()["format"] == "swiss"


def test_a_swiss_cut_to_the_rounds_played_finishes(school):
    event = Event(school.teacher, rounds=3)
    event.fill(4)
    for _ in range(2):
        event.pair()
        event.settle()
    assert key(event.request("PATCH", rounds=1)) == "too_few_rounds"
    assert event.change(rounds=2)["status"] == "finished"
    assert key(event.request("PATCH", rounds=3)) == "fixed_at_end"
    assert list(event.change(tiebreaks=["WIN"])["standings"][0]["tiebreaks"]) == ["WIN"]


def test_a_break_and_an_arenas_end_follow_their_settings(school):
    swiss, arena = Event(school.teacher, rounds=3), Event(school.teacher, "arena", minutes=10)
    swiss.fill(4)
    swiss.pair()
    swiss.settle()
    swiss.change(break_s=600)
    assert 300_000 < swiss.ask("GET", "/pulse")["left_ms"] <= 600_000
    swiss.change(break_s=None)
    assert swiss.ask("GET", "/pulse")["left_ms"] is None

    arena.pair()
    arena.change(minutes=60)
    assert 55 * 60_000 < arena.ask("GET", "/pulse")["left_ms"] <= 60 * 60_000
    arena.finish()


def test_a_draft_is_shown_only_to_those_who_run_it(school):
    event = Event(school.teacher)
    *_, last = event.fill(3)
    draft, public = event.pair(draft=True), event.view(school.pupils[0])
    assert (draft["round"], draft["draft"], [each["result"] for each in draft["pairings"]]) == (1, True, [None, "+-"])
    assert (public["round"], public["draft"], public["pairings"], public["you_run"]) == (0, False, [], False)
    event.ask("DELETE", f"/entrants/{last}")
    assert not event.view()["draft"]


def test_the_list_has_running_ones_first_and_only_what_the_viewer_may_see(server):
    school, stranger = SchoolClass(server), Account(server)
    ada, bob = school.pupils
    running, waiting = (Event(school.teacher, group=school.id, over_the_board=True) for _ in range(2))
    public = Event(school.teacher)
    running.enter(ada, bob)
    running.pair()
    public.join(ada)

    assert listed(bob, f"group={school.id}") == [running.id, waiting.id]
    assert listed(bob, f"player={ada.name}") == [running.id, public.id]
    assert listed(stranger, f"player={ada.id}") == listed(Caller(server), f"player={ada.id}") == [public.id]
    rows = bob.read(f"/v1/tournaments?player={ada.id}")["tournaments"]
    assert [(each["size"], each["entered"]) for each in rows] == [(2, True), (1, False)]
    assert key(stranger.get(f"/v1/tournaments?group={school.id}")) == "no_such_group"
    assert key(stranger.get("/v1/tournaments?player=nobody at all")) == "no_such_player"
    for path in "", "/pulse", "/pairings", "/boards":
        assert key(running.request("GET", path, stranger)) == "no_such_tournament"
    assert key(running.request("POST", "/entrants", stranger)) == "no_such_tournament"


def test_the_pulse_tells_staff_who_is_here_and_who_is_at_another_timed_game(server, school):
    players = here, asking, busy, untimed = [Account(server) for _ in range(4)]
    event = Event(school.teacher, "arena")
    ids = dict(zip(players, event.enter(*players), strict=True))
    Match(server, players=(busy, Account(server)), clock=BLITZ)
    Match(server, players=(untimed, Account(server)))
    version = event.view()["version"]
    with here.lobby() as socket:
        socket.receive("mine")
        assert event.ask("GET", "/pulse", asking) == {"version": version} | dict.fromkeys(
            ["left_ms", "present", "busy"]
        )
        pulse = event.ask("GET", "/pulse")
    assert (pulse["version"], pulse["busy"]) == (version, [ids[busy]])
    assert set(pulse["present"]) == {ids[here], ids[asking]}


def test_deleting_aborts_the_live_boards_and_keeps_what_was_played(school):
    event = Event(school.teacher, group=school.id, rated=True, clock=BLITZ)
    event.join(*school.pupils)
    played, going = event.pair()["pairings"]
    assert [each["id"] for each in event.ask("GET", "/boards")["tables"]] == [played["table"], going["table"]]
    event.play(played, school.pupils)
    assert [each["id"] for each in event.ask("GET", "/boards")["tables"]] == [going["table"]]
    assert event.ask("GET", f"/pairings?entrant={going['seats'][1]}")["pairings"] == [going]
    assert not event.ask("GET", "/pulse")["busy"]
    ratings = school.teacher.read(f"/v1/tables/{played['table']}/ratings")

    event.ask("DELETE")
    assert key(event.request("GET")) == "no_such_tournament"
    outcomes = [school.teacher.read(f"/v1/tables/{each['table']}")["outcome"] for each in (played, going)]
    assert [each["winner"] for each in outcomes] == [1, None]
    assert school.teacher.read(f"/v1/tables/{played['table']}/ratings") == ratings


def test_a_groups_tournament_is_run_by_its_teachers_alone(server, school):
    event, colleague = Event(school.teacher, group=school.id), SchoolClass(server, pupils=0).teacher
    token, [entrant] = Caller(server, school.teacher.api_token()), event.fill(1)
    asks = [
        ("PATCH", "", {"name": "Mine"}),
        ("POST", "/entrants", {"name": "Una"}),
        ("POST", "/roll-call", {"away": [entrant]}),
        ("PATCH", f"/entrants/{entrant}", {"attendance": "paused"}),
        ("DELETE", f"/entrants/{entrant}", {}),
        ("DELETE", "", {}),
    ]
    for method, path, body in asks:
        callers = colleague, school.pupils[0], token
        assert [event.request(method, path, each, **body).status_code for each in callers] == [404, 403, 403]
        event.ask(method, path, **body)
    assert (
        key(colleague.post("/v1/tournaments", name="Cup", format="swiss", game="chess", group=school.id))
        == "no_such_group"
    )
