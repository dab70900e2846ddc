from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.support.client import Account
from tests.support.practice import CSV, REVIEW_S, TWO_MATES, filed_game
from tests.support.school import SchoolClass


def move(visitor, path):
    """Once the board has caught up."""
    expect(visitor.page.locator(".solver-board")).to_have_attribute("aria-busy", "false")
    visitor.move_piece(path)


def test_a_child_on_a_small_phone_has_a_game_reviewed_and_solves_their_own_mistake(server, bob):
    child = Account(server)
    filed_game((child, Account(server)))
    bob.page.set_viewport_size({"width": 320, "height": 568})
    bob.come_as(child, "/puzzles?tab=mistakes")
    bob.sees("No mistakes to practise now")
    bob.press("Review my latest games")
    asked = bob.page.get_by_text("You played g4. What could the other side do now?")
    expect(asked).to_be_visible(timeout=REVIEW_S * 1000)
    move(bob, "a7a6")
    bob.sees("Not that one. Try again!")
    move(bob, "d8h4")
    bob.sees("You got it!")
    assert not bob.scrolls_sideways()
    bob.press("Next puzzle")
    bob.sees("The next one comes back on")

    bob.come_as(Account(server), "/puzzles")
    bob.sees("Find the best move.")
    audit(bob)
    bob.press("Show the answer")
    bob.sees("Here is the answer.")
    bob.sees("See the game")


def test_homework_is_set_from_a_file_solved_and_seen_by_the_teacher(server, ada, bob):
    school = SchoolClass(server)
    ada.come_as(school.teacher, f"/groups/{school.id}")
    ada.page.get_by_role("link", name="Homework").click()
    ada.press("Set homework")
    ada.page.get_by_label("Name").fill("Back <rows>")
    ada.page.get_by_label("A file").check()
    file = {"name": "puzzles.csv", "mimeType": "text/csv", "buffer": f"{CSV}c,{TWO_MATES}x,1,\n".encode()}
    ada.page.get_by_label("A PGN or Lichess CSV").set_input_files(file)
    ada.page.get_by_label("Due date").fill("2099-03-04")
    ada.page.get_by_role("dialog").get_by_role("button", name="Set homework").click()
    ada.sees("2 puzzles are set")

    bob.come_as(school.pupils[0])
    bob.sees("Due 4 Mar 2099")
    bob.page.get_by_role("link", name="Back <rows>").click()
    for path, answer in [("e1e8", "Keep going"), ("g2g3", "Try again"), ("f1d3", "You got it")]:
        move(bob, path)
        bob.sees(answer)
    bob.press("Next puzzle")
    bob.sees("Find the best move.")
    bob.type_move("Rd8")
    bob.press("Next puzzle")
    bob.sees("Homework done")

    ada.page.get_by_role("link", name="Open the homework").click()
    expect(ada.page.get_by_role("row", name=school.pupils[0].name)).to_contain_text("2✓Re8+ Kh7 g3★")
    audit(ada)
    ada.press("Puzzle 1")
    ada.sees("Find the best move.")
    ada.press("Delete homework")
    ada.page.get_by_role("dialog").get_by_role("button", name="Delete homework").click()
    ada.sees("No homework yet.")
