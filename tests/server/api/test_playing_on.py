"""Tables that open with moves already on the board."""

from tests.support.client import Account, Guest, Match, refusal
from tests.support.waiting import eventually


def test_given_moves_start_no_clock_and_cannot_be_taken_back(server):
    match = Match(server, "connect4", moves=list("1212"), takebacks=True, clock={"initial_s": 60, "increment_s": 0})
    first, second = match.players
    table = match.snapshot()
    assert (table["moves"], table["movers"], table["running"]) == (list("1212"), [0, 1, 0, 1], None)
    assert refusal(first.act(match.id, "offer_takeback"))[0] == 409

    first.act(match.id, "move", move="7", version=0)
    first.act(match.id, "offer_takeback")
    assert second.act(match.id, "accept_takeback").json()["moves"] == list("1212")

    first.act(match.id, "resign")
    first.act(match.id, "offer_rematch")
    rematch = second.act(match.id, "accept_rematch").json()["rematch"]
    assert first.read(f"/v1/tables/{rematch}")["moves"] == list("1212")


def test_the_computer_plays_on_from_given_moves(server):
    ada = Guest(server)
    table = ada.open("chess", moves=["f2f4", "e6", "g4"], seat=0, computer=3)
    eventually(lambda: ada.read(f"/v1/tables/{table['id']}")["outcome"])
    assert "1. f4 e6 2. g4 Qh4# 0-1" in ada.get(f"/v1/tables/{table['id']}/pgn").text


def test_given_moves_must_be_legal_leave_a_game_and_be_unrated(server):
    def key(**body):
        return Account(server).post("/v1/tables", game="connect4", **body).json()["key"]

    assert key(moves=list("1212121")) == "position_over"
    assert key(moves=["1"], rated=True) == "rated_needs_standard_start"
    assert refusal(Guest(server).post("/v1/tables", game="connect4", moves=list("1111111"))) == (422, "illegal_move")


def test_a_rated_position_cannot_be_given_to_the_computer_until_its_game_ends(server):
    match, moves = Match(server, "gomoku", players=[Account(server), Account(server)], rated=True), "a1 c9 f2 k14 m3 b7"
    match.play(moves)
    friend, copied = Guest(server), {"game": "gomoku", "moves": moves.split(), "computer": 1, "seat": 0}
    assert refusal(friend.post("/v1/tables", **copied)) == (403, "fair_play")
    match.players[0].act(match.id, "resign")
    assert friend.post("/v1/tables", **copied).status_code == 201
