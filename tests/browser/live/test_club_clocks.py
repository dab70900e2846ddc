import re

from playwright.sync_api import expect

from tests.browser.visitor import type_moves


def test_a_clock_with_a_delay_a_stage_and_odds_is_chosen_and_shown_on_a_small_phone(visit, ada):
    bob = visit("Bob", phone=True)
    page = bob.page
    page.set_viewport_size({"width": 320, "height": 568})
    bob.pick_game("Chess")
    for choice in ("Black", "Custom"):
        page.get_by_label(choice, exact=True).check()
    expect(page.get_by_label("Delay", exact=True)).to_be_hidden()
    page.get_by_text("More clock settings").click()
    page.get_by_label("Delay", exact=True).check()
    bob.press("Add extra time")
    for label, value in {
        "Minutes each": 90,
        "Seconds a move": 120,
        "After move": 2,
        "minutes, if different": 5,
    }.items():
        page.get_by_label(label).fill(str(value))
    bob.press("Play a friend")
    ada.join(bob.invitation())
    bob.sees("5 min against 90 min, 30 min more after move 2, 120 s delay")
    expect(bob.seat("Black")).to_contain_text("+30 min at move 2")
    type_moves([ada, bob], "e4 e5")

    expect(bob.seat("White")).to_contain_text(re.compile(r"Delay (?!120)\d"))
    expect(bob.clock("White")).to_have_text("5:00")
    ada.type_move("Nf3")
    expect(bob.clock("White")).to_have_text("35:00")
    expect(bob.clock("Black")).to_have_text("1:30:00")
    expect(bob.seat("White")).not_to_contain_text("at move")
    assert not bob.scrolls_sideways()
