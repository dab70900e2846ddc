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


def test_on_the_largest_board_a_finger_aims_and_only_confirming_places_a_stone(ada, bob):
    ada.join(bob.host("Tic-tac-toe", "X", fields={"Board size": 30}))
    bob.press("o15")
    bob.press("o15")
    bob.press("Aim right")
    bob.press("Aim up")
    assert not bob.scrolls_sideways()
    bob.press("Play p16")
    expect(ada.moves).to_have_text(["p16"])
    expect(bob.page.get_by_role("region", name="Aim")).to_have_count(0)

    take_turns([ada, bob], ["ad30"])
    bob.press("ac30")
    bob.press("Aim up")
    bob.press("Aim right")
    expect(bob.button("Play ad30")).to_be_disabled()
    bob.press("Aim down")
    bob.press("Play ad29")
    expect(ada.moves).to_have_text(["p16", "ad30", "ad29"])


def test_a_swipe_or_a_pinch_places_no_stone_and_in_gomoku_a_second_tap_does(ada, bob):
    ada.join(bob.host("Gomoku", "Black"))
    bob.press("h8")
    box = bob.button("h8").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    screen = bob.page.context.new_cdp_session(bob.page)
    for start, end in [([(x, y)], [(x + 60, y)]), ([(x, y), (x + 90, y)], [(x + 5, y), (x + 60, y)])]:
        for phase, fingers in [("touchStart", start), ("touchMove", end), ("touchEnd", [])]:
            points = [{"x": left, "y": top} for left, top in fingers]
            screen.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": points})
    bob.press("j10")
    bob.press("j10")
    expect(ada.moves).to_have_text(["j10"])


def test_a_disc_is_shown_before_the_server_hears_of_it_and_only_once(ada, bob):
    held = []

    def hold_moves_and_lose_acks(page_side):
        server_side = page_side.connect_to_server()
        page_side.on_message(lambda text: held.append(lambda: server_side.send(text)))
        server_side.on_message(lambda text: '"ack"' in text or page_side.send(text))

    ada.page.route_web_socket("**/socket?presence=true", hold_moves_and_lose_acks)
    bob.join(ada.host("Connect Four", "Red"))
    ada.press("Column 3")
    expect(ada.button("Column 3")).to_have_accessible_description("From the bottom: Red")
    expect(bob.moves).to_have_count(0)
    for send in held:
        send()
    expect(ada.moves).to_have_count(1)
    expect(ada.page.locator(".line-cells .stone")).to_have_count(1)


def test_a_refusal_names_the_field_and_the_description_mentions_gravity(ada):
    ada.pick_game("Custom line")
    ada.page.get_by_label("In a row").fill("12")
    ada.page.get_by_label("Gravity").check()
    ada.press("Play friends")
    expect(ada.alert).to_contain_text("“In a row” must be")
    ada.page.get_by_label("In a row").fill("4")
    ada.press("Play friends")
    ada.sees("4 in a row, with gravity")
