import pytest
from playwright.sync_api import expect


def test_my_games_put_my_turn_first_and_come_in_pages(ada, bob, server):
    bob.join(ada.host("Tic-tac-toe", "X"))
    for _ in range(20):
        ada.page.request.post(f"{server.url}/v1/tables", data={"game": "gomoku"})
    ada.page.goto(server.url)
    rows = ada.rows("My games")
    expect(rows).to_have_count(20)
    expect(rows.first).to_contain_text("Your turn")
    ada.sees("These are 20 of your 21 unfinished games.")
    ada.press("Show all")
    ada.part("My games").get_by_role("button", name="Next page").click()
    expect(rows).to_have_count(1)
    ada.press("Show fewer")
    rows.filter(has_text="Your turn").get_by_role("link").click()
    ada.press("Abort")

    bob.sees("Game aborted")
    bob.page.get_by_role("link", name="New game").tap()
    bob.press("Show all")
    expect(bob.rows("My games")).to_contain_text("Game aborted")


def test_a_name_with_markup_stays_text(visit, bob):
    name = "<img src=x><b>Eve</b>"
    link = visit(name).host("Chess", "White")
    bob.page.goto(link)
    bob.sees(f"Play with [{name}]")
    bob.join(link)
    bob.sees(f"[{name}] to move")
    expect(bob.page.locator("main img, main b")).to_have_count(0)


def test_a_refusal_is_shown_with_its_particulars(ada):
    ada.pick_game("Custom line")
    ada.page.get_by_label("In a row").fill("12")
    ada.press("Play friends")
    expect(ada.alert).to_contain_text("fit on a board of 9 by 9")


@pytest.mark.parametrize(("width", "height"), [(1366, 650), (390, 664), (320, 568)])
def test_a_long_forms_refusal_comes_into_sight_above_its_button(ada, width, height):
    ada.page.set_viewport_size({"width": width, "height": height})
    ada.pick_game("Custom line")
    ada.page.get_by_label("In a row").fill("12")
    ada.page.keyboard.press("Enter")
    expect(ada.alert).to_be_in_viewport(ratio=1)
    alert, button = ada.alert.bounding_box(), ada.button("Play friends").bounding_box()
    assert alert["y"] + alert["height"] <= button["y"]


@pytest.mark.parametrize(
    ("key", "params", "shown"),
    [
        ("crowded", {"tables": 2000}, "2,000 tables are open"),
        ("crowded", {}, "in the server's {words}"),
        ("from_a_later_release", {"tables": 2000}, "in the server's {words}"),
    ],
)
def test_a_refusal_is_shown_in_the_catalogues_words_or_failing_that_in_the_servers(key, params, shown, ada):
    def add_to_the_catalogue(route):
        entry = '"refusal.crowded":"{tables, plural, one {# table is} other {# tables are}} open",'
        route.fulfill(
            content_type="text/javascript", body=route.fetch().text().replace('"site.name":', f'{entry}"site.name":')
        )

    refusal = {"code": "invalid", "key": key, "params": params, "message": "in the server's {words}"}
    expect(ada.button("Play the computer at chess")).to_be_visible()  # or the reload may join a load under way
    ada.page.route("**/language-en-*.js", add_to_the_catalogue)
    ada.page.route("**/v1/tables", lambda route: route.fulfill(status=422, json=refusal))
    ada.page.reload()
    ada.pick_game("Chess")
    ada.press("Play a friend")
    expect(ada.alert).to_have_text(shown)


def test_an_unknown_table_says_so(ada, server):
    ada.page.goto(f"{server.url}/t/nowhere")
    expect(ada.headline).to_have_text("No such game")


def test_nothing_scrolls_sideways_on_a_phone(visit, server):
    host = visit("W" * 30, phone=True)
    link = host.host("Custom line", "30 + 20", fields={"Players": 6, "Columns": 30})
    assert not host.scrolls_sideways()

    guest = visit("M" * 30, phone=True)
    guest.join(link)
    assert not guest.scrolls_sideways()
    guest.page.goto(server.url)
    guest.sees("Waiting for players")
    assert not guest.scrolls_sideways()


def test_the_credits_and_licences_come_with_the_client(ada, server):
    for link, credit in [("Credits", "CC BY-SA 3.0"), ("Licences", "Stefan Haack")]:
        path = ada.page.get_by_role("link", name=link).get_attribute("href")
        assert credit in ada.page.request.get(server.url + path).text()
