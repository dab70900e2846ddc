"""Entering and leaving tournaments, and what becomes of an entrant as their account or group changes."""

import io
import json
import zipfile

import pytest

from tests.support.client import Account, Caller, Guest, Organiser
from tests.support.school import SchoolClass
from tests.support.server import Server
from tests.support.tournament import Event


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("entrants"), rate_limits="off") as server:
        yield server


@pytest.fixture(scope="module")
def organiser(club):
    return Organiser(club)


@pytest.fixture(scope="module")
def school(club):
    return SchoolClass(club, pupils=3)


def key(reply):
    return reply.json().get("key")


def column(event, name, by=None):
    return [each[name] for each in event.view(by)["entrants"]]


def traces(server, *words):
    stored = b"".join(file.read_bytes() for file in server.data.iterdir() if file.is_file())
    return [word for word in words if word.encode() in stored]


def test_entering_twice_or_again_after_leaving_is_one_entry(club, school):
    event, guest = Event(school.teacher), Guest(club)
    [entrant] = event.join(guest)
    version = event.view()["version"]
    assert event.join(guest) == event.enter(guest) == [entrant]
    assert event.view()["version"] == version
    event.change_entrant(entrant, guest, attendance="withdrawn")
    assert event.join(guest) == [entrant]
    assert column(event, "attendance") == ["in"]
    event.ask("DELETE", f"/entrants/{entrant}", guest)
    assert event.view()["entrants"] == []


def test_who_may_enter_whom(club, organiser, school):
    pupil, stranger = school.pupils[0], Account(club)
    of_group, closed = Event(school.teacher, group=school.id), Event(school.teacher, open_entry=False, rated=True)
    assert key(of_group.request("POST", "/entrants", player=stranger.id)) == "not_your_pupil"
    assert key(of_group.request("POST", "/entrants", pupil, player=school.pupils[1].id)) == "staff_only"
    assert key(of_group.request("POST", "/entrants", player=pupil.id, name="Ada")) == "player_or_name"
    assert key(of_group.request("POST", "/entrants", player="nobody at all")) == "no_such_player"
    of_group.enter(school.teacher)
    of_group.ask("POST", "/entrants", player=pupil.name.upper())
    of_group.ask("POST", "/entrants", organiser, player=stranger.id)
    assert column(of_group, "player", stranger) == [school.teacher.id, pupil.id, stranger.id]

    assert key(closed.request("POST", "/entrants", player=Guest(club).id)) == "rated_needs_account"
    assert key(closed.request("POST", "/entrants", stranger)) == "entry_closed"
    [entrant] = closed.enter(stranger)
    for attendance in "paused", "in", "withdrawn":
        assert closed.change_entrant(entrant, stranger, attendance=attendance)["attendance"] == attendance
    assert key(closed.request("PATCH", f"/entrants/{entrant}", stranger, attendance="in")) == "entry_closed"
    assert key(closed.request("PATCH", f"/entrants/{entrant}", stranger, rating=2800)) == "not_your_tournament"
    assert key(closed.request("PATCH", f"/entrants/{entrant}", name="Bob")) == "entrant_has_own_name"


def test_a_lesson_with_no_lobby_leaves_only_the_groups_own_events(club):
    school = SchoolClass(club, pupils=1)
    lesson = {"off": ["lobby"], "minutes": 30}
    school.teacher.request("PUT", f"/v1/organiser/groups/{school.id}/lesson", json=lesson).raise_for_status()
    assert key(Event(school.teacher).request("POST", "/entrants", school.pupils[0])) == "off_for_lesson"
    assert Event(school.teacher, group=school.id).join(*school.pupils)


def test_numbers_go_by_rating_and_then_by_entry(school):
    event = Event(school.teacher)
    field = {"Una": None, "Bo": 900, "Cy": 1200, "Di": 900, "Ed": None}
    ids = {name: event.ask("POST", "/entrants", name=name, rating=rating)["id"] for name, rating in field.items()}
    assert event.ask("POST", "/entrants", name=" Bo ", rating=900)["id"] == ids["Bo"]
    assert column(event, "name") == ["Cy", "Bo", "Di", "Una", "Ed"]
    event.change_entrant(ids["Ed"], rating=1000)
    event.change_entrant(ids["Cy"], rating=800)
    event.ask("DELETE", f"/entrants/{ids['Bo']}")
    assert column(event, "name") == ["Ed", "Di", "Cy", "Una"]
    event.pair()
    event.ask("POST", "/entrants", name="Late", rating=950)
    event.ask("DELETE", f"/entrants/{ids['Di']}")
    assert column(event, "name") == ["Ed", "Late", "Di", "Cy", "Una"]
    assert column(event, "number") == [1, 2, 3, 4, 5]
    assert column(event, "attendance") == ["in", "in", "withdrawn", "in", "in"]


def test_a_latecomer_starts_at_a_ladders_foot_and_cannot_join_a_knockout(school):
    ladder, knockout = Event(school.teacher, "ladder"), Event(school.teacher, "knockout")
    for event in ladder, knockout:
        event.fill(2)
        event.pair()
    assert ladder.ask("POST", "/entrants", name="Late", rating=2900)["number"] == 3
    assert key(knockout.request("POST", "/entrants", name="Late")) == "no_late_entries"


def test_a_roll_call_is_stored_whole_or_not_at_all(club, school):
    event, (ada, bob, cy) = Event(school.teacher, group=school.id), school.pupils
    una, _ = event.enter("Una", bob)
    event.change_entrant(una, attendance="paused")
    before = event.view()
    assert key(event.request("POST", "/roll-call", here=[ada.id, Account(club).id])) == "not_your_pupil"
    assert key(event.request("POST", "/roll-call", here=[ada.id], away=[ada.id])) == "here_and_away"
    assert event.view() == before

    views = [event.ask("POST", "/roll-call", here=[ada.id, una, ada.id], away=[bob.id, cy.id]) for _ in range(2)]
    assert views[0] == views[1]
    called = [(each["number"], each["name"], each["attendance"]) for each in views[0]["entrants"]]
    assert called == [(1, bob.name, "paused"), (2, ada.name, "in"), (3, "Una", "in")]


def test_a_player_may_ask_only_to_miss_a_coming_round_for_nothing(school):
    event, ada = Event(school.teacher, rounds=3), school.pupils[0]
    hers, *_ = event.enter(ada, "Bo", "Cy")
    path = f"/entrants/{hers}"
    assert event.change_entrant(hers, ada, absences={1: "zero", 3: "zero"})["absences"] == {"1": "zero", "3": "zero"}
    assert key(event.request("PATCH", path, ada, absences={2: "half"})) == "absence_for_staff"
    assert key(event.request("PATCH", path, absences={4: "half"})) == "absence_round"
    [pairing] = event.pair()["pairings"]
    assert (
        key(event.request("PATCH", f"/entrants/{pairing['seats'][0]}", absences={1: "zero"})) == "absence_when_paired"
    )
    assert key(event.request("PATCH", path, ada, absences={1: None})) == "absence_for_staff"
    event.change_entrant(hers, absences={1: "half"})
    assert event.change_entrant(hers, ada, absences={3: None})["absences"] == {"1": "half"}
    assert event.points()[hers] == 0.5


def test_a_groups_name_is_shown_only_to_those_who_may_see_the_group(club, organiser, school):
    event, other = Event(organiser), SchoolClass(club, pupils=1, name="8A")
    _, theirs = event.join(school.pupils[0], other.pupils[0])
    assert column(event, "team") == ["7C", "8A"]
    assert column(event, "team", school.pupils[1]) == ["7C", None]
    assert event.view(Caller(club))["teams"] == []
    for file in "csv", "trf":
        assert "8A" not in school.pupils[1].get(f"{event.path}/{file}").raise_for_status().text
    event.change_entrant(theirs, team="Rooks")
    assert column(event, "team", Caller(club)) == [None, "Rooks"]


def test_a_removed_groups_events_stay_with_their_entrants_and_staff(club, organiser):
    school = SchoolClass(club)
    event, (entrant, classmate) = Event(school.teacher, group=school.id), school.pupils
    event.join(entrant)
    organiser.request("DELETE", f"/v1/organiser/groups/{school.id}").raise_for_status()
    for viewer in organiser, school.teacher, entrant, classmate, Caller(club):
        is_listed = bool(viewer.read(f"/v1/tournaments?player={entrant.id}")["tournaments"])
        assert is_listed == viewer.get(event.path).is_success == (viewer in (organiser, school.teacher, entrant))


def test_entrants_follow_a_rename_a_sign_up_a_ban_and_the_end_of_guests(club, organiser):
    event, renamed, banned, joiner, guest = Event(organiser), Account(club), Account(club), Guest(club), Guest(club)
    _, gone, _, _ = event.join(renamed, banned, joiner, guest)
    event.view()
    organiser.request("PATCH", f"/v1/organiser/accounts/{renamed.id}", json={"name": "Noor"}).raise_for_status()
    assert column(event, "name")[0] == "Noor"
    joiner.post("/v1/accounts", name="Joiner", password="correct horse").raise_for_status()
    assert column(event, "name")[2] == "Joiner"
    organiser.set_status(banned, "banned").raise_for_status()
    assert column(event, "attendance") == ["in", "withdrawn", "in", "in"]
    assert key(event.request("POST", "/roll-call", here=[gone])) == "player_left"
    organiser.allow(guests=False)
    organiser.allow(guests=True)
    assert column(event, "attendance") == ["in", "withdrawn", "in", "withdrawn"]


def test_erasing_leaves_the_scores_and_no_trace_of_a_name(club, organiser):
    event, member = Event(organiser, name="Quillfeather Cup", rounds=3), Account(club, "Marisol Vantongeren")
    hers, his, _, _ = event.enter(member, "Tobiah Wrenfield", "Ysolde Pennywhistle", "Di")
    event.change_entrant(his, team="Hollowmere")
    event.pair()
    event.settle()
    points = event.points()
    exported = json.loads(zipfile.ZipFile(io.BytesIO(member.get("/v1/me/export").content)).read("tournaments.json"))
    assert [(each["name"], len(each["pairings"])) for each in exported["entered"]] == [("Quillfeather Cup", 1)]
    words = "Vantongeren", "Wrenfield", "Hollowmere", "Pennywhistle", "Quillfeather"
    assert traces(club, *words) == list(words)

    assert key(event.request("DELETE", f"/entrants/{hers}?erase=true")) == "entrant_is_member"
    for _ in range(2):
        event.ask("DELETE", f"/entrants/{his}?erase=true")
    assert traces(club, "Wrenfield", "Hollowmere") == []
    organiser.request("DELETE", f"/v1/organiser/accounts/{member.id}").raise_for_status()
    assert column(event, "name")[:2] == ["Erased player"] * 2
    assert column(event, "attendance") == ["withdrawn", "withdrawn", "in", "in"]
    assert event.points() == points
    event.ask("DELETE")
    assert traces(club, *words) == []


def test_a_renamed_group_stays_one_team(club, organiser):
    group, event = SchoolClass(club), Event(organiser)
    event.enter(group.pupils[0])
    assert column(event, "team") == ["7C"]
    organiser.request("PATCH", f"/v1/organiser/groups/{group.id}", json={"name": "8C"}).raise_for_status()
    assert column(event, "team") == ["8C"]
    event.enter(group.pupils[1])
    assert [(each["team"], len(each["entrants"])) for each in event.view()["teams"]] == [("8C", 2)]
