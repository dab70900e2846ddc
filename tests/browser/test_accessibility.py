import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.keyboard import CELLS, cursor, key_in, tab_to_board
from tests.browser.visitor import play_chess, take_turns

# For each game: the first seat, the form's fields, and moves with which the first seat wins.
WINS = {
    "Chess": ("White", {}, ["e2-e4", "f7-f6", "d2-d4", "g7-g5", "d1-h5"]),
    "Tic-tac-toe": ("X", {}, ["a1", "a2", "b2", "a3", "c3"]),
    "Connect Four": ("Red", {}, [f"Column {column}" for column in "4455667"]),
    "Gomoku": ("Black", {}, ["h8", "h9", "i8", "i9", "j8", "j9", "k8", "k9", "l8"]),
    "Chess960": ("White", {"Start number": 518}, ["e2-e4", "f7-f6", "d2-d4", "g7-g5", "d1-h5"]),
    "Custom line": ("Red", {"Players": 2, "In a row": 3, "Rows": 4}, ["e2", "e3", "f2", "f3", "g2"]),
}


def test_the_pages_around_a_game_have_no_serious_fault(ada, bob, server):
    expect(ada.page.locator(".game-card strong")).to_contain_text(list(WINS))
    audit(ada)
    bob.pick_game("Custom line")
    audit(bob)
    link = ada.host("Custom line", "5 + 3", fields={"Players": 6, "Rows": 4})
    audit(ada)
    bob.page.goto(link)
    bob.sees("Play with")
    audit(bob)
    ada.page.goto(server.url)
    ada.sees("Waiting for players")
    audit(ada)
    ada.page.goto(f"{server.url}/t/nowhere")
    ada.sees("No such game")
    audit(ada)


@pytest.mark.parametrize("title", WINS)
def test_every_game_is_won_by_keyboard_alone_with_no_serious_fault(title, ada, bob):
    side, fields, moves = WINS[title]
    bob.join(ada.host(title, side, "5 + 3", fields=fields))
    take_turns([ada, bob], moves[:3], key_in)
    audit(bob)
    take_turns([bob, ada], moves[3:], key_in)
    ada.sees("You won")
    audit(ada)


def test_offers_confirmations_and_the_aim_have_no_serious_fault(ada, bob):
    bob.join(ada.host("Custom line", "Red", fields={"Players": 2, "Rows": 4, "Columns": 14}))
    take_turns([ada, bob], ["g2", "g3", "h2"], key_in)
    ada.press("Offer draw")
    bob.press("a4")
    expect(bob.button("Play a4")).to_be_visible()
    audit(bob)
    ada.press("Resign")
    audit(ada)
    ada.press("Yes, resign")
    ada.press("Rematch")
    bob.press("Previous move")
    expect(bob.button("Accept")).to_be_visible()
    audit(bob)


def test_a_low_clock_a_refusal_and_an_absence_have_no_serious_fault(ada, bob):
    bob.join(ada.host_by_api(game="tictactoe", clock={"initial_s": 9, "increment_s": 0}))
    ada.page.get_by_label("Type a move").fill("z9")
    ada.page.keyboard.press("Enter")
    expect(ada.alert).to_be_visible()
    bob.page.goto("about:blank")
    expect(ada.seat("O")).to_contain_text("away")
    expect(ada.page.locator(".clock.low")).to_have_count(2)
    audit(ada)


def test_promotion_by_keyboard_returns_focus_to_the_board(ada, bob):
    bob.join(ada.host_position("8/k1P5/2K5/8/8/8/8/8 w - - 0 1"))
    key_in(ada, "c7-c8")
    expect(ada.button("Queen")).to_be_focused()
    audit(ada)
    for key, piece in [("Right", "Rook"), ("Down", "Bishop"), ("Up", "Rook"), ("Left", "Queen"), ("Left", "Knight")]:
        ada.page.keyboard.press(f"Arrow{key}")
        expect(ada.button(piece)).to_be_focused()
    ada.page.keyboard.press("Escape")
    expect(cursor(ada)).to_have_accessible_name("c8")

    key_in(ada, "c7-c8")
    ada.page.keyboard.press("Enter")
    ada.sees("Stalemate")
    expect(cursor(ada)).to_have_accessible_name("c8, white queen")


def test_the_board_is_one_tab_stop_and_a_click_leaves_it_unfocused(ada, bob):
    bob.join(ada.host("Chess", "White"))
    tab_to_board(ada)
    expect(cursor(ada)).to_have_accessible_name("e2, white pawn")
    expect(ada.page.locator(".cursor.halo")).to_be_visible()
    ada.page.keyboard.press("Enter")
    ada.page.keyboard.press("ArrowUp")
    expect(cursor(ada)).to_have_accessible_name("e3, legal move")
    expect(ada.page.locator(f"{CELLS}[tabindex='0']")).to_have_count(1)

    ada.square("e4").click()
    expect(ada.moves).to_have_text(["e4"])
    expect(cursor(ada)).to_have_count(0)
    expect(ada.page.locator(".cursor.halo")).to_be_hidden()


@pytest.mark.parametrize(
    ("title", "side", "play"),
    [
        ("Chess", "White", lambda players: play_chess(players, "e2e4")),
        ("Connect Four", "Red", lambda players: take_turns(players, ["Column 1"])),
    ],
)
def test_pieces_slide_and_discs_drop_unless_motion_is_reduced(title, side, play, ada, bob):
    def animations(visitor):
        return visitor.page.evaluate("document.querySelector('.game-board').getAnimations({subtree: true}).length")

    bob.join(ada.host(title, side))
    bob.page.emulate_media(reduced_motion="no-preference")
    for visitor in (ada, bob):  # Stop time, so that whatever starts is still there to count.
        visitor.page.context.new_cdp_session(visitor.page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    play([ada, bob])
    assert (animations(ada), animations(bob)) == (0, 1)


def test_forced_colours_leave_the_board_its_own_and_show_whose_turn_it_is(ada, bob):
    bob.join(ada.host("Connect Four", "Red"))
    take_turns([ada, bob], ["Column 1", "Column 2"])
    board = bob.page.locator(".line-board")
    ground = board.evaluate("board => getComputedStyle(board).backgroundColor")
    bob.page.emulate_media(forced_colors="active")
    expect(board).to_have_css("background-color", ground)
    expect(bob.seat("Red")).to_have_css("outline-style", "solid")
