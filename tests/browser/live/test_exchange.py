"""Takebacks, premoves and rematches."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import Visitor, take_turns, type_moves


@pytest.fixture
def second_tab(ada):
    with ada.page.context.new_page() as page:
        yield Visitor(page, ada.name, touch=False)


def take_back(asker, other, *, leaving):
    asker.press("Take back")
    other.press("Accept")
    for player in (asker, other):
        expect(player.moves).to_have_text(leaving)


def test_a_premove_is_played_if_legal_when_the_turn_comes_and_else_dropped(ada, bob):
    bob.join(ada.host("Chess", "White"))
    bob.move_piece("e7e5")
    ada.type_move("e4")
    expect(bob.moves).to_have_text(["e4", "e5"])
    bob.move_piece("e5d4")
    type_moves([ada, bob], "Nf3 Nc6 d4")
    expect(bob.alert).to_have_count(0)
    type_moves([bob, ada], "d6")


def test_a_takeback_clears_the_premove_and_the_positions_it_undid(ada, bob):
    bob.join(ada.host("Chess", "White", "Allow takebacks"))
    type_moves([ada, bob], "e4 e5")
    bob.move_piece("g8f6")
    take_back(bob, ada, leaving=["e4"])
    type_moves([bob, ada], "c5 Nf3 d6")
    expect(ada.moves).to_have_text(["e4", "c5", "Nf3", "d6"])
    bob.press("c5")
    expect(bob.piece("d7")).to_be_visible()
    expect(bob.piece("c5")).to_be_visible()
    expect(bob.piece("e5")).to_have_count(0)


def test_takebacks_of_one_ply_two_plies_and_to_the_start_leave_both_sides_agreed(ada, bob):
    bob.join(ada.host("Chess", "White", "5 + 3", "Allow takebacks"))
    type_moves([ada, bob], "e4 e5 Nf3 Nc6 Bb5")
    take_back(ada, bob, leaving=["e4", "e5", "Nf3", "Nc6"])
    take_back(ada, bob, leaving=["e4", "e5"])
    expect(ada.headline).to_have_text("Your turn")
    for seat in ("White", "Black"):
        assert 300 >= ada.seconds_left(seat) == pytest.approx(bob.seconds_left(seat), abs=2)
    take_back(ada, bob, leaving=[])
    for player in (ada, bob):
        expect(player.page.get_by_role("timer")).to_have_text(["5:00", "5:00"])
    bob.sees("left for the first move")

    type_moves([ada, bob], "d4")
    ada.press("Take back")
    bob.press("Decline")
    ada.sees("The takeback was declined.")
    expect(ada.button("Take back")).to_have_count(0)


def test_a_server_killed_after_a_takeback_returns_with_the_same_moves(visit, own_server):
    ada, bob = visit("Ada", url=own_server.url), visit("Bob", url=own_server.url)
    bob.join(ada.host("Chess", "White", "5 + 3", "Allow takebacks"))
    type_moves([ada, bob], "f3 e5 Nc3")
    take_back(ada, bob, leaving=["f3", "e5"])
    own_server.kill()
    expect(ada.alert).to_contain_text("Reconnecting")
    at_death = ada.seconds_left("White")
    own_server.start()
    ada.sees("The server was interrupted. The clocks wait 0:")
    assert ada.seconds_left("White") >= at_death - 3
    for player in (ada, bob):
        expect(player.alert).to_have_count(0)
        expect(player.moves).to_have_text(["f3", "e5"])
    type_moves([ada, bob], "g4 Qh4")
    bob.sees("You won")


def test_two_tabs_share_moves_and_premoves(ada, bob, second_tab):
    bob.join(ada.host("Chess", "White"))
    second_tab.page.goto(ada.page.url)
    type_moves([second_tab, bob, ada], "e4")
    second_tab.move_piece("g1f3")
    expect(ada.page.locator(".premove").first).to_be_attached()
    bob.type_move("e5")
    for page in (ada, second_tab, bob):
        expect(page.moves).to_have_text(["e4", "e5", "Nf3"])
        expect(page.alert).to_have_count(0)


def test_a_rematch_takes_the_players_along_with_sides_swapped_and_keeps_the_score(ada, bob, second_tab, visit):
    bob.join(ada.host("Tic-tac-toe", "X"))
    first_game, watcher = ada.page.url, visit("Cy")
    for other in (watcher, second_tab):
        other.page.goto(first_game)
    take_turns([ada, bob], ["a1", "a2", "b2", "a3", "c3"])
    bob.press("Rematch")
    ada.sees("[Bob] offered a rematch.")
    ada.press("Accept")
    for tab in (ada, second_tab):
        expect(tab.seat("O")).to_contain_text("you")
    expect(bob.headline).to_have_text("Your turn")
    bob.sees("Score: You 0 · [Ada] 1")

    take_turns([bob, ada], ["b2", "a1"])
    bob.press("Offer draw")
    ada.press("Accept")
    ada.sees("Score: [Bob] ½ · You 1½")

    ada.page.goto(first_game)
    for stayer in (watcher, ada):
        expect(stayer.page.get_by_role("link", name="Go to the rematch")).to_be_visible()
        assert stayer.page.url == first_game
