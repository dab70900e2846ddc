import re

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.support.school import SchoolClass
from tests.support.tournament import Event
from tests.support.waiting import eventually

NAMES = ["zoe", "Émile", "Ada", "Sam 10", "Sam 2"]


def turn_to(visitor, title):
    """Lets the wall's slides turn until that one shows."""

    def shows():
        visitor.page.clock.fast_forward(10_000)
        return visitor.page.get_by_role("heading", name=title, exact=True).is_visible()

    eventually(shows)


def test_the_wall_follows_an_event_from_its_entries_to_the_podium_untouched(ada, server):
    school = SchoolClass(server, pupils=2)
    event = Event(school.teacher, rounds=1, group=school.id)
    ada.fake_the_clock()
    ada.come_as(school.teacher, f"/wall/{event.id}")
    names = ada.page.locator(".wall-list .name")
    event.enter(*school.pupils)
    event.pair(draft=True)
    event.enter(*NAMES)
    ada.sees("7 players")
    expect(names.filter(has_text=re.compile("|".join(NAMES)))).to_have_text(["Ada", "Émile", "Sam 2", "Sam 10", "zoe"])
    expect(ada.page.get_by_role("banner")).to_be_hidden()

    first, second, *others = (each["id"] for each in event.view()["entrants"])
    event.pair(pairs=[[first, second], others[:2], others[2:4], [others[4], None]])
    expect(ada.page.get_by_role("listitem").filter(has_text=re.compile("^Émile"))).to_contain_text(
        "Board 2Blackplays zoe"
    )
    audit(ada)
    turn_to(ada, "Live boards")
    expect(ada.page.locator("[data-piece]")).to_have_count(32)

    event.settle()
    expect(ada.page.get_by_role("list", name="Podium")).to_contain_text("1st1 point")
    audit(ada)


def test_the_wall_turns_through_every_name_of_a_large_field_and_cuts_none_off(ada, server):
    event = Event(SchoolClass(server, pupils=0).teacher, over_the_board=True)
    event.fill(70)
    event.pair()
    ada.fake_the_clock()
    ada.page.set_viewport_size({"width": 1024, "height": 768})
    ada.come_as(event.staff, f"/wall/{event.id}")
    names, seen = ada.page.locator(".wall-list .name"), set()

    def all_seen():
        expect(names.last).to_be_in_viewport(ratio=1)
        seen.update(names.all_inner_texts())
        ada.page.clock.fast_forward(10_000)
        return len(seen) == 70

    eventually(all_seen)


def test_the_sheets_tell_byes_absences_forfeits_and_missed_rounds_apart(bob, server):
    event = Event(SchoolClass(server, pupils=0).teacher, rounds=3, over_the_board=True)
    one, two, three, four = event.enter("One", "Two", "Three", "Four")
    event.change_entrant(four, absences={"1": "half"})
    event.pair(pairs=[[one, two], [three, None]])
    event.settle("+-")
    event.enter("Late")
    bob.come_as(event.staff, f"/print/{event.id}?sheet=crosstable")
    cells = {"One": "▴+", "Two": "▾\N{MINUS SIGN}", "Three": "bye 1", "Four": "away ½", "Late": "missed"}
    for name, first_round in cells.items():
        row = bob.page.get_by_role("row").filter(has=bob.page.get_by_role("rowheader", name=name))
        expect(row.get_by_role("cell").last).to_contain_text(first_round)
    audit(bob)
    for sheet, words in {"Standings": "Buchholz", "Result slips": "White won", "Pairings": "Find your board"}.items():
        bob.page.get_by_role("link", name=sheet, exact=True).click()
        bob.sees(words)
        assert not bob.scrolls_sideways()
    bob.page.emulate_media(media="print")
    expect(bob.button("Print")).to_be_hidden()
    bob.page.emulate_media(media="screen")
