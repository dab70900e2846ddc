from playwright.sync_api import expect

from tests.support.client import Guest
from tests.support.school import SchoolClass
from tests.support.tournament import Event


def test_a_ladders_defender_is_told_on_any_page(bob, server):
    me, cy = Guest(server), Guest(server, "Cy")
    ladder = Event(SchoolClass(server, pupils=0).teacher, "ladder")
    mine, _ = ladder.join(me, cy)
    ladder.pair()
    bob.come_as(me, "/archive")
    ladder.ask("POST", "/challenges", cy, entrant=mine)
    bob.sees("[Cy] challenges you for your rung.")
    link = bob.page.get_by_role("link", name="Go to the ladder")
    expect(link).to_have_attribute("href", f"/tournaments/{ladder.id}")
    bob.button("Dismiss").tap()
    expect(link).to_have_count(0)
