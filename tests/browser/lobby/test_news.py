import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.visitor import Visitor, isolated
from tests.support.client import Account, Caller, Guest, Match
from tests.support.proxy import Proxy
from tests.support.waiting import eventually

BLITZ = {"initial_s": 300, "increment_s": 3}


def test_news_waits_for_whoever_is_away_until_they_have_heard_it(bob, server):
    me, cy = Guest(server), Guest(server, "Cy")
    cy.post(f"/v1/challenges/{me.challenge(opponent=cy.id)['id']}/decline")
    cy.post(f"/v1/challenges/{cy.challenge(opponent=me.id)['id']}/cancel")
    cy.post(f"/v1/tables/{me.open()['id']}/join")

    bob.come_as(me, "/archive")
    for news in ("[Cy] declined.", "The challenge from [Cy] was cancelled.", "Your game with [Cy] has begun."):
        bob.sees(news)
    audit(bob)
    bob.page.get_by_role("link", name="Go to the game").tap()
    bob.page.get_by_role("complementary", name="News").get_by_role("button").tap()
    for left in (2, 1):
        expect(bob.button("Dismiss")).to_have_count(left)
        bob.button("Dismiss").first.tap()
    expect(bob.page.get_by_role("complementary", name="News")).to_have_count(0)
    with me.lobby() as lobby:
        while lobby.receive("mine")["news"] != {"challenges": [], "tables": []}:
            pass


@pytest.mark.parametrize(("width", "height"), [(320, 568), (667, 375), (940, 600)])
def test_news_in_a_game_moves_nothing_and_takes_nobody_away(bob, server, width, height):
    me, cy = Account(server), Guest(server, "Cy")
    match = Match(server, players=[me, Guest(server)])
    sent = me.challenge(opponent=cy.id, clock=BLITZ)
    line = bob.page.get_by_role("complementary", name="News")
    bob.page.set_viewport_size({"width": width, "height": height})
    bob.come_as(me, f"/t/{match.id}")
    expect(line).to_contain_text("Waiting for")
    cy.post(f"/v1/challenges/{sent['id']}/accept").raise_for_status()
    expect(line).to_have_text(isolated("Your game with [Cy] has begun."))
    me.post(f"/v1/news/{sent['id']}/heard")
    expect(line).to_have_count(0)
    page = bob.page.locator(".table-page").bounding_box()

    cy.challenge(opponent=me.id)
    expect(line).to_have_text(isolated("[Cy] challenges you."))
    assert bob.page.locator(".table-page").bounding_box() == page
    assert line.bounding_box()["y"] + line.bounding_box()["height"] <= page["y"]
    assert not bob.scrolls_sideways()
    expect(bob.page).to_have_url(re.compile(match.id))
    line.get_by_role("button").tap()
    bob.press("Decline")
    expect(line).to_have_count(0)


def test_a_game_that_can_wait_leaves_its_sender_in_a_form(ada, server):
    me, cy = Guest(server), Account(server)
    ada.come_as(me)
    ada.page.get_by_label("Find a member").fill(cy.name)
    ada.press(isolated(f"Challenge [{cy.name}]"))
    ada.page.get_by_role("dialog").get_by_label("Days", exact=True).check()
    ada.press("Send the challenge")
    ada.sees("Waiting for")
    ada.page.get_by_role("button", name="Gomoku").click()
    cy.post(f"/v1/challenges/{cy.read('/v1/challenges')['challenges'][0]['id']}/accept")
    ada.sees("has begun")
    ada.press("Close")
    expect(ada.page.get_by_role("link", name="Go to the game")).to_be_visible()


def test_whoever_loses_a_race_to_join_is_told(browser, server):
    table = (host := Guest(server, "Raced")).open()

    def get_there_first(route):
        Guest(server).post(f"/v1/tables/{table['id']}/join")
        route.continue_()

    with browser.new_context() as context:  # of its own, since it logs the refusal
        late = Visitor(context.new_page(), "Late", touch=False)
        late.page.route("**/join", get_there_first)
        late.come_as(Guest(server))
        expect(late.rows("Open games").filter(has_text=host.name)).to_contain_text("The host is away")
        late.press(isolated(f"Join [{host.name}]"))
        expect(late.alert).to_have_text(re.compile("every seat is taken", re.IGNORECASE))


def test_a_search_outlasts_a_spell_offline(visit, own_server):
    me, cy = Guest(own_server), Guest(own_server, "Cy")
    with Proxy(own_server.port) as wifi:
        bob = visit("Bob", phone=True, url=wifi.url)
        bob.come_as(Caller(wifi, me.token))
        eventually(lambda: cy.read("/v1/lobby")["here"])
        me.challenge(clock=BLITZ)
        eventually(lambda: cy.read("/v1/lobby")["seeks"])
        wifi.black_hole()
        wifi.cut()
        eventually(lambda: not cy.read("/v1/lobby")["seeks"])
        wifi.restore()
        (seek,) = eventually(lambda: cy.read("/v1/lobby")["seeks"], 60)
        cy.post(f"/v1/challenges/{seek['id']}/accept").raise_for_status()
        bob.page.wait_for_url(f"**/t/{seek['id']}")
        bob.page.goto("about:blank")


def test_every_game_that_awaits_a_move_is_counted_and_ones_own_hide_nobody(visit, own_server):
    me, cy = Guest(own_server), Guest(own_server, "Cy")
    Match(own_server)
    for _ in range(21):
        Match(own_server, players=[me, cy])
    ada = visit("Ada", url=own_server.url)
    ada.come_as(me)
    ada.sees("21 games await your move")
    expect(ada.part("Games to watch").get_by_role("button", name="Next page")).to_be_visible()
    expect(ada.part("Games to watch")).not_to_contain_text("Nobody else is playing")
    ada.page.goto("about:blank")
