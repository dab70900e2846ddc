import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.visitor import isolated
from tests.support.school import SchoolClass
from tests.support.tournament import Event

AT_A_TABLE = re.compile("/t/")


@pytest.fixture(scope="module")
def school(server):
    return SchoolClass(server, pupils=4)


@pytest.fixture
def phone(bob):
    bob.page.set_viewport_size({"width": 320, "height": 568})
    return bob


def page_of(event):
    return f"/tournaments/{event.id}"


def in_dialog(visitor, name):
    visitor.page.get_by_role("dialog").last.get_by_role("button", name=isolated(name), exact=True).click()


def test_a_teacher_goes_from_the_group_to_round_one_and_on_to_round_two(ada, phone, school):
    online, second, third, away = school.pupils
    phone.come_as(online, "/tournaments")
    ada.come_as(school.teacher, f"/groups/{school.id}")
    ada.page.get_by_role("link", name="New tournament").click()
    ada.page.get_by_label("Rounds", exact=True).fill("4")
    audit(ada)
    ada.press("Create")
    expect(ada.page.get_by_role("checkbox", name=online.name)).to_be_checked()
    for pupil in second, third:
        ada.page.get_by_role("checkbox", name=pupil.name).check()
    ada.page.get_by_text("Add a visitor").click()
    ada.page.get_by_label("Visitor\u2019s name").fill("Zoë <b>")
    ada.press("Add")
    ada.sees("4 players are ticked")
    ada.press("Pair round 1")
    ada.press("Make it a round robin")
    ada.sees("Round robin")

    seats = ada.rows("Draft of round 1").get_by_role("button")
    expect(seats).to_have_count(4)
    before = seats.all_inner_texts()
    assert away.name not in before
    # The one who is online is to meet a member, and not the visitor.
    one, other = next((a, b) for a, b in [(0, 1), (1, 0), (2, 3), (3, 2)] if before[a] == online.name)
    opponent = next(each.name for each in (second, third) if each.name != before[other])
    ada.press(before[other])
    ada.press(opponent)
    expect(seats.nth(other)).to_have_text(opponent)
    audit(ada)
    ada.press("Start round 1")
    expect(phone.page).to_have_url(AT_A_TABLE)

    screen, wood = one // 2 + 1, 2 - one // 2
    ada.press(f"1\N{EN DASH}0 on board {wood}")
    ada.sees("1 result is still to come")
    audit(ada)
    phone.page.goto(ada.page.url)
    phone.sees(f"against [{opponent}]")
    ada.press(f"More for board {screen}")
    in_dialog(ada, "Abort it, to restart later")
    phone.sees("Your game is on hold")
    ada.press(f"More for board {screen}")
    in_dialog(ada, "Move it to a wooden board")
    phone.sees(f"Go to wooden board {screen}")
    audit(phone)
    assert not phone.scrolls_sideways()
    ada.press(f"½\N{EN DASH}½ on board {screen}")
    phone.sees("You drew.")
    ada.press("Pair round 2")
    ada.sees("The order of a round robin is fixed")


def test_on_a_phone_a_teacher_corrects_a_result_and_finds_the_ways_out_of_a_dead_end(phone, school):
    event = Event(school.teacher, rounds=4, over_the_board=True)
    event.fill(4)
    for _ in range(3):
        event.pair()
        event.settle()
    phone.come_as(school.teacher, page_of(event))
    phone.press("Earlier round")
    phone.page.get_by_role("heading", name="Round 2").wait_for()
    phone.press("0\N{EN DASH}1 on board 1")
    phone.sees("Later rounds stay as they were paired")
    audit(phone)
    in_dialog(phone, "Both forfeit")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    assert [each["result"] for each in event.pairings(2)] == ["--", "1-0"]
    event.set_result(event.pairings(2)[0], "0-1")

    assert event.request("POST", "/rounds").status_code == 409
    phone.sees("Round 4 cannot be paired")
    phone.press("Pair by hand")
    for number in 4, 1, 3, 2:
        in_dialog(phone, f"[Player {number}]")
    phone.press("Make the draft")
    expect(phone.rows("Draft of round 4").get_by_role("button")).to_have_text([f"Player {n}" for n in (4, 1, 3, 2)])
    phone.press("Start round 4")
    phone.sees("2 results are still to come")
    assert not phone.scrolls_sideways()
    phone.press("More")
    phone.press("Take back round 4")
    in_dialog(phone, "Take back round 4")
    phone.sees("Every result is in")

    first, second, *rest = event.view()["tiebreaks"]
    phone.press("Settings")
    phone.page.get_by_role("button", name=re.compile("^Move .* up")).nth(1).tap()
    phone.page.get_by_label("Rounds", exact=True).fill("3")
    audit(phone)
    phone.press("Save")
    phone.sees("Finished")
    assert event.view()["tiebreaks"] == [second, first, *rest]


def test_a_player_joins_a_ladder_and_challenges_and_the_defender_accepts(ada, phone, server):
    school = SchoolClass(server, pupils=2)
    top, newcomer = school.pupils
    event = Event(school.teacher, "ladder", group=school.id)
    event.enter(top)
    event.pair()
    ada.come_as(top, page_of(event))
    phone.come_as(newcomer, page_of(event))
    phone.press("Join")
    phone.press("Pause")
    phone.press("I\u2019m back")
    phone.sees("You are on rung 2")
    assert not phone.scrolls_sideways()
    phone.press("Challenge")
    ada.sees(f"[{newcomer.name}] challenges you")
    ada.part("Your part").get_by_role("button", name="Accept").click()
    expect(ada.page).to_have_url(AT_A_TABLE)
    expect(phone.page).to_have_url(ada.page.url)
