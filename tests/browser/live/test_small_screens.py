"""On a phone, either way up, nothing covers a control, and nothing that ends a game takes a stray tap."""

import pytest
from playwright.sync_api import expect

from tests.support.client import Match

SCREENS = [(320, 568), (390, 664), (568, 320), (844, 390), (768, 1024)]

# For each game: its options, a round of moves, and a cell that is too small for a finger.
GAMES = {
    "chess": ({}, "e4 e5", None),
    "tictactoe": ({}, "a1 a2", None),
    "connect4": ({}, "1 2", None),
    "gomoku": ({}, "h8 h9", "c1"),
    "line": ({"seats": 3, "rows": 14, "cols": 14}, "a1 a2 a3", "g1"),
}

# Each is tried near its corners and at its centre, with the page scrolled to its top and to its bottom.
FIND_COVERED = """() => {
    const parts = [...document.querySelectorAll("main :is(button, a, input, [role=timer], [role=grid])")];
    const isCovered = (part) => {
        const { left, top, width, height } = part.getBoundingClientRect();
        return [[0.5, 0.5], [0.1, 0.1], [0.9, 0.1], [0.1, 0.9], [0.9, 0.9], [0.5, 0.95]].some(([across, down]) => {
            const found = document.elementFromPoint(left + across * width, top + down * height);
            return found && !part.contains(found) && !found.contains(part);
        });
    };
    return [1e5, 0].flatMap((y) => (scrollTo(0, y), parts.filter(isCovered))).map((part) => part.outerHTML);
}"""

FIND_CUT_OFF = """selector => [...document.querySelectorAll(selector)]
    .filter(part => part.getBoundingClientRect().bottom > innerHeight + 1 || part.scrollWidth > part.clientWidth + 1)
    .map(part => part.outerHTML.slice(0, 99))"""


def seat(visitor, server, game, names=("Dee", "Eve", "Flo")):
    """A timed game that is under way, with the visitor to move."""
    options, moves, _ = GAMES[game]
    clock = {"initial_s": 900, "increment_s": 0}
    match = Match(server, game, names[: len(moves.split())], options=options, clock=clock, takebacks=True)
    match.play(moves)
    visitor.come_as(match.players[0], f"/t/{match.id}")
    visitor.sees("Your turn")
    return match


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in [("x", "width"), ("y", "height")]
    )


@pytest.mark.parametrize("game", GAMES)
def test_no_control_is_covered_with_offers_and_prompts_showing(game, bob, server):
    match = seat(bob, server, game)
    for offer in ("offer_draw", "offer_takeback"):
        match.players[1].act(match.id, offer).raise_for_status()
    offers = bob.page.locator(".question")
    expect(offers).to_have_count(2)
    bob.type_move("nonsense")
    expect(bob.alert).to_be_visible()
    bob.page.locator(".panel").get_by_text("Resign").tap()
    if cell := GAMES[game][2]:
        bob.page.locator(f"[aria-label={cell}]").tap()
    needed = ".board-grid, .clock, " + (".aim-bar" if cell else ".question:first-child")
    expect(bob.page.locator(needed)).to_have_count(len(match.players) + 2)

    for width, height in SCREENS:
        bob.page.set_viewport_size({"width": width, "height": height})
        assert bob.page.evaluate(FIND_COVERED) == [], (width, height)
        assert bob.page.evaluate(FIND_CUT_OFF, f"{needed}, .seat bdi") == [], (width, height)
        assert not bob.scrolls_sideways(), (width, height)


def test_an_offer_leaves_the_aim_in_place_and_a_stray_tap_does_not_accept_it(bob, server):
    bob.fake_the_clock()
    match = seat(bob, server, "gomoku")
    bob.press("c1")
    arrow = bob.button("Aim right").bounding_box()
    match.players[1].act(match.id, "offer_draw")
    expect(bob.button("Accept")).to_be_enabled()
    assert bob.button("Aim right").bounding_box() == arrow

    bob.page.clock.pause_at(bob.page.evaluate("Date.now() / 1000 + 1"))
    bob.press("Cancel")
    expect(bob.part("Aim")).to_have_count(0)
    bob.button("Accept").tap(force=True)
    bob.page.clock.resume()
    bob.press("Decline")
    bob.sees("The draw was declined.")


def test_nothing_takes_the_place_of_yes_resign(bob, server):
    seat(bob, server, "chess")
    bob.press("Resign")
    bob.button("Yes, resign").scroll_into_view_if_needed()
    finger = bob.button("Yes, resign").bounding_box()
    bob.press("Yes, resign")
    for successor in (bob.button("Rematch"), bob.page.get_by_role("link", name="New game")):
        assert not overlap(finger, successor.bounding_box())
