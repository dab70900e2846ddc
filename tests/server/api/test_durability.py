import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.support.client import Match

LONG_GAME = {"rows": 30, "cols": 30, "k": 30, "seats": 2}


def test_every_acknowledged_move_survives_a_kill(own_server):
    matches = [Match(own_server, "line", options=LONG_GAME) for _ in range(4)]
    moves = matches[0].snapshot()["legal_moves"]
    all_under_way = threading.Barrier(len(matches) + 1, timeout=60)

    def count_acknowledged(match):
        for ply, move in enumerate(moves):
            try:
                match.players[ply % 2].act(match.id, "move", move=move, version=ply).raise_for_status()
            except httpx.TransportError:
                return ply
            if ply == 10:
                all_under_way.wait()
        raise AssertionError("the game ended before the kill")

    with ThreadPoolExecutor(len(matches)) as pool:
        playing = pool.map(count_acknowledged, matches)
        all_under_way.wait()
        time.sleep(0.2)
        own_server.kill()
        counts = list(playing)
    own_server.start()

    for match, count in zip(matches, counts, strict=True):
        assert match.snapshot()["moves"] in (moves[:count], moves[: count + 1])
        resent = match.players[count % 2].act(match.id, "move", move=moves[count], version=count)
        assert resent.json()["moves"] == moves[: count + 1]


def test_downtime_longer_than_a_clock_is_not_charged(own_server):
    match = Match(own_server, clock={"initial_s": 2, "increment_s": 0})
    match.play("e4 e5")
    match.players[1].act(match.id, "offer_draw")
    own_server.kill()
    time.sleep(2)
    own_server.start()
    table = match.snapshot()
    assert (table["status"], table["offers"]) == ("playing", [{"type": "draw", "seat": 1}])
    assert table["paused_ms"] > 0
    match.play("Nf3")
    time.sleep(0.3)
    assert match.snapshot()["clocks_ms"] == table["clocks_ms"]


def test_nobody_is_flagged_for_the_time_a_server_was_frozen(own_server):
    match = Match(own_server, clock={"initial_s": 2, "increment_s": 0})
    match.play("e4 e5")
    own_server.freeze(3.5)
    assert match.play("Nf3")["status"] == "playing"


def test_a_start_drawn_at_random_is_the_same_after_a_restart(own_server):
    match = Match(own_server, "chess960")
    before = match.play("a3 a6")
    own_server.kill()
    own_server.start()
    assert [match.snapshot()[field] for field in ("options", "view")] == [before["options"], before["view"]]
