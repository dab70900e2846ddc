from playwright.sync_api import expect

from kibitz.games.catalogue import describe


def play_the_computer(visitor, title, *choices):
    visitor.pick_game(title)
    for choice in ("Computer", *choices):
        visitor.page.get_by_label(choice, exact=True).check()


def test_a_game_against_the_computer_has_takebacks_and_hints(bob):
    play_the_computer(bob, "Chess", f"1 ≈{describe('chess').level_ratings[0]}", "White")
    expect(bob.page.get_by_text("The ratings are rough")).to_be_visible()
    bob.page.get_by_label("Start from a position").fill("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    bob.press("Play the computer")
    bob.sees("Computer, level 1")
    bob.move_piece("e1e2")
    expect(bob.moves).to_have_count(2)
    bob.press("Take back")
    expect(bob.moves).to_have_count(0)
    bob.press("Hint")
    bob.sees("Hint: try Ra8#.")
    expect(bob.page.locator("[data-square=a8] > .hint")).to_be_visible()
    expect(bob.page.locator("[data-mark=a1-a8]")).to_be_visible()
    bob.move_piece("a1a8")
    bob.sees("You won")


def test_a_matched_game_shows_its_level_and_a_rematch_after_a_loss_is_easier(ada):
    play_the_computer(ada, "Gomoku", "Match me", "Black")
    expect(ada.page.get_by_text("A win takes you up a level")).to_be_visible()
    expect(ada.page.get_by_text("The ratings are rough")).to_have_count(0)
    ada.press("Play the computer")
    ada.sees("Matched to level 2")
    ada.type_move("h8")
    expect(ada.moves).to_have_count(2)
    ada.page.request.post(ada.page.url.replace("/t/", "/v1/tables/") + "/actions", data={"type": "resign"})
    ada.press("Rematch")
    ada.sees("Computer, level 1")


def test_friends_and_the_computer_share_a_table(ada, bob):
    play_the_computer(ada, "Custom line", "Red")
    ada.page.get_by_role("group", name="Seats to keep for friends").get_by_label("1").check()
    ada.press("Play the computer")
    bob.join(ada.invitation())
    ada.press("e5")
    expect(bob.moves).to_have_count(1)
    bob.press("a1")
    expect(ada.moves).to_have_count(3)
    expect(ada.headline).to_have_text("Your turn")
