import io

import httpx
import pytest

from kibitz.games.chess import pgn
from tests.support.archive import export, upload
from tests.support.client import Account, Guest, Match
from tests.support.lichess import Client

UNUSED = {"increment_s": 0, "delay_s": 0, "bronstein_s": 0, "stages": [], "seats_s": []}
STAGED = {"initial_s": 5400, "increment_s": 30, "stages": [{"after_moves": 2, "add_s": 1800}]}


def odds(*seats_s):
    return {"initial_s": max(seats_s), "seats_s": list(seats_s)}


def times_by_player(player, table_id):
    table = player.read(f"/v1/tables/{table_id}")
    return {seat["id"]: ms // 1000 for seat, ms in zip(table["seats"], table["clocks_ms"], strict=True)}


def test_a_staged_clock_is_the_same_over_http_on_a_socket_and_in_pgn(server):
    match = Match(server, clock=STAGED)
    table = match.play("e4 e5 Nf3")
    assert (table["clock"], table["moves_made"]) == (UNUSED | STAGED, [2, 1])
    assert 7_200_000 < table["clocks_ms"][0] <= 7_230_000
    with match.players[0].socket(match.id) as socket:
        assert socket.receive("snapshot")["clock"] == UNUSED | STAGED
    text = match.players[0].get(f"{match.path}/pgn").text
    assert '[TimeControl "2/5400+30:1800+30"]' in text
    assert "[%clk 2:00:" in text


def test_odds_and_bronstein_survive_in_pgn(server):
    match = Match(server, clock=odds(600, 180) | {"bronstein_s": 30})
    match.play("e4 e5 Nf3")
    text = match.players[0].get(f"{match.path}/pgn").text
    (record,) = pgn.read(io.StringIO(text))
    tags = [record.tags[name] for name in ("TimeControl", "WhiteTimeControl", "BlackTimeControl", "Delay")]
    assert tags == ["?", "600+30d", "180+30d", "Bronstein"]
    assert list(record.main.notes.values()) == [["[%clk 0:10:00]"], ["[%clk 0:03:00]"], ["[%clk 0:10:00]"]]

    importer, elsewhere = Account(server), text.replace(match.id, "elsewhere").replace("Ada", "Bronstein")
    assert upload(importer, elsewhere)[-1]["imported"] == 1
    assert elsewhere.strip() in export(importer, player="Bronstein")


def test_a_lichess_client_is_told_each_sides_true_time(server):
    ada, bob = Client(server), Client(server)
    match = Match(server, players=[ada.owner, bob.owner], clock=odds(600, 180) | {"delay_s": 120})
    match.play("e4 e5 Nf3")
    full = ada.full(match.id)
    assert full["clock"] == {"initial": 600_000, "increment": 0}
    assert [full["state"][name] for name in ("wtime", "btime", "winc")] == [600_000, 180_000, 0]


@pytest.mark.parametrize(("seat", "asked"), [(None, (77, 777)), (0, (77, 777)), (1, (777, 77))])
def test_seeks_with_odds_meet_only_their_mirror(server, seat, asked):
    ada, bob, cleo = (Guest(server, name) for name in ("Ada", "Bob", "Cleo"))
    seek = ada.challenge(clock=odds(*asked), seat=seat)
    alike = cleo.challenge(clock=odds(77, 777))
    assert alike["status"] == "open"
    cleo.post(f"/v1/challenges/{alike['id']}/cancel").raise_for_status()
    assert bob.challenge(clock=odds(777, 77))["id"] == seek["id"]
    assert times_by_player(ada, seek["id"]) == {ada.id: 77, bob.id: 777}


def test_odds_are_refused_where_they_make_no_sense(server):
    ada = Account(server)
    for body, key in (
        ({"clock": odds(60, 90), "rated": True}, "no_time_odds"),
        ({"clock": odds(1, 2, 3)}, "clock_seats"),
    ):
        for path in "/v1/tables", "/v1/challenges":
            assert ada.post(path, game="chess", **body).json()["key"] == key


def test_given_moves_cost_no_time_in_a_lichess_export(server):
    match = Match(server, clock=odds(600, 180), moves=["e4", "e5"])
    match.play("Nf3")
    exported = httpx.get(f"{server.url}/game/export/{match.id}", headers={"Accept": "application/json"}).json()
    assert exported["clocks"] == [60_000, 18_000, 60_000]
