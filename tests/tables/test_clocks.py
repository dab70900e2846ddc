import pytest

from kibitz.tables.actions import Move
from kibitz.tables.clocks import DaysPerMove, TimeControl
from tests.support.sitting import Sitting

MINUTE_MS = 60_000
DAY_MS = 24 * 60 * MINUTE_MS


def test_clocks_start_once_every_seat_has_moved():
    sitting = Sitting(clock=TimeControl(60, 2))
    for move in ("e4", "e5"):
        assert sitting.table.running is None
        sitting.wait(90_000)
        sitting.play(move)
    assert (sitting.clocks_ms, sitting.table.running) == ([60_000, 60_000], 0)


def test_a_move_is_charged_its_time_and_earns_the_increment():
    sitting = Sitting(clock=TimeControl(60, 2))
    sitting.play("e4 e5")
    sitting.wait(5_000)
    sitting.play("Nf3")
    sitting.wait(1_000)
    assert sitting.clocks_ms == [57_000, 59_000]


def test_a_move_after_the_flag_is_refused_and_earns_no_increment():
    sitting = Sitting(clock=TimeControl(10, 5))
    sitting.play("e4 e5")
    sitting.wait(10_000)
    assert sitting.refusal(0, Move("Nf3", 2)) == "game_over"
    assert (sitting.result, sitting.clocks_ms) == ((1, "timeout"), [0, 10_000])


def test_clocks_stop_at_the_end():
    sitting = Sitting(clock=TimeControl(60))
    sitting.play("e4 e5")
    sitting.wait(4_000)
    sitting.act(1, "resign")
    sitting.wait(DAY_MS)
    assert (sitting.clocks_ms, sitting.result) == ([56_000, 60_000], (0, "resignation"))


def test_a_clock_with_no_initial_time_starts_at_one_increment():
    sitting = Sitting(clock=TimeControl(0, 3))
    sitting.play("e4 e5")
    sitting.wait(2_000)
    sitting.play("Nf3")
    assert sitting.clocks_ms == [4_000, 3_000]


def test_time_resuming_before_a_turn_began_gives_no_more_than_it_began_with():
    sitting = Sitting(clock=TimeControl(60))
    sitting.play("e4 e5")
    sitting.wait(-900)
    sitting.play("Nf3")
    assert sitting.clocks_ms == [60_000, 60_000]


def test_three_seats_play_on_after_a_flag_falls():
    sitting = Sitting("line", options={"seats": 3}, clock=TimeControl(10))
    sitting.play("a1 b1 c1")
    sitting.wait(11_000)
    sitting.wait(3_000)
    assert (sitting.result, sitting.table.running, sitting.clocks_ms) == (None, 1, [0, 7_000, 10_000])


def test_another_seats_resignation_leaves_the_running_clock_alone():
    sitting = Sitting("line", options={"seats": 3}, clock=TimeControl(10))
    sitting.play("a1 b1 c1")
    sitting.wait(4_000)
    sitting.act(2, "resign")
    sitting.wait(1_000)
    assert sitting.clocks_ms == [5_000, 10_000, 10_000]


@pytest.mark.parametrize(
    ("full", "moves", "patience_ms", "result"),
    [
        (False, "", DAY_MS, (None, "aborted")),
        (True, "", 10 * MINUTE_MS, (None, "aborted")),
        (True, "e4", 10 * MINUTE_MS, (None, "aborted")),
        (True, "e4 e5", 7 * DAY_MS, (1, "abandoned")),
    ],
)
def test_no_table_waits_for_ever(full, moves, patience_ms, result):
    sitting = Sitting(full=full)
    sitting.play(moves)
    sitting.wait(patience_ms - 1)
    assert sitting.result is None
    sitting.wait(1)
    assert sitting.result == result


def test_days_per_move_start_afresh_each_move_and_apply_to_the_first():
    sitting = Sitting(clock=DaysPerMove(3))
    for move in ("e4", "e5", "Nf3"):
        sitting.wait(2 * DAY_MS)
        sitting.play(move)
    assert sitting.clocks_ms == [3 * DAY_MS, 3 * DAY_MS]
    sitting.wait(3 * DAY_MS)
    assert sitting.result == (0, "timeout")
