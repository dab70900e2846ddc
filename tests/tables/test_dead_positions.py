import pytest

from kibitz.games.chess import ChessGame
from kibitz.tables.clocks import TimeControl
from kibitz.tables.table import Table
from tests.support.sitting import Sitting

# White has a bishop and pawns to spare, but only Black can ever mate.
ONLY_BLACK_CAN_MATE = "8/8/2k5/8/1p1p1p1p/1PbP1PpP/4B1P1/5B1K w"


def flag_fall_after(moves):
    sitting = Sitting(options={"fen": ONLY_BLACK_CAN_MATE}, clock=TimeControl(10))
    sitting.play(moves)
    sitting.wait(sitting.table.deadline_ms - sitting.now_ms)
    return sitting


@pytest.mark.parametrize(("moves", "winner"), [("Bd1 Kd6", 1), ("Bd1 Kd6 Bc2", None)])
def test_a_flag_fall_loses_only_to_a_side_that_could_get_through_to_mate(moves, winner):
    assert flag_fall_after(moves).result == (winner, "timeout")


def test_a_stored_flag_fall_keeps_its_result_under_a_different_analysis(monkeypatch):
    drawn = flag_fall_after("Bd1 Kd6 Bc2")
    monkeypatch.setattr(ChessGame, "_can_win", lambda *_: True)
    assert flag_fall_after("Bd1 Kd6 Bc2").result == (0, "timeout")
    assert Table.rebuild("table", drawn.log).outcome == drawn.table.outcome


def test_the_move_that_locks_the_position_ends_the_table():
    sitting = Sitting(options={"fen": "3k4/8/8/p2p2p1/P2P4/6P1/3K4/8 w"})
    sitting.play("g4")
    assert sitting.result == (None, "dead_position")
