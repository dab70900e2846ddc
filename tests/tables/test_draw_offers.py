import pytest

from tests.support.sitting import Sitting


@pytest.fixture
def offered():
    sitting = Sitting()
    sitting.play("e4 e5")
    sitting.act(0, "offer_draw")
    return sitting


def test_no_draw_is_offered_before_both_sides_have_moved():
    sitting = Sitting()
    sitting.play("e4")
    assert sitting.refusal(0, "offer_draw") == "not_allowed"


@pytest.mark.parametrize("answer", ["accept_draw", "offer_draw"])
def test_an_offer_outlasts_its_makers_move(offered, answer):
    offered.play("Nf3")
    offered.act(1, answer)
    assert offered.result == (None, "agreement")


def test_the_opponents_move_declines_an_offer(offered):
    offered.play("Nf3 Nc6")
    assert offered.refusal(1, "accept_draw") == "not_allowed"


@pytest.mark.parametrize("action", ["accept_draw", "decline_draw", "offer_draw"])
def test_an_offer_cannot_be_answered_withdrawn_or_repeated_by_its_maker(offered, action):
    assert offered.refusal(0, action) == "not_allowed"


def test_a_seat_makes_five_moves_between_offers(offered):
    offered.act(1, "decline_draw")
    for file in "abcdf":
        assert offered.refusal(0, "offer_draw") == "not_allowed"
        offered.play(f"{file}3 {file}6")
    assert offered.act(0, "offer_draw")


def test_a_draw_needs_every_seat_still_playing():
    sitting = Sitting("line", options={"seats": 4})
    sitting.play("a1 b1 c1 d1")
    sitting.act(3, "resign")
    sitting.act(1, "offer_draw")
    sitting.act(0, "accept_draw")
    assert sitting.result is None
    sitting.act(2, "accept_draw")
    assert sitting.result == (None, "agreement")
