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
