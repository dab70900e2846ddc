from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.support.client import Guest, Match, Organiser


def test_chat_is_off_until_allowed_stays_text_and_keeps_spectators_apart_until_the_end(visit, own_server):
    match = Match(own_server)
    match.play("e4 e5")
    white, black = match.players
    ada = visit("Ada", phone=True, url=own_server.url)
    ada.come_as(white, f"/t/{match.id}")
    ada.sees("Your turn")
    expect(ada.part("Chat")).to_have_count(0)

    Organiser(own_server).allow(chat=True)
    black.post(f"{match.path}/chat", text="Good luck")
    ada.page.reload()
    lines = ada.page.get_by_role("log", name="Messages").locator("> *")
    expect(lines).to_have_text(["Bob guest Good luck"])

    markup = "<img src=x><b>" + "W" * 120
    Guest(own_server, "Cy").post(f"{match.path}/chat", text="Play Qh5!")
    ada.page.get_by_label("Write a message").fill(markup)
    ada.press("Send")
    expect(lines).to_have_text(["Bob guest Good luck", f"Ada guest {markup}"])
    assert not ada.scrolls_sideways()
    audit(ada)

    black.act(match.id, "resign")
    expect(lines).to_have_text(["Bob guest Good luck", "Cy guest (watching) Play Qh5!", f"Ada guest {markup}"])


def test_a_line_said_off_the_screen_shows_a_sign_that_leads_to_it(visit, own_server):
    Organiser(own_server).allow(chat=True)
    match = Match(own_server)
    white, black = match.players
    black.post(f"{match.path}/chat", text="Hello")
    ada = visit("Ada", phone=True, url=own_server.url)
    ada.come_as(white, f"/t/{match.id}")
    ada.sees("Hello")
    black.post(f"{match.path}/chat", text="Good luck")
    expect(ada.button("1 new message")).to_be_in_viewport()
    ada.press("1 new message")
    expect(ada.page.get_by_text("Good luck")).to_be_in_viewport()
    expect(ada.button("1 new message")).to_have_count(0)
