import re

from playwright.sync_api import expect

from tests.browser.visitor import play_chess


def test_a_game_is_played_to_mate_by_drag_and_by_tap_and_saved_as_pgn(ada, bob):
    bob.join(ada.host("Chess", "White", "5 + 3"))
    expect(ada.seat("White").get_by_role("timer")).to_have_text("5:00")
    play_chess([ada, bob], "f2f3 e7e5 g2g4")
    bob.square("d8").tap()
    expect(bob.page.locator(".marker.target")).to_have_count(4)
    bob.square("h4").tap()

    bob.sees("You won")
    ada.sees("[Bob] wonCheckmate.")
    expect(ada.page.locator("[data-square=e1] > .check")).to_be_visible()
    expect(ada.page.locator("[data-square=h4] > .last-move")).to_be_visible()
    with ada.page.expect_download() as download:
        ada.page.get_by_role("link", name="PGN").click()
    assert re.search(r"1\. f3 .* Qh4# .*0-1", download.value.path().read_text(), re.DOTALL)
    bob.page.keyboard.press("ArrowLeft")
    expect(bob.page.locator("[data-square=g4] > .last-move")).to_be_visible()
    with bob.page.expect_download() as download:
        bob.page.get_by_role("link", name="Picture").click()
    picture = download.value.path().read_text()
    assert "after g2 to g4" in picture
    assert re.findall(r">([a-h])</text>", picture) == list("hgfedcba")


def test_promotion_on_a_phone_has_four_large_targets_and_a_tap_outside_cancels(ada, bob):
    ada.join(bob.host_position("8/k1P5/2K5/8/8/8/8/8 w - - 0 1"))
    bob.move_piece("c7c8")
    for piece in ("Queen", "Rook", "Bishop", "Knight"):
        box = bob.button(piece).bounding_box()
        assert min(box["width"], box["height"]) >= 44
    bob.page.touchscreen.tap(180, 20)
    expect(bob.piece("c7")).to_have_attribute("data-piece", "wp")

    bob.move_piece("c7c8")
    bob.press("Rook")
    expect(ada.piece("c8")).to_have_attribute("data-piece", "wr")
    ada.sees("Your turn")


def test_a_game_may_start_with_black_and_a_lone_king_cannot_win_it(ada, bob):
    bob.join(ada.host_position("4k3/4p3/8/8/8/8/8/4K3 b - - 0 40", "Black"))
    play_chess([ada, bob], "e7e5 e1e2")
    expect(ada.page.get_by_role("listitem")).to_have_text(["40e5", "41Ke2"])
    ada.press("Resign")
    ada.press("Yes, resign")
    bob.sees("Draw[Ada] resigned. The other side could never checkmate")


def test_a_repetition_is_claimed_with_the_move_that_makes_it_despite_a_premove(ada, bob):
    bob.join(ada.host("Chess", "White"))
    play_chess([ada, bob], "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1")
    ada.move_piece("e2e4")
    expect(ada.page.locator(".marker.premove")).to_have_count(2)
    bob.page.get_by_label("Claim a draw with my next move").check()
    bob.move_piece("f6g8")
    ada.sees("DrawThe same position came up three times.")
    expect(ada.moves).to_have_count(8)
    expect(ada.page.locator(".marker.premove")).to_have_count(0)


def test_a_latecomer_steps_through_the_history_while_the_game_goes_on(ada, bob):
    bob.join(ada.host("Chess", "White"))
    play_chess([ada, bob], "e2e4 d7d5 e4d5")
    ada.page.reload()
    ada.press("Start")
    expect(ada.piece("e2")).to_be_visible()
    ada.press("Next move")
    expect(ada.piece("e4")).to_be_visible()

    play_chess([bob, ada], "d8d5")
    expect(ada.piece("d8")).to_be_visible()
    ada.press("exd5")
    expect(ada.piece("d5")).to_have_attribute("data-piece", "wp")
    ada.press("Latest move")
    expect(ada.piece("d5")).to_have_attribute("data-piece", "bq")
    play_chess([ada, bob], "b1c3")


def test_a_flag_fall_against_a_lone_knight_loses_and_the_page_says_why(ada, bob):
    clock = {"initial_s": 1, "increment_s": 0}
    bob.join(ada.host_by_api(options={"fen": "8/8/8/4k3/4p3/4N3/4K3/8 b - - 0 1"}, clock=clock))
    play_chess([bob, ada], "e5e6 e2e1")
    ada.sees("You won[Bob] ran out of time. A lone knight could still have given checkmate here, so it is not a draw.")
    expect(ada.seat("Black").get_by_role("timer")).to_have_text("0:00")


def test_a_refused_move_is_put_back_with_the_reason(ada, bob):
    def make_moves_stale(page_side):
        server_side = page_side.connect_to_server()
        page_side.on_message(lambda text: server_side.send(text.replace('"version":0', '"version":9')))

    ada.page.route_web_socket("**/socket?presence=true", make_moves_stale)
    bob.join(ada.host("Chess", "White"))
    ada.move_piece("e2e4")
    expect(ada.alert).to_be_visible()
    expect(ada.piece("e2")).to_be_visible()
    expect(ada.piece("e4")).to_have_count(0)


def test_chess960_castles_by_moving_the_king_onto_the_rook(ada, bob):
    fields = {"Start from a position": "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 1"}
    bob.join(ada.host("Chess960", "White", fields=fields))
    play_chess([ada, bob], "b1h1 b8a8")
    expect(ada.moves).to_have_text(["O-O", "O-O-O"])
    for player in (ada, bob):
        for square, piece in {"g1": "wk", "f1": "wr", "c8": "bk", "d8": "br"}.items():
            expect(player.piece(square)).to_have_attribute("data-piece", piece)


def test_a_bad_fen_is_explained_and_can_be_corrected(ada):
    ada.pick_game("Chess")
    ada.page.get_by_label("Start from a position").fill("8/8/8/8/8/8/8/4K3 w")
    ada.press("Play a friend")
    expect(ada.alert).to_contain_text("Black has 0 kings")
    ada.page.get_by_label("Start from a position").fill("")
    ada.press("Play a friend")
    ada.sees("Waiting for players")
