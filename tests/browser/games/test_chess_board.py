import pytest
from playwright.sync_api import expect

from tests.browser.visitor import play_chess
from tests.support.client import Match


def premove_marks(player):
    return player.page.locator(".marker.premove")


def test_a_premove_is_played_when_legal_and_dropped_when_not(ada, bob):
    bob.join(ada.host("Chess", "White"))
    bob.move_piece("d7d5")
    expect(premove_marks(bob)).to_have_count(2)
    ada.move_piece("e2e4")
    expect(ada.moves).to_have_text(["e4", "d5"])

    play_chess([ada, bob], "e4d5")
    expect(ada.seat("White").get_by_role("img", name="Extra pawn; ahead by 1")).to_have_text("+1")
    ada.move_piece("d5d6")
    expect(premove_marks(ada)).to_have_count(2)
    bob.move_piece("d8d5")
    expect(premove_marks(ada)).to_have_count(0)
    play_chess([ada, bob], "b1c3")
    expect(bob.moves).to_have_text(["e4", "d5", "exd5", "Qxd5", "Nc3"])


def test_a_premove_is_cancelled_by_a_click_elsewhere_a_right_click_or_escape(ada, bob):
    bob.join(ada.host("Chess", "Black"))
    elsewhere = ada.square("a4")
    for cancel in (elsewhere.click, lambda: elsewhere.click(button="right"), lambda: ada.page.keyboard.press("Escape")):
        ada.move_piece("e7e5")
        expect(premove_marks(ada)).to_have_count(2)
        cancel()
        expect(premove_marks(ada)).to_have_count(0)
    play_chess([bob, ada], "e2e4 c7c5")
    expect(bob.moves).to_have_text(["e4", "c5"])


def test_a_premoved_promotion_asks_for_the_piece(ada, bob):
    ada.join(bob.host_position("k7/2P5/2K5/8/8/8/8/8 b - - 0 1"))
    bob.move_piece("c7c8")
    bob.press("Rook")
    expect(premove_marks(bob)).to_have_count(2)
    ada.move_piece("a8a7")
    expect(ada.moves).to_have_text(["Ka7", "c8=R"])


def test_a_piece_in_hand_stays_there_when_the_opponent_moves(ada, bob):
    bob.join(ada.host("Chess", "Black"))
    ada.square("e7").hover()
    ada.page.mouse.down()
    ada.square("e6").hover()
    play_chess([bob, ada], "e2e4")
    bob.square("g1").tap()
    ada.square("e5").hover()
    ada.page.mouse.up()
    expect(bob.moves).to_have_count(2)
    bob.square("f3").tap()
    expect(ada.moves).to_have_text(["e4", "e5", "Nf3"])


@pytest.mark.parametrize(
    ("title", "path", "choice", "men"),
    [
        ("Chess", "e1g1", None, "e8bk b7wp d5bp e5wp f1wr g1wk"),
        ("Chess960", "e1h1", None, "e8bk b7wp d5bp e5wp f1wr g1wk"),
        ("Chess", "e5d6", None, "e8bk b7wp d6wp e1wk h1wr"),
        ("Chess", "b7b8", "Knight", "e8bk b8wn d5bp e5wp e1wk h1wr"),
    ],
)
def test_a_move_is_shown_whole_before_the_server_hears_of_it(title, path, choice, men, ada, bob):
    def swallow_messages(page_side):
        page_side.connect_to_server()
        page_side.on_message(lambda _: None)

    ada.page.route_web_socket("**/socket?presence=true", swallow_messages)
    bob.join(ada.host(title, "White", fields={"Start from a position": "4k3/1P6/8/3pP3/8/8/8/4K2R w K d6 0 1"}))
    ada.sees("Your turn")
    ada.move_piece(path)
    if choice:
        ada.press(choice)
    for man in men.split():
        expect(ada.piece(man[:2])).to_have_attribute("data-piece", man[2:])
    expect(ada.page.locator("[data-piece]")).to_have_count(len(men.split()))
    expect(bob.moves).to_have_count(0)


def test_on_a_flipped_board_a_player_still_moves_their_own_pieces(ada, bob):
    bob.join(ada.host("Chess", "White"))
    ada.press("Flip board")
    expect(ada.page.get_by_role("grid").get_by_role("button").first).to_have_accessible_name("h1, white rook")
    assert ada.piece("h1").bounding_box()["y"] < ada.piece("h8").bounding_box()["y"]
    play_chess([ada, bob], "e2e4")
    expect(bob.moves).to_have_text(["e4"])


def test_a_finger_drags_a_piece(ada, bob):
    ada.join(bob.host("Chess", "White"))
    bob.sees("Your turn")
    screen = bob.page.context.new_cdp_session(bob.page)
    for phase, square in [("touchStart", "e2"), ("touchMove", "e3"), ("touchMove", "e4")]:
        box = bob.square(square).bounding_box()
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        screen.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": [finger]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(ada.moves).to_have_text(["e4"])


@pytest.mark.parametrize("game", ["chess", "chess960"])
def test_tapping_the_king_and_then_its_rook_castles_in_turn_and_as_a_premove(game, bob, server):
    match = Match(server, game, options={"fen": "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1"})
    bob.come_as(match.players[1], f"/t/{match.id}")
    bob.move_piece("e8a8")
    expect(premove_marks(bob)).to_have_count(2)
    match.play("a3")
    expect(bob.moves).to_have_text(["a3", "O-O-O"])
    bob.come_as(match.players[0], f"/t/{match.id}")
    bob.move_piece("e1h1")
    expect(bob.moves).to_have_text(["a3", "O-O-O", "O-O"])
