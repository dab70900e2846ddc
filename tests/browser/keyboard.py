"""Playing on the board with nothing but keys."""

from playwright.sync_api import expect

from tests.browser.visitor import Visitor

CELLS = "[role=grid] [role=button]"


def cursor(player: Visitor):
    return player.page.locator(f"{CELLS}:focus")


def tab_to_board(player: Visitor) -> None:
    for _ in range(40):
        if cursor(player).count():
            return
        player.page.keyboard.press("Tab")
    raise AssertionError("Tab never reaches the board")


def key_in(player: Visitor, move: str) -> None:
    """Walk the cursor to each cell of a move, such as "e2-e4" or "Column 4", and press it."""
    tab_to_board(player)
    for name, key in zip(move.split("-"), ["Enter", "Space"], strict=False):
        names = player.page.locator(CELLS).evaluate_all("cells => cells.map(cell => cell.ariaLabel.split(',')[0])")
        cols = len(names) // player.page.get_by_role("grid").get_by_role("row").count()
        row, col = divmod(names.index(cursor(player).get_attribute("aria-label").split(",")[0]), cols)
        to_row, to_col = divmod(names.index(name), cols)
        steps = {"Down": to_row - row, "Up": row - to_row, "Right": to_col - col, "Left": col - to_col}
        for direction, count in steps.items():
            for _ in range(count):
                player.page.keyboard.press(f"Arrow{direction}")
        expect(cursor(player)).to_be_enabled()
        player.page.keyboard.press(key)
