import re

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.support.client import Match
from tests.support.school import SchoolClass


def test_a_teacher_leads_two_pupils_through_a_study(ada, bob, visit, server):
    school, eve = SchoolClass(server), visit("Eve")
    bobs, eves = school.pupils
    study = school.teacher.request("POST", "/v1/studies/imports", content=b"1. e4 e5 *").json()["study"]
    game = Match(server, players=[eves, school.teacher])
    bob.page.set_viewport_size({"width": 320, "height": 568})
    bob.come_as(bobs, "/leaderboards")
    eve.come_as(eves, f"/t/{game.id}")
    ada.come_as(school.teacher, f"/studies/{study['heading']['id']}")
    ada.press("Lead the group")
    expect(bob.page).to_have_url(re.compile("/follow/"))
    ada.press("Next move")
    ada.square("d5").click(button="right")
    bob.sees("Green circle on d5.")

    # A pupil who is in a game is only offered it, and catches up.
    eve.page.get_by_role("button", name="is showing a board").click()
    eve.page.get_by_role("link", name="Follow").click()
    eve.sees("Last move: e4.")

    ada.press("Ask everyone")
    bob.move_piece("c7c5")
    eve.move_piece("e7e6")
    expect(ada.page.get_by_role("list", name="Answers").get_by_role("button")).to_have_count(2)
    bob.sees("2 answers")
    tally = bob.page.get_by_role("list", name="Answers").get_by_role("listitem")
    expect(tally).to_have_count(0)
    ada.page.get_by_text("Pupils", exact=True).click()
    ada.press("Show the answers")
    expect(tally).to_have_text(["c51", "e61"])
    audit(bob)
    assert not bob.scrolls_sideways()

    ada.press(f"Hand the move to {bobs.name}")
    bob.sees("Your move!")
    eve.sees(f"[{bobs.name}] has the move.")
    bob.move_piece("d7d5")
    eve.sees("Last move: d5.")
    ada.press("Previous move")
    eve.sees("Last move: e4.")
    expect(ada.button("1… d5")).to_be_visible()
    ada.press("Stop leading")
    bob.sees("Nobody is leading now.")
