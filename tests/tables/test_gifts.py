"""Giving time, and the clocks that a replay shows."""

import pytest

from kibitz.tables import gifts
from kibitz.tables.actions import GiveTime
from kibitz.tables.clocks import DaysPerMove, TimeControl
from kibitz.tables.terms import Terms
from tests.support.sitting import Sitting

MINUTE = TimeControl(60)


def test_a_gift_sent_twice_is_given_once_and_puts_off_the_flag():
    sitting = Sitting(clock=MINUTE)
    sitting.play("e4 e5")
    for total_s in (15, 15, 30, 15):
        sitting.act(1, GiveTime(total_s))
    assert sitting.clocks_ms == [90_000, 60_000]
    assert sitting.refusal(1, GiveTime(601)) == "not_allowed"
    sitting.wait(89_000)
    assert sitting.result is None
    sitting.wait(3_000)
    assert sitting.refusal(1, GiveTime(45)) == "game_over"


def test_only_a_casual_game_against_the_clock_allows_it():
    for terms in ({}, {"clock": DaysPerMove(1)}, {"clock": MINUTE, "house_rules": ("no_give_time",)}):
        assert Sitting(**terms).refusal(0, GiveTime(15)) == "not_allowed"
    assert gifts.most_s(Terms("chess", clock=MINUTE, rated=True)) == 0


@pytest.mark.parametrize("given_after", range(5))
def test_takebacks_neither_lose_nor_multiply_a_gift(given_after):
    sitting = Sitting(clock=MINUTE, takebacks=True)
    moves = ["e4", "e5", "Nf3", "Nc6"]
    sitting.play(" ".join(moves[:given_after]))
    sitting.act(1, GiveTime(15))
    sitting.play(" ".join(moves[given_after:]))
    for _ in range(3):
        sitting.wait(4_000)
        sitting.act(0, "offer_takeback")
        sitting.act(1, "accept_takeback")
        assert sitting.clocks_ms == [75_000, 60_000]
        sitting.play("Nf3 Nc6")


def test_a_replay_has_the_clocks_of_the_moves_that_stand():
    sitting = Sitting(clock=MINUTE, takebacks=True)
    sitting.play("e4 e5")
    sitting.wait(9_000)
    sitting.play("a3")
    sitting.act(0, "offer_takeback")
    sitting.act(1, "accept_takeback")
    sitting.wait(2_000)
    sitting.act(0, GiveTime(15))
    sitting.play("Nf3")
    sitting.wait(5_000)
    sitting.play("Nc6")
    assert sitting.table.clocks_by_ply() == [(60_000, 60_000)] * 3 + [(58_000, 75_000), (58_000, 70_000)]


def test_gifts_at_every_ply_outlast_takebacks_to_the_given_moves():
    sitting = Sitting(clock=MINUTE, takebacks=True, moves=("e4", "e5"))
    for number, move in enumerate(["Nf3", "Nc6", "Bb5", "a6"], 1):
        sitting.act(0, GiveTime(number))
        sitting.act(1, GiveTime(10 * number))
        sitting.wait(2_000)
        sitting.play(move)
    for _ in range(2):
        sitting.act(0, "offer_takeback")
        sitting.act(1, "accept_takeback")
        assert sitting.clocks_ms == [100_000, 64_000]
    sitting.play("d4")
    assert sitting.table.clocks_by_ply() == [(60_000, 60_000)] * 3 + [(100_000, 64_000)]
