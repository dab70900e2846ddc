import pytest

from kibitz.tables.actions import Move
from kibitz.tables.clocks import TimeControl
from tests.support.sitting import Sitting

GAIN_MS = 390  # for a one-minute game


@pytest.fixture
def bullet():
    sitting = Sitting("gomoku", clock=TimeControl(60))
    sitting.play("a1 o15")
    return sitting


@pytest.mark.parametrize(("think_ms", "charged_ms"), [(1_000, 1_000), (None, 1_300), (9_000, 1_300)])
def test_thought_is_charged_and_lag_is_not(bullet, think_ms, charged_ms):
    bullet.wait(1_300)
    bullet.play("b1", think_ms=think_ms)
    assert bullet.clocks_ms[0] == 60_000 - charged_ms


def test_a_client_that_always_claims_no_thought_gains_only_its_quota(bullet):
    for column in "bdfhjl":
        bullet.wait(5_000)
        bullet.play(f"{column}3 {column}5", think_ms=0)
    # Three gains to start with, one for the first move, and one after each move but the last.
    assert bullet.clocks_ms[0] == 30_000 + (3 + 1 + 5) * GAIN_MS


def test_an_unused_quota_holds_seven_gains_at_most(bullet):
    for column in "bdfhjl":
        bullet.play(f"{column}3 {column}5")
    bullet.wait(10_000)
    bullet.play("h8", think_ms=0)
    assert bullet.clocks_ms[0] == 50_000 + 7 * GAIN_MS


def test_a_move_made_in_time_counts_though_it_arrives_after_zero(bullet):
    bullet.wait(60_200)
    bullet.play("b1", think_ms=59_900)
    assert (bullet.result, bullet.clocks_ms[0]) == (None, 100)


@pytest.mark.parametrize("action", [Move("b1", 2, think_ms=60_100), Move("b1", 2), "offer_draw"])
def test_the_grace_is_no_extra_time_to_act_in(bullet, action):
    bullet.wait(60_200)
    assert bullet.refusal(0, action) == "game_over"
    assert bullet.result == (1, "timeout")


def test_a_silent_players_flag_is_called_within_a_second_and_a_half():
    sitting = Sitting(clock=TimeControl(3_600))
    sitting.play("e4 e5")
    sitting.wait(3_601_499)
    assert sitting.result is None
    sitting.wait(1)
    assert sitting.result == (1, "timeout")


def test_another_seats_resignation_does_not_cancel_a_refund():
    sitting = Sitting("line", options={"seats": 3}, clock=TimeControl(60))
    sitting.play("a1 b1 c1")
    sitting.wait(60_100)
    sitting.act(2, "resign")
    sitting.wait(100)
    sitting.play("d1", think_ms=59_900.4)
    assert sitting.clocks_ms[0] == 100
