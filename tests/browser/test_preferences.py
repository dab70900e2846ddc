from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.visitor import type_moves
from tests.support.client import PASSWORD, Account
from tests.support.waiting import eventually


def test_a_guests_choices_pass_to_their_account_and_are_not_left_for_the_next_person(bob, server):
    page, home = bob.page, bob.page.url
    page.set_viewport_size({"width": 320, "height": 568})
    page.evaluate("localStorage.sound = false")  # as the first release kept it
    bob.press("Menu")
    page.get_by_role("link", name="Preferences").tap()
    expect(page.get_by_label("Play sounds")).not_to_be_checked()
    page.evaluate("delete localStorage.sound")
    fetched = "performance.getEntriesByType('resource').some(({ name }) => name.includes('/simple-'))"
    assert not page.evaluate(fetched)
    page.get_by_label("Simple").check()
    page.get_by_label("Green").check()
    page.get_by_label("Show coordinates").uncheck()
    page.get_by_label("Show dots").uncheck()
    eventually(lambda: page.evaluate(fetched))
    expect(page.locator(".coordinates, .marker.target")).to_have_count(0)
    assert not bob.scrolls_sideways()
    audit(bob)

    page.goto(f"{home}sign-up")
    bob.give("Particular Bob", PASSWORD)
    page.wait_for_url(home)
    chosen = {"pieces": "simple", "board": "green", "coordinates": False, "move_dots": False}
    assert page.request.get(f"{server.url}/v1/me").json()["preferences"] == chosen
    expect(page.locator("html")).to_have_attribute("data-board", "green")
    bob.press("Menu")
    bob.press("Sign out")
    expect(page.locator("html")).to_have_attribute("data-board", "brown")

    page.evaluate("localStorage['shared-device'] = true")
    page.goto(f"{home}preferences")
    with page.expect_navigation():
        page.get_by_label("Language").select_option("en")
    expect(page.get_by_label("Language")).to_have_value("en")
    assert page.evaluate("delete localStorage['shared-device'], localStorage.preferences") is None


def test_preferences_chosen_during_a_game_take_effect_in_it(ada, bob, server):
    ada.come_as(Account(server))
    position = {"fen": "8/P6k/8/8/8/8/8/K4N2 w - - 0 1"}
    table = ada.page.request.post(f"{server.url}/v1/tables", data={"game": "chess", "seat": 0, "options": position})
    ada.page.goto(f"{server.url}/t/{table.json()['id']}")
    bob.join(ada.invitation())
    type_moves([ada, bob], "Ng3 Kh6")
    expect(ada.seat("White")).to_contain_text("1500")

    ada.page.get_by_role("link", name="Preferences").click()
    for label in ("Write moves with", "Promote to a queen", "Confirm each move", "Hide ratings"):
        ada.page.get_by_label(label).check()
    ada.press("Close")
    expect(ada.seat("White")).not_to_contain_text("1500")
    expect(ada.button("knight g3")).to_have_text("♘g3")

    ada.move_piece("g3e4")
    expect(ada.piece("e4")).to_be_attached()
    expect(ada.button("Confirm")).to_be_focused()
    ada.page.keyboard.press("Escape")
    ada.move_piece("a7a8")
    ada.press("Confirm")
    expect(bob.moves).to_have_text(["Ng3", "Kh6", "a8=Q"])
    expect(ada.page.locator(".input-enabled")).to_have_count(0)  # no premoves

    ada.page.get_by_role("link", name="Preferences").click()
    ada.page.get_by_label("Quiet mode: ").check()
    ada.press("Close")
    expect(ada.moves).to_have_count(0)
    expect(ada.button("Resign")).to_be_visible()
    bob.press("Offer draw")
    expect(ada.button("Accept")).to_be_visible()
    audit(ada)
    ada.press("Leave quiet mode")
    expect(ada.moves).to_have_count(3)
