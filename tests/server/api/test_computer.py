import psutil
import pytest

from kibitz import GAME_NAMES
from kibitz.club.engine.pool import WORKERS
from kibitz.computer.strategy import LEVELS
from kibitz.games.catalogue import describe
from tests.support.client import Caller, Guest, Match, refusal
from tests.support.waiting import eventually


def when(player, table_id, **fields):
    """The first snapshot seen to have these fields."""

    def look():
        table = player.get(f"/v1/tables/{table_id}").json()
        return table if fields.items() <= table.items() else None

    return eventually(look)


def move(player, table):
    player.act(table["id"], "move", move=table["legal_moves"][0], version=table["version"]).raise_for_status()


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_computer_opens_and_answers_in_every_game(server, game):
    player = Guest(server)
    table = player.open(game, computer=2, seat=1)
    assert (table["status"], table["computer_seats"], table["present"]) == ("playing", [0], [True, False])
    move(player, when(player, table["id"], version=1))
    assert when(player, table["id"], version=3)["movers"] == [0, 1, 0]


def test_the_computer_fills_the_seats_it_is_given_and_plays_on_without_people(server):
    ada, bob = Guest(server), Guest(server, "Bob")
    options = {"seats": 4, "rows": 4, "cols": 4}
    table = ada.open("line", options=options, computer=1, computer_seats=[0, 2], seat=3)
    assert (table["status"], table["hints"]) == ("waiting", False)
    bob.post(f"/v1/tables/{table['id']}/join")
    move(bob, when(bob, table["id"], version=1))
    when(ada, table["id"], version=3, turn=3)
    for player in (ada, bob):
        player.act(table["id"], "resign")
    assert set(when(ada, table["id"], status="over")["movers"][2:]) == {0, 2}


@pytest.mark.parametrize(
    "body",
    [
        {"computer": 9},
        {"computer": True},
        {"computer": "matched"},
        {"computer": "match", "options": {"rows": 3}},
        {"computer_seats": [1]},
        {"computer": 1, "computer_seats": [0, 1]},
        {"computer": 1, "computer_seats": [0], "seat": 0},
        {"computer": 1, "computer_seats": [2]},
        {"computer": 1, "pass_and_play": True},
    ],
    ids=str,
)
def test_impossible_computer_seats_are_refused(server, body):
    assert refusal(Guest(server).post("/v1/tables", game="chess", **body))[0] == 422


def test_a_move_for_a_position_that_was_taken_back_is_dropped(server):
    player = Guest(server)
    table = player.open(options={"fen": "r3k3/pppp4/8/8/8/8/4PPPP/4K2R w - - 0 1"}, computer=8, seat=0)
    with player.socket(table["id"]) as socket:
        socket.send(type="move", move="e4", version=0)
        socket.send(type="offer_takeback")
        socket.send(type="move", move="h4", version=socket.receive("took_back")["version"])
        assert [socket.receive("moved")["seat"] for _ in range(2)] == [0, 1]
    assert when(player, table["id"], turn=0)["moves"][::2] == ["h4"]


def test_the_computer_declines_a_draw_and_accepts_a_rematch(server):
    player = Guest(server)
    table = player.open(computer=1, seat=0)
    move(player, table)
    when(player, table["id"], version=2)
    with player.socket(table["id"]) as socket:
        socket.send(type="offer_draw")
        assert socket.receive("declined")["seat"] == 1
        socket.send(type="resign")
        socket.send(type="offer_rematch")
        rematch = socket.receive("rematched")["rematch"]
    assert when(player, rematch, version=1)["computer_seats"] == [0]


def test_a_bad_level_is_refused_by_the_name_of_its_field(server):
    assert Guest(server).post("/v1/tables", game="chess", computer=9).json()["message"].startswith("computer")


def test_a_guest_who_loses_a_matched_game_gets_a_lower_level(server):
    player = Guest(server)
    table = player.open(computer="match", seat=0)
    assert (table["computer"], table["matched"]) == (2, True)
    move(player, table)
    when(player, table["id"], version=2)
    player.act(table["id"], "resign")
    assert [player.open(game, computer="match")["computer"] for game in ("chess", "gomoku")] == [1, 2]
    assert not player.open(computer=1)["matched"]


def test_only_chess_has_a_rating_for_each_level_and_they_rise(server):
    ratings = Caller(server).read("/v1/computer/levels")["ratings"]
    assert ratings == {"chess": sorted(set(describe("chess").level_ratings))}
    assert len(ratings["chess"]) == len(LEVELS)


def test_a_hint_is_for_the_one_person_at_a_table_of_computers(server):
    player, match = Guest(server), Match(server)
    table = player.open(options={"fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"}, computer=1, seat=0)
    assert player.post(f"/v1/tables/{table['id']}/hint").json() == {"move": "a1a8", "version": 0, "notation": "Ra8#"}
    assert refusal(match.players[0].post(f"/v1/tables/{table['id']}/hint")) == (403, "not_seated")
    assert refusal(match.players[0].post(f"{match.path}/hint")) == (409, "not_allowed")


def test_a_short_clock_is_served_ahead_of_a_full_pool(own_server):
    player = Guest(own_server)
    quick = player.open("line", options={"rows": 12, "cols": 12, "k": 9}, computer=8, seat=1, clock={"initial_s": 5})
    when(player, quick["id"], version=1)
    with player.socket(quick["id"]) as socket:
        table = socket.receive()
        while table["version"] < 15:
            for _ in range(3):
                player.open("chess960", computer=8, seat=1)
            socket.send(type="move", move=table["legal_moves"][0], version=table["version"], think_ms=0)
            table = socket.receive("moved", "ended") and socket.receive("moved", "ended")
            assert table["outcome"] is None
    assert len(psutil.Process(own_server.pid).children()) <= WORKERS


def test_a_dead_worker_is_replaced_none_outlives_the_server_and_games_resume(own_server):
    player = Guest(own_server)
    table = player.open("chess960", computer=8, seat=1)
    for worker in eventually(psutil.Process(own_server.pid).children):
        worker.kill()
    move(player, when(player, table["id"], version=1))
    workers = psutil.Process(own_server.pid).children()
    assert any(worker.nice() > psutil.Process(own_server.pid).nice() for worker in workers)
    own_server.kill()
    eventually(lambda: not any(map(is_alive, workers)))
    own_server.start()
    assert when(player, table["id"], version=3)["turn"] == 1


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
