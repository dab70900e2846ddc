from playwright.sync_api import expect

from tests.support.client import Account, Match


def drawn(visitor, *marks):
    """Each is a colour and its cells, such as "green e2-e4"."""
    expect(visitor.page.locator("[data-mark]")).to_have_count(len(marks))
    for colour, cells in map(str.split, marks):
        expect(visitor.page.locator(f".ink-{colour}[data-mark={cells}]")).to_be_attached()


def middle(cell):
    box = cell.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def right_drag(visitor, start, end):
    mouse = visitor.page.mouse
    mouse.move(*middle(visitor.square(start)))
    mouse.down(button="right")
    mouse.move(*middle(visitor.square(end)), steps=2)
    mouse.up(button="right")


def test_black_draws_by_mouse_and_the_right_button_still_cancels(ada, server):
    match = Match(server, players=[Account(server), Account(server)])
    ada.come_as(match.players[1], f"/t/{match.id}")
    expect(ada.page.locator(".input-enabled")).to_be_attached()
    right_drag(ada, "g8", "f6")
    ada.square("e4").click(button="right", modifiers=["Alt"])
    ada.square("e7").click(modifiers=["Shift"])
    drawn(ada, "green g8-f6", "blue e4", "green e7")
    ada.sees("Green arrow from g8 to f6. Blue circle on e4.")
    expect(ada.square("e7")).to_have_attribute("aria-pressed", "false")
    right_drag(ada, "g8", "f6")
    drawn(ada, "blue e4", "green e7")

    ada.move_piece("d7d5")
    drawn(ada)
    expect(ada.page.locator(".premove")).to_have_count(2)
    ada.square("a4").click(button="right")
    expect(ada.page.locator(".premove")).to_have_count(0)
    right_drag(ada, "b8", "c6")
    drawn(ada, "green b8-c6")
    match.play("e4")
    drawn(ada)


def test_a_finger_draws_with_the_pencil_which_drops_when_the_turn_comes(bob, server):
    match = Match(server, "connect4", players=[Account(server), Account(server)])
    bob.come_as(match.players[1], f"/t/{match.id}")
    bob.press("Draw arrows and circles")
    bob.press("Red")
    bob.press("c2")
    (x, y), (to_x, to_y) = middle(bob.button("a1")), middle(bob.button("d4"))
    screen = bob.page.context.new_cdp_session(bob.page)
    for type, points in ("touchStart", [{"x": x, "y": y}]), ("touchMove", [{"x": to_x, "y": to_y}]), ("touchEnd", []):
        screen.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})
    for cell in "g1", "g3":
        bob.button(cell).press("Enter")
    drawn(bob, "red c2", "red a1-d4", "red g1-g3")

    match.play("4")
    drawn(bob)
    bob.press("Column 4")
    expect(bob.moves).to_have_count(2)
