import io

import chess.pgn
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.support.client import Match


def tree(visitor):
    return visitor.part("Moves").get_by_role("button")


def stands_at(visitor, move):
    expect(visitor.page.locator(".here strong")).to_have_text(move)


def play(visitor, *steps):
    for path, written in steps:
        visitor.move_piece(path)
        stands_at(visitor, written)


def test_a_pasted_game_is_varied_annotated_kept_over_a_reload_and_downloaded(ada):
    page = ada.page
    ada.press("Learn")
    page.get_by_role("link", name="Analysis board").click()
    ada.press("New board")
    page.get_by_label("PGN or FEN").check()
    page.get_by_label("Paste a game").fill("1. e4 {<b>Best</b>} e5 (1... c5 2. Nf3) 2. Nf3 *")
    ada.press("Analyse")
    expect(tree(ada)).to_have_text(["1. e4", "1… e5", "1… c5", "2. Nf3", "2. Nf3"])
    ada.sees("<b>Best</b>")
    for key, move in [("ArrowRight", "1. e4"), ("ArrowRight", "1… e5"), ("ArrowDown", "1… c5")]:
        page.keyboard.press(key)
        stands_at(ada, move)
    play(ada, ("c2c3", "2. c3"))
    ada.press("Promote")
    expect(tree(ada)).to_have_text(["1. e4", "1… e5", "1… c5", "2. c3", "2. Nf3", "2. Nf3"])
    ada.press("Make main line")
    ada.press("Notes")
    page.get_by_label("Comment").fill("Alapin")
    ada.press("Interesting move")
    ada.square("d4").click(button="right")
    audit(ada)

    ada.press("1… c5")
    ada.press("Delete")
    expect(tree(ada)).to_have_text(["1. e4", "1… e5", "2. Nf3"])
    stands_at(ada, "1. e4")
    ada.press("Undo")
    stands_at(ada, "1… c5")
    page.reload()
    stands_at(ada, "1… c5")
    with page.expect_download() as download:
        ada.press("Download PGN")
    sicilian, open_game = chess.pgn.read_game(io.StringIO(download.value.path().read_text())).next().variations
    alapin = sicilian.next()
    assert (sicilian.san(), open_game.san(), alapin.san(), alapin.nags) == ("c5", "e5", "c3", {5})
    assert "Alapin" in str(alapin)
    assert [arrow.head for arrow in alapin.arrows()] == [chess.D4]

    page.go_back()
    ada.sees("Make a move on the board.")
    ada.press("Engine")
    ada.part("Best lines").get_by_role("button").nth(1).click()
    expect(tree(ada)).to_have_count(2)


def test_a_position_is_set_up_by_drag_tap_and_key_and_a_refusal_says_why(ada, server):
    page = ada.page
    page.goto(f"{server.url}/analysis")
    ada.press("Set up a position")
    ada.press("Clear")
    ada.button("white king").drag_to(ada.square("e2"), steps=3)
    ada.square("e2").drag_to(ada.square("e1"), steps=3)
    ada.press("white rook")
    ada.square("h1").click()
    ada.press("Analyse")
    expect(ada.alert).to_contain_text("king")
    ada.square("a8").press("k")
    expect(page.get_by_label("White O-O-O")).to_be_disabled()
    page.get_by_label("Black", exact=True).check()
    audit(ada)
    ada.press("Analyse")
    ada.sees("Black to move")
    play(ada, ("a8b8", "1… Kb8"), ("e1g1", "2. O-O"))

    ada.press("Play on from here")
    page.get_by_label("Your name").fill("Ada")
    ada.press("Play the computer")
    expect(ada.headline).to_have_text("Your turn")
    assert ada.snapshot(server.url)["view"]["fen"] == "1k6/8/8/8/8/8/8/5RK1 b - - 2 2"


def test_a_finished_line_game_is_gone_over_on_the_smallest_phone_and_played_on(bob, server):
    match = Match(server, "connect4")
    match.play("6 3 6 3 6 3 6")
    page = bob.page
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(f"{server.url}/analysis?table={match.id}&ply=5")
    stands_at(bob, "3. 6")
    for part in (".game-board", ".steps", ".here"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert not bob.scrolls_sideways()
    bob.press("Column 6")
    expect(page.get_by_role("group", name="Variation")).to_have_text("3… 6")
    bob.press("Engine")
    expect(bob.page.locator(".engine-lines li")).to_have_count(3)
    audit(bob)

    bob.press("Play on from here")
    page.get_by_label("Your name").fill("Bob")
    bob.press("Play the computer")
    expect(bob.headline).to_have_text("Your turn")
    expect(bob.moves).to_have_text(list("636366"))


def test_a_game_page_loads_none_of_the_analysis_board(ada, server):
    def has_analysis_code(url):
        ada.page.goto(url)
        expect(ada.piece("e1")).to_be_attached()
        loaded = ada.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
        code = "".join(ada.page.request.get(each).text() for each in loaded if each.endswith(".js"))
        return "move-tree" in code, "chess-editor" in code

    assert has_analysis_code(f"{server.url}/t/{Match(server).id}") == (False, False)
    assert has_analysis_code(f"{server.url}/analysis") == (True, False)
