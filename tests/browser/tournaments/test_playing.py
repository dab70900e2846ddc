import re

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.support.client import Match
from tests.support.school import SchoolClass
from tests.support.tournament import Event

CLOCK = {"initial_s": 600, "increment_s": 0}


def event_of_two(server, format, **settings):
    school = SchoolClass(server, pupils=2)
    event = Event(school.teacher, format, group=school.id, clock=CLOCK, **settings)
    event.enter(*school.pupils)
    return event, school.pupils


def is_at(visitor, table_id):
    expect(visitor.page).to_have_url(re.compile(f"/t/{table_id}$"))


def test_a_game_opens_by_itself_once_a_timed_one_ends_and_leads_back_to_the_standings(bob, server):
    event, pupils = event_of_two(server, "round_robin", cycles=2)
    bob.come_as(pupils[0])
    expect(bob.rows("Tournaments").first).to_contain_text("You have entered")
    friendly = Match(server, players=pupils, clock=CLOCK)
    friendly.play("e4 e5")
    bob.come_as(pupils[0], f"/t/{friendly.id}")
    [pairing] = event.pair()["pairings"]
    expect(bob.page.get_by_role("complementary", name="News")).to_be_visible()
    is_at(bob, friendly.id)
    pupils[1].act(friendly.id, "resign").raise_for_status()
    is_at(bob, pairing["table"])
    bob.sees("Winter Open · Round 1 of 2 · Board 1")
    bob.sees("left for the first move, or the game is forfeited")
    expect(bob.button("Abort")).to_have_count(0)

    event.play(pairing, pupils)
    back = bob.page.get_by_role("link", name="Back to the standings")
    expect(back).to_have_attribute("href", f"/tournaments/{event.id}")
    expect(bob.page.get_by_text(re.compile("Rematch|New game"))).to_have_count(0)
    audit(bob)

    [pairing] = event.pair()["pairings"]
    is_at(bob, pairing["table"])
    event.ask("PUT", f"/pairings/{pairing['id']}/venue", on="hold")
    bob.sees("The tournament's staff stopped this game.")
    event.change(first_move_s=1)
    bob.page.goto("about:blank")  # or the game might open by itself, and interrupt the next page
    [pairing] = event.ask("PUT", f"/pairings/{pairing['id']}/venue", on="screen")["pairings"]
    bob.page.goto(f"{server.url}/t/{pairing['table']}")
    bob.sees("made no first move, and forfeited the game.")

    bob.page.goto(f"{server.url}/players/{pupils[0].name}")
    expect(bob.rows("Tournaments")).to_have_text([re.compile("Winter Open.*Round robin · 2 players")])


def test_a_game_that_outlasts_its_arena_says_that_it_is_not_scored(bob, server):
    event, pupils = event_of_two(server, "arena", minutes=30)
    bob.fake_the_clock()
    bob.come_as(pupils[0])
    with pupils[1].lobby():
        event.pair()
        bob.sees("The arena ends in 29:")
    [pairing] = event.pairings()
    event.finish()
    bob.page.clock.fast_forward(15_000)
    bob.sees("this game will not be scored")
    event.play(pairing, pupils)
    bob.sees("This game ended after the arena, so it was not scored.")


def test_a_player_in_a_large_field_sees_its_top_and_their_own_place_until_they_ask_for_more(bob, server):
    school = SchoolClass(server, pupils=1)
    event = Event(school.teacher, over_the_board=True)
    event.fill(39)
    event.enter(*school.pupils)
    bob.come_as(school.pupils[0], f"/tournaments/{event.id}")
    expect(bob.rows("Players")).to_have_count(33)
    event.pair()
    bob.sees("board 20")
    rows = bob.page.locator(".standings tbody tr")
    expect(rows).to_have_count(33)
    expect(rows.last).to_contain_text(school.pupils[0].name)
    bob.press("Show all 40")
    expect(rows).to_have_count(40)
    bob.page.reload()
    bob.press("Boards")
    expect(bob.rows("Boards")).to_have_count(20)
