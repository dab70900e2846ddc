from playwright.sync_api import expect


def test_a_pawn_race_is_set_up_and_won_against_the_computer_with_no_question_of_promotion(bob):
    bob.pick_game("Mini-games")
    for choice in ("Computer", "1", "White"):
        bob.page.get_by_label(choice, exact=True).check()
    bob.page.get_by_label("How to win").select_option(label="Get any piece across")
    bob.page.get_by_label("Start from a position").fill("8/7p/P7/8/8/8/8/8")
    bob.press("Play the computer")
    bob.sees("Get any piece or pawn to the far side first")
    bob.move_piece("a6a7")
    expect(bob.moves).to_have_count(2)
    bob.move_piece("a7a8")
    bob.sees("You won")
    bob.sees("The race to the far side was won.")
