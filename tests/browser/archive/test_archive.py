from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.support.archive import after, game
from tests.support.client import PASSWORD, Match


def test_a_member_imports_a_file_on_a_phone_then_filters_pages_and_exports(visit, own_server):
    bob = visit("Bob", phone=True, url=own_server.url)
    page, games = bob.page, bob.page.get_by_role("region", name="Games").get_by_role("listitem")
    page.request.post(f"{own_server.url}/v1/accounts", data={"name": "Bob", "password": PASSWORD})
    page.goto(f"{own_server.url}/archive")
    bob.sees("No games")
    text = "".join(game(White="Tal", Event="<b>Riga</b> " * 9, Date="23.04.2025", Round=number) for number in range(21))
    text += game("1. d4 d4") + game("1. d4", "*", White="Keres")
    page.get_by_label("PGN file").set_input_files({"name": "a.pgn", "mimeType": "text/plain", "buffer": text.encode()})
    bob.press("Import")
    bob.sees("22 games imported, 0 already here, 1 refused.")
    bob.sees("Game 22 was refused: line 149: d4 is not legal here")
    expect(games.nth(1)).to_contain_text("<b>Riga</b>")
    bob.press("Next page")
    expect(games).to_have_count(2)
    expect(games.first).to_contain_text("23 Apr 2025")
    games.first.get_by_role("link").tap()
    bob.sees("23 Apr 2025")
    expect(bob.part("Game")).to_contain_text("<b>Riga</b>")
    page.go_back()
    expect(games).to_have_count(2)

    page.get_by_text("Filters").tap()
    audit(bob)
    assert not bob.scrolls_sideways()
    page.get_by_label("Player", exact=True).fill("keres")
    page.get_by_label("Result").select_option("No result")
    bob.press("Search")
    expect(games).to_have_count(1)
    page.reload()
    expect(page.get_by_label("Result")).to_have_value("unfinished")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").tap()
    assert download.value.path().read_text() == '[White "Keres"]\n[Result "*"]\n\n1. d4 *\n\n'
    games.get_by_role("link").tap()
    expect(bob.headline).to_have_text("No result")
    bob.sees("Keres")


def test_games_that_pgn_cannot_hold_offer_no_export_and_days_are_the_devices(ada, server):
    Match(server, "connect4").play("1 2 1 2 1 2 1")
    with ada.page.expect_request("**/v1/archive?*time_zone=*"):
        ada.page.goto(f"{server.url}/archive?game=connect4")
    ada.sees("Only chess games can be exported")
    expect(ada.page.get_by_role("link", name="Export")).to_have_count(0)


def test_a_finished_game_leads_to_the_explorer_which_works_by_keyboard_and_mouse(ada, server):
    for moves in ("h3 e5 f3 a6 g4 Qh4", "h3 e6 g4 a6 f3 Qh4"):
        match = Match(server)
        match.play(moves)
    page, fen = ada.page, ada.page.get_by_label("FEN")

    def next_move(san):
        return page.get_by_role("table").get_by_role("button", name=san)

    page.goto(f"{server.url}/t/{match.id}")
    ada.moves.first.click()
    expect(page.locator(".pieces [data-square=e7]")).to_be_attached()
    page.get_by_role("link", name="Explore").click()
    ada.sees("2 games reached this position")
    expect(page.get_by_role("img", name="White won 0, 0 drawn, Black won 1")).to_have_count(2)
    audit(ada)

    next_move("e5").press("Enter")
    ada.sees("1 game reached this position")
    expect(page.get_by_role("heading", name="White to move")).to_be_focused()
    ada.move_piece("a2a4")
    ada.sees("No games reached this position")
    ada.press("Back")
    expect(fen).to_have_value(after("h3 e5").fen())
    page.keyboard.press("ArrowRight")
    expect(ada.piece("a4")).to_be_attached()

    fen.fill("8/8")
    fen.press("Enter")
    expect(ada.alert).to_contain_text("the board has 2 ranks")
    fen.fill(after("h3 e6").fen())
    fen.press("Enter")
    expect(next_move("g4")).to_be_visible()
    expect(ada.alert).to_have_count(0)
