from kibitz.tables.actions import Request
from kibitz.tables.clocks import TimeControl
from tests.support.sitting import Sitting

BLITZ = TimeControl(300)


def test_a_player_who_has_waited_for_an_absent_one_may_settle_for_a_draw():
    sitting, claim = Sitting(clock=BLITZ), Request("claim_abandoned", as_draw=True)
    sitting.play("e4 e5")
    sitting.away_ms = {1: BLITZ.absence_ms - 1}
    assert sitting.refusal(0, claim) == "not_allowed"
    sitting.away_ms = {1: BLITZ.absence_ms}
    sitting.act(0, claim)
    assert sitting.result == (None, "abandoned")


def test_with_no_claim_an_absent_player_loses_only_on_time():
    sitting = Sitting(clock=BLITZ, house_rules=("no_claim",))
    sitting.play("e4 e5 d4")
    sitting.away_ms = {1: BLITZ.absence_ms}
    assert sitting.refusal(0, "claim_abandoned") == "not_allowed"
    sitting.wait(302_000)
    assert sitting.result == (0, "timeout")


def test_with_no_early_draw_an_offer_waits_for_the_thirtieth_move():
    sitting = Sitting("tictactoe", options={"size": 20}, house_rules=("no_early_draw",))
    cells = [f"{file}{rank}" for rank in (1, 2, 3) for file in "abcdefghijklmnopqrst"]
    sitting.play(" ".join(cells[:58]))
    assert sitting.refusal(0, "offer_draw") == "not_allowed"
    sitting.play(cells[58])
    sitting.act(0, "offer_draw")
    assert sitting.table.agreed("draw") == [0]
