"""Which language a page is in, and which way it runs. What each says is for tests/client/test_languages.py."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.support.client import Guest, Match, Organiser


@contextmanager
def page_in(browser, *languages):
    with browser.new_context(**PHONE | {"locale": languages[0]}) as context:
        context.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {list(languages)} }})")
        yield context.new_page()


def language_at(page, url):
    """Also checks that no other language was fetched."""
    page.goto(url)
    expect(page.locator("footer")).to_be_visible()
    language = page.locator("html").get_attribute("lang")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name).join()")
    assert re.findall(r"/language-([a-z]+)-", fetched) == [language]
    return language


def test_ones_own_language_comes_before_the_clubs_and_that_before_the_browsers(browser, own_server):
    organiser, url = Organiser(own_server), f"{own_server.url}/sign-in"
    with page_in(browser, "nl-BE", "zh-Hant-TW", "en") as page:
        assert language_at(page, url) == "zh"
        organiser.allow(language="uk")
        organiser.allow(chat=True)
        assert language_at(page, url) == "uk"
        page.evaluate("""localStorage.preferences = '{"language": "es"}'""")
        assert language_at(page, url) == "es"
    organiser.allow(language=None)
    assert organiser.read("/v1/me")["settings"]["language"] is None
    assert organiser.request("PATCH", "/v1/organiser/settings", json={"language": "xx"}).status_code == 422


@pytest.mark.parametrize(("lost", "shown"), [("de", "Credits"), ("*", "The server cannot be reached")])
def test_a_language_that_cannot_be_fetched_gives_way_to_english(browser, server, lost, shown):
    with page_in(browser, "de-AT") as page:
        page.route(f"**/language-{lost}-*.js", lambda route: route.abort())
        page.goto(server.url)
        expect(page.get_by_text(shown)).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", "en")


def test_an_arabic_page_runs_right_to_left_but_for_its_board_clocks_and_moves(browser, server):
    match = Match(server, players=(Guest(server, "عمر"), Guest(server)), clock={"initial_s": 300, "increment_s": 0})
    match.play("e4")
    with page_in(browser, "ar-EG") as page:
        assert language_at(page, f"{server.url}/t/{match.id}") == "ar"
        expect(page.locator("main")).to_have_css("direction", "rtl")
        for part in (".game-board", ".clock", ".moves", ".steps"):
            expect(page.locator(part).first).to_have_css("direction", "ltr")
        expect(page.locator(".clock").first).to_contain_text("5:00")
        expect(page.get_by_role("heading", level=1)).to_contain_text("\u2068Ada\u2069")
