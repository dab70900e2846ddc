import re

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.support.client import Account
from tests.support.school import SchoolClass

AT_A_TABLE = re.compile("/t/")


def test_a_teacher_pairs_the_class_and_watches_its_boards(ada, bob, server):
    school = SchoolClass(server, pupils=3)
    bob.come_as(school.pupils[0], "/leaderboards")
    ada.come_as(school.teacher, f"/groups/{school.id}")
    ada.sees("Here: 1 of 3")
    ada.press("Pair everyone")
    ada.press("Start playing")
    expect(bob.page).to_have_url(AT_A_TABLE)
    bob.sees("Computer, level 2")

    for pupil in school.pupils[1:]:
        ada.page.get_by_label(pupil.name).check()
    ada.press("Pair the two ticked")
    ada.page.get_by_role("dialog").get_by_text("Connect Four").click()
    ada.press("Start playing")
    expect(ada.rows("Live boards")).to_have_count(2)
    audit(ada)
    bob.come_as(school.pupils[1], "/")
    expect(bob.page).to_have_url(AT_A_TABLE)
    school.pupils[1].act(bob.page.url.rpartition("/")[2], "abort").raise_for_status()
    expect(ada.rows("Live boards")).to_have_count(1)


def test_a_pupils_page_follows_lesson_mode_and_narrows_to_the_group(ada, bob, server):
    school, outsider = SchoolClass(server, pupils=1), Account(server)
    bob.come_as(school.pupils[0])
    ada.come_as(school.teacher, f"/groups/{school.id}")
    ada.page.get_by_label("Turn off chat").uncheck()
    ada.press("Start lesson mode")
    bob.sees("the lobby, the computer and the engine are off.")
    expect(bob.part("Who is here")).to_have_count(0)
    ada.press("End lesson mode")
    with outsider.lobby():
        bob.sees(outsider.name)
        bob.page.get_by_label("Group").select_option(label="7C")
        expect(bob.rows("Who is here")).to_have_text([re.compile(school.teacher.name)])
