import pytest

from kibitz.tables.actions import Move
from kibitz.tables.clocks import TimeControl
from kibitz.tables.events import Moved
from tests.support.sitting import Sitting


@pytest.fixture
def sitting():
    """Four plies in, White to move, with clocks of 57 and 54 seconds."""
    sitting = Sitting(clock=TimeControl(60, 2), takebacks=True)
    sitting.play("e4 e5")
    for move, think_ms in (("Nf3", 5_000), ("Nc6", 8_000)):
        sitting.wait(think_ms)
        sitting.play(move)
    return sitting


def take_back(sitting, asker):
    sitting.act(asker, "offer_takeback")
    sitting.act(1 - asker, "accept_takeback")


@pytest.mark.parametrize(
    ("asker", "history", "clocks_ms"), [(1, ["e4", "e5", "Nf3"], [57_000, 60_000]), (0, ["e4", "e5"], [60_000, 60_000])]
)
def test_a_takeback_returns_to_the_askers_turn_and_its_clocks(sitting, asker, history, clocks_ms):
    sitting.wait(3_000)
    take_back(sitting, asker)
    table = sitting.table
    assert (table.game.history, sitting.clocks_ms, table.running, table.version) == (history, clocks_ms, asker, 5)
    assert sum(isinstance(event, Moved) for entry in sitting.log for event in entry.events) == 4


def test_a_move_made_for_the_old_position_is_refused_and_a_resend_is_not_played_again(sitting):
    take_back(sitting, 0)
    assert sitting.refusal(0, Move("d4", 4)) == sitting.refusal(0, Move("d4", 2)) == "stale_version"
    assert sitting.act(0, Move("Nf3", 2)) == []


def test_ten_takebacks_gain_no_time(sitting):
    for _ in range(10):
        sitting.play("Bb5")
        take_back(sitting, 0)
    assert sitting.clocks_ms == [57_000, 54_000]


def test_a_game_taken_back_to_the_start_stops_its_clocks_and_still_ends(sitting):
    take_back(sitting, 0)
    take_back(sitting, 0)
    assert (sitting.table.game.history, sitting.table.running) == ([], None)
    assert sitting.refusal(0, "offer_takeback") == "not_allowed"
    sitting.wait(600_000)
    assert sitting.result == (None, "aborted")


def test_there_are_no_takebacks_unless_the_table_was_made_with_them():
    sitting = Sitting()
    sitting.play("e4")
    assert sitting.refusal(0, "offer_takeback") == "not_allowed"


def test_nobody_grants_their_own_takeback_or_one_that_a_move_has_overtaken(sitting):
    sitting.act(0, "offer_takeback")
    assert sitting.refusal(0, "accept_takeback") == "not_allowed"
    sitting.play("Bb5")
    assert sitting.refusal(1, "accept_takeback") == "not_allowed"


def test_each_refusal_makes_the_asker_wait_longer(sitting):
    for files in ("a", "bd"):
        sitting.act(0, "offer_takeback")
        sitting.act(1, "decline_takeback")
        for file in files:
            assert sitting.refusal(0, "offer_takeback") == "not_allowed"
            sitting.play(f"{file}3 {file}6")
    assert sitting.act(0, "offer_takeback")


def test_declining_a_takeback_leaves_a_draw_offer_standing(sitting):
    for seat, action in [(0, "offer_draw"), (0, "offer_takeback"), (1, "decline_takeback"), (1, "accept_draw")]:
        sitting.act(seat, action)
    assert sitting.result == (None, "agreement")


def test_a_takeback_needs_every_seat_and_never_undoes_a_withdrawal():
    sitting = Sitting("line", options={"seats": 4}, takebacks=True)
    sitting.play("a1 b1 c1 d1")
    sitting.act(3, "resign")
    sitting.play("a2 b2")
    assert sitting.refusal(2, "offer_takeback") == "not_allowed"
    take_back(sitting, 0)
    assert sitting.table.game.ply == 6
    sitting.act(2, "accept_takeback")
    assert (sitting.table.game.ply, sitting.table.game.active_seats) == (4, [0, 1, 2])


def test_people_sharing_a_device_undo_at_once_even_a_mate():
    sitting = Sitting(pass_and_play=True)
    sitting.play("f3 e5 g4 Qh4")
    assert sitting.act(0, Move("Qh4", 3)) == []
    sitting.act(0, "offer_takeback")
    assert (sitting.result, sitting.table.game.history) == (None, ["f3", "e5", "g4"])
    sitting.act(0, "resign")
    assert sitting.result == (0, "resignation")
    assert sitting.refusal(0, "offer_takeback") == "not_allowed"
