from random import Random

import pytest
from pydantic import TypeAdapter, ValidationError

from kibitz.club.archive.export import time_control
from kibitz.club.ratings.pools import speed_of
from kibitz.server.bodies import ClockBody
from kibitz.tables import referee, seating
from kibitz.tables.actions import Move
from kibitz.tables.clocks import ClubClock, Stage, TimeControl
from kibitz.tables.events import Entry
from kibitz.tables.table import Table
from kibitz.tables.terms import Terms
from tests.support.sitting import PLAYERS, Sitting

BODY = TypeAdapter(ClockBody)
THREE_SEATS = {"rows": 9, "cols": 9, "k": 9, "seats": 3}


def any_clock(rng, seats):
    bonus = {rng.choice(["increment_s", "delay_s", "bronstein_s"]): rng.randint(0, 6)}
    stages = tuple(Stage(move, rng.randint(1, 20)) for move in sorted(rng.sample(range(2, 8), rng.randint(0, 3))))
    times = tuple(rng.randint(2, 30) for _ in range(seats * rng.randint(0, 1)))
    return ClubClock(rng.randint(2, 30), stages=stages, seats_s=times, **bonus)


def time_left_ms(clock, seat, thoughts_ms):
    """Worked out afresh from how long each of the seat's moves took. The first is free."""
    timed_ms, free_ms = thoughts_ms[1:], 1000 * (clock.delay_s + clock.bronstein_s)
    given_s = (clock.seats_s[seat] if clock.seats_s else clock.initial_s) + clock.increment_s * len(timed_ms)
    given_s += sum(stage.add_s for stage in clock.stages if stage.after_moves <= len(thoughts_ms))
    return 1000 * given_s - sum(max(0, ms - free_ms) for ms in timed_ms)


@pytest.mark.parametrize("seats", [2, 3])
def test_any_clock_agrees_with_a_tally_through_takebacks_flags_and_rebuilding(seats):
    rng, flags, takebacks = Random(seats), 0, 0
    for _ in range(100):
        clock = any_clock(rng, seats)
        sitting = Sitting("line", options=THREE_SEATS | {"seats": seats}, clock=clock, takebacks=True)
        table, thoughts = sitting.table, []
        for _ in range(30):
            seat, think_ms = table.game.turn, rng.randint(0, 9_000)
            left_ms = [time_left_ms(clock, each, thoughts[each::seats]) for each in range(seats)]
            assert sitting.clocks_ms == left_ms, clock
            if table.under_way and think_ms >= left_ms[seat] + 1000 * clock.delay_s:
                sitting.now_ms += think_ms
                sitting.record(referee.expire(table, sitting.now_ms, PLAYERS[seat], Move("a1", table.version)))
                assert (table.withdrawn, sitting.clocks_ms[seat]) == ({seat: "timeout"}, 0)
                flags += 1
                break
            sitting.wait(think_ms)
            sitting.play(rng.choice(table.game.legal_moves()))
            thoughts.append(think_ms)
            if rng.random() < 0.2:
                sitting.act(seat, "offer_takeback")
                for other in sorted(set(range(seats)) - {seat}):
                    sitting.act(other, "accept_takeback")
                thoughts.pop()
                takebacks += 1
        assert vars(table) == vars(Table.rebuild("table", sitting.log))
    assert flags > 20
    assert takebacks > 100


def test_a_simple_delay_stands_still_and_puts_off_the_flag():
    sitting = Sitting(clock=ClubClock(10, delay_s=5))
    sitting.play("e4 e5")
    sitting.wait(3_000)
    assert (sitting.clocks_ms, sitting.table.delay_left_ms(sitting.now_ms)) == ([10_000, 10_000], 2_000)
    sitting.wait(11_999)
    assert (sitting.clocks_ms, sitting.result) == ([1, 10_000], None)
    sitting.wait(1_501)
    assert sitting.result == (1, "timeout")


@pytest.mark.parametrize("kind", ["delay_s", "bronstein_s"])
def test_a_lag_refund_never_adds_to_a_delay(kind):
    sitting = Sitting(clock=ClubClock(60, **{kind: 5}))
    sitting.play("e4 e5")
    for move, waited_ms, think_ms in ("Nf3", 1_000, 0), ("Nc6", 6_400, 6_000):
        sitting.wait(waited_ms)
        sitting.play(move, think_ms=think_ms)
    assert sitting.clocks_ms == [60_000, 59_000]


def test_odds_follow_each_player_through_the_draw_and_rematches():
    terms, drawn = Terms("line", THREE_SEATS, ClubClock(30, seats_s=(10, 20, 30))), set()
    for seed in range(12):
        table = Table.rebuild("table", [Entry(1, 0, seating.open_table(terms, PLAYERS[0], None, 0, Random(seed)))])
        drawn.add(seat := table.seat_of(PLAYERS[0]))
        assert table.remaining_ms(seat, 0) == 10_000
    assert drawn == {0, 1, 2}
    table = Sitting("line", options=THREE_SEATS, clock=terms.clock).table
    for _ in range(3):
        table = Table.rebuild("next", [Entry(1, 0, seating.open_rematch(table, list(table.seats), 0))])
        assert [table.remaining_ms(table.seat_of(player), 0) for player in PLAYERS[:3]] == [10_000, 20_000, 30_000]


def test_clocks_that_run_alike_are_equal():
    assert BODY.validate_python({"initial_s": 1, "delay_s": 0, "stages": [], "seats_s": [60, 60]}) == TimeControl(60)
    assert BODY.validate_python({"initial_s": 60, "seats_s": [60, 300]}) == ClubClock(300, seats_s=(60, 300))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"increment_s": 1, "delay_s": 1}, "not both"),
        ({"bronstein_s": 1, "delay_s": 1}, "not both"),
        ({"initial_s": 0, "delay_s": 5}, "initial time"),
        ({"delay_s": 181}, "180"),
        ({"seats_s": [0, 60]}, "greater than"),
        ({"stages": [{"after_moves": 40, "add_s": 1}] * 2}, "later move"),
        ({"stages": [{"after_moves": move, "add_s": 1} for move in range(2, 6)]}, "at most 3"),
    ],
)
def test_a_senseless_clock_is_refused_with_its_cause(fields, cause):
    with pytest.raises(ValidationError, match=cause):
        BODY.validate_python({"initial_s": 60} | fields)


@pytest.mark.parametrize(
    ("clock", "tag", "speed"),
    [
        (ClubClock(5400, 30, stages=(Stage(40, 1800),)), "40/5400+30:1800+30", "classical"),
        (ClubClock(10_800, stages=(Stage(40, 10_800), Stage(60, 900))), "40/10800:20/10800:900", "classical"),
        (ClubClock(300, delay_s=5), "300+5d", "rapid"),
        (ClubClock(60, bronstein_s=2, stages=(Stage(100, 600),)), "100/60+2d:600+2d", "bullet"),
    ],
)
def test_a_clocks_tag_and_speed(clock, tag, speed):
    assert (time_control(clock), speed_of(clock)) == (tag, speed)
