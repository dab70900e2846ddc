from random import Random
from typing import get_args

import pytest

from kibitz import GAME_NAMES, MoveError
from kibitz.tables import referee
from kibitz.tables.actions import Move, Request, RequestType
from kibitz.tables.clocks import TimeControl
from kibitz.tables.events import Entry, Moved
from kibitz.tables.refusals import Refusal
from kibitz.tables.table import Table
from tests.support.sitting import PLAYERS, Sitting

SHUFFLE = "Nf3 Nf6 Ng1 Ng8"


@pytest.mark.parametrize(
    ("seat", "action", "code"),
    [
        (0, Move("d4", 1), "not_your_turn"),
        (1, Move("e5", 0), "stale_version"),
        (1, Move("e5", 2), "stale_version"),
        (1, Move("e5", -1), "stale_version"),
        (1, Request("resign", 0), "stale_version"),
        (1, Move("e4", 1), "illegal_move"),
        (1, Move("pass", 1), "unreadable_move"),
        (1, "claim_draw", "no_claim"),
        (1, "accept_draw", "not_allowed"),
        (2, Move("e5", 1), "not_seated"),
        (2, "resign", "not_seated"),
    ],
)
def test_a_refused_action_has_its_code_and_changes_nothing(seat, action, code):
    sitting = Sitting()
    sitting.play("e4")
    assert sitting.refusal(seat, action) == code


def test_nobody_moves_until_every_seat_is_taken():
    assert Sitting(full=False).refusal(0, Move("e4", 0)) == "not_allowed"


def test_a_resent_move_succeeds_and_changes_nothing_even_after_the_end():
    sitting = Sitting()
    sitting.play("f2f3 e5 g4 Qh4")
    assert sitting.result == (1, "checkmate")
    assert sitting.act(0, Move("f2f3", 0)) == sitting.act(1, Move("Qh4", 3)) == []
    assert sitting.refusal(1, Move("f2f3", 0)) == "game_over"


def test_a_game_can_be_aborted_until_every_seat_has_moved():
    early, late = Sitting(), Sitting()
    early.play("e4")
    early.act(0, "abort")
    late.play("e4 e5")
    assert early.result == (None, "aborted")
    assert late.refusal(0, "abort") == "not_allowed"


def test_a_move_sent_with_a_claim_draws_before_the_opponent_can_reply():
    sitting = Sitting()
    sitting.play(f"{SHUFFLE} Nf3 Nf6 Ng1")
    sitting.play("Ng8", claim_draw=True)
    assert sitting.result == (None, "threefold_repetition")
    assert sitting.refusal(0, Move("e4", 8)) == "game_over"


def test_a_move_sent_with_a_wrong_claim_stands():
    sitting = Sitting()
    sitting.play("e4", claim_draw=True)
    assert (sitting.table.game.history, sitting.result) == (["e4"], None)


def test_the_seat_to_move_may_claim_a_repetition():
    sitting = Sitting()
    sitting.play(f"{SHUFFLE} {SHUFFLE}")
    assert sitting.refusal(1, "claim_draw") == "not_your_turn"
    sitting.act(0, "claim_draw")
    assert sitting.result == (None, "threefold_repetition")


def test_resigning_against_a_bare_king_is_a_draw():
    sitting = Sitting(options={"fen": "4k3/8/8/8/8/8/8/R3K3 w"})
    sitting.act(0, "resign")
    assert sitting.result == (None, "resignation")


def test_three_seats_play_on_without_one_who_resigns():
    sitting = Sitting("line", options={"seats": 3})
    sitting.play("a1")
    sitting.act(1, "resign")
    sitting.play("b1 c1 d1")
    assert sitting.table.game.movers == [0, 2, 0, 2]
    assert sitting.refusal(1, "resign") == "not_allowed"
    sitting.act(0, "resign")
    assert sitting.result == (2, "resignation")


def test_a_log_is_replayed_without_judging_its_endings():
    sitting = Sitting()
    moves = [Moved(ply % 2, move, move, None) for ply, move in enumerate(SHUFFLE.split() * 6)]
    table = Table.rebuild("table", [*sitting.log, Entry(4, 0, moves)])
    assert (table.status, table.game.ply) == ("playing", 24)


@pytest.mark.parametrize("game", [*GAME_NAMES, "four seats"])
@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_allowed_can_be_done_and_rebuilds_the_same_table(game, seed):
    name, options = ("line", {"seats": 4}) if game == "four seats" else (game, {})
    sitting, rng = Sitting(name, options=options, clock=TimeControl(60, 1), takebacks=True), Random(seed)
    table = sitting.table
    while not table.outcome:
        seat = rng.randrange(table.game.seats)
        requests = [each for each in referee.allowed(table, seat, {}) if each != "abort"]
        if requests and rng.random() < 0.1:
            assert sitting.act(seat, rng.choice(requests))
        else:
            sitting.play(rng.choice(table.game.legal_moves()))
        sitting.wait(rng.randrange(8000))
        if table.running is not None and not sitting.clocks_ms[table.running]:
            sitting.wait(table.deadline_ms - sitting.now_ms)
        assert table.outcome or table.deadline_ms > sitting.now_ms
    assert vars(Table.rebuild("table", sitting.log)) == vars(table)


@pytest.mark.parametrize(
    "terms",
    [
        {},
        {"takebacks": True},
        {"pass_and_play": True},
        {"full": False},
        {"house_rules": ("no_abort", "no_early_draw")},
        {"options": {"seats": 3}},
    ],
)
@pytest.mark.parametrize("seed", range(5))
def test_every_request_that_the_referee_would_grant_is_listed_as_allowed(terms, seed):
    sitting, rng = Sitting("line" if "options" in terms else "tictactoe", **terms), Random(seed)
    table = sitting.table

    def is_granted(request):
        try:
            return referee.judge(table, table.seats[seat], Request(request), 0, {})
        except (Refusal, MoveError):
            return False

    for _ in range(25):
        seat = table.seat_of(rng.choice([player for player in table.seats if player]))
        allowed = referee.allowed(table, seat, {})
        assert allowed == list(filter(is_granted, get_args(RequestType)))
        if table.status == "playing" and rng.random() < 0.7:
            sitting.play(rng.choice(table.game.legal_moves()))
        elif allowed:
            sitting.act(PLAYERS.index(table.seats[seat]), rng.choice(allowed))
