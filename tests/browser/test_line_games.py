from playwright.sync_api import expect

from tests.browser.visitor import take_turns


def test_tictactoe_is_played_to_a_winning_line(ada, bob):
    bob.join(ada.host("Tic-tac-toe", "X"))
    take_turns([ada, bob], ["a1", "a2", "b2", "a3", "c3"])
    ada.sees("You won")
    bob.sees("[Ada] won")
    expect(bob.button("a1, X")).to_be_visible()
    expect(bob.page.locator(".winning-line")).to_be_visible()


def test_connect_four_is_played_to_the_end(ada, bob):
    bob.join(ada.host("Connect Four", "Yellow"))
    take_turns([bob, ada], [f"Column {column}" for column in "4455667"])
    bob.sees("You won")
    ada.sees("[Bob] won")


def test_three_play_and_the_game_goes_on_when_one_resigns(ada, bob, visit):
    link = ada.host("Custom line", "Red", fields={"Players": 3, "In a row": 3})
    guests = [bob, visit("Cy")]
    for guest in guests:
        guest.join(link)
    if "Bob" not in ada.seat("Yellow").inner_text():
        guests.reverse()
    yellow, blue = guests

    take_turns([ada, yellow, blue], ["a1", "a5", "a9"])
    yellow.press("Resign")
    yellow.press("Yes, resign")
    expect(blue.seat("Yellow")).to_contain_text("resigned")
    take_turns([ada, blue], ["b1", "b9", "e5", "c9"])
    blue.sees("You won")
    yellow.sees(f"[{blue.name}] won")


def test_the_far_corner_of_the_largest_board_is_the_cell_the_server_means(ada, bob):
    bob.join(ada.host("Tic-tac-toe", "X", fields={"Board size": 30}))
    ada.page.get_by_label("ad30").click()
    expect(bob.page.get_by_role("grid").get_by_role("button").nth(29)).to_have_accessible_name("ad30, X")
