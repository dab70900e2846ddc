from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.visitor import isolated
from tests.support.client import Match
from tests.support.school import SchoolClass


def test_a_small_phone_can_start_without_scrolling_and_watch_a_board(visit, own_server):
    server, bob = own_server, visit("Bob", phone=True, url=own_server.url)
    school = SchoolClass(server)
    cup = school.teacher.post("/v1/tournaments", name="Cup", format="knockout", game="chess")
    cup.raise_for_status()
    Match(server, players=school.pupils)
    watched = Match(server, names=("Cy", "Di"))
    bob.page.set_viewport_size({"width": 320, "height": 568})
    expect(bob.button("Other…")).to_be_in_viewport(ratio=1)
    bob.come_as(school.pupils[0])
    bob.sees("A game awaits your move")
    for name in "Play the computer at chess", "3 + 0", "5 + 0", "10 + 0", "Other…":
        expect(bob.button(name)).to_be_in_viewport(ratio=1)
    assert not bob.scrolls_sideways()

    board = bob.rows("Games to watch").filter(has=bob.page.locator(f'a[href$="{watched.id}"]')).locator(".game-board")
    board.scroll_into_view_if_needed()
    watched.play("e4")
    expect(board.locator('[aria-label*="e4"]').first).to_have_attribute("aria-label", "e4, white pawn")


def test_odds_are_suggested_and_both_players_are_told_who_gives_them(ada, bob, server):
    school = SchoolClass(server)
    strong, weak = school.pupils
    for pupil, rating in (strong, 1500), (weak, 1000):
        path = f"/v1/organiser/groups/{school.id}/members/{pupil.id}/ratings/chess-rapid"
        school.teacher.request("PUT", path, json={"rating": rating}).raise_for_status()
    ada.come_as(strong)
    bob.come_as(weak, f"/players/{strong.name}")
    bob.press("Challenge")
    bob.page.get_by_label("No rook Suggested").check()
    expect(bob.page.get_by_label("Rated")).to_have_count(0)
    audit(bob)
    bob.press("Send the challenge")
    odds = isolated(f"[{strong.name}] plays without a rook")
    expect(ada.part("Challenges")).to_contain_text(odds)
    ada.press("Accept")
    bob.page.wait_for_url("**/t/*")
    bob.sees(odds)
    table = bob.snapshot(server.url)
    assert table["seats"][["white-rook", "black-rook"].index(table["options"]["odds"])]["id"] == strong.id
