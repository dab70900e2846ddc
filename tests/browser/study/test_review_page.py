from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.support.client import Match

REVIEW_MS = 90_000  # it runs at the lowest priority


def review(visitor, match, seat):
    visitor.come_as(match.players[seat], f"/t/{match.id}")
    visitor.page.get_by_role("link", name="Review").click()
    expect(visitor.part("Turning points")).to_be_visible(timeout=REVIEW_MS)


def test_a_player_reads_their_blunder_on_a_phone_and_tries_again(bob, server):
    match = Match(server)
    match.play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#")
    review(bob, match, 1)
    fault = bob.page.locator(".fault")
    expect(fault).to_contain_text("This allows mate in 1.")
    expect(bob.part("Turning points").get_by_role("button").first).to_contain_text("3… Nf6?? · You")
    audit(bob)
    bob.press("Try again")
    bob.move_piece("g8f6")
    bob.sees("Not that one")
    best = match.players[1].read(f"{match.path}/review")["moves"][5]["best"]
    bob.move_piece("d8e7" if best == "g7g6" else "g7g6")
    bob.sees("Yes! That is just as good.")
    bob.press("Better move")
    bob.page.get_by_role("navigation", name="Best:").get_by_role("button").first.click()
    expect(bob.piece(best[2:])).to_be_visible()
    bob.page.get_by_role("img", name="The chance of winning for White").tap(position={"x": 1, "y": 40})
    expect(bob.page.locator(".here strong")).to_have_text("Start")
    expect(bob.page.get_by_role("link", name="Analyse")).to_have_attribute("href", f"/analysis?table={match.id}&ply=0")
    assert not bob.scrolls_sideways()
