import io
from concurrent.futures import ThreadPoolExecutor

import chess.pgn
import pytest

from kibitz import GAME_NAMES
from tests.support.client import HTTP, Guest, Match, refusal


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_game_can_be_opened_joined_played_and_resigned(server, game):
    match = Match(server, game)
    start = match.snapshot()
    table = match.play(start["legal_moves"][0])
    assert (table["status"], table["version"], table["turn"], table["movers"]) == ("playing", 1, 1, [0])
    assert match.players[0].get(f"{match.path}/views/0").json() == start["view"] != table["view"]
    ended = match.players[1].act(match.id, "resign").json()
    assert (ended["outcome"], ended["legal_moves"]) == ({"winner": 0, "reason": "resignation"}, [])


def test_only_those_seated_see_the_invitation_and_only_its_holders_join(server):
    host, friend = Guest(server), Guest(server, "Bob")
    table = host.open(invite_only=True)
    path = f"/v1/tables/{table['id']}"
    assert host.get(path).json()["invitation"] == table["invitation"]
    with friend.socket(table["id"]) as socket:
        assert table["invitation"] not in friend.get(path).text + str(socket.receive())
    assert refusal(friend.post(f"{path}/join")) == (403, "not_invited")
    assert friend.post(f"{path}/join", invitation=table["invitation"]).json()["status"] == "playing"


def test_of_many_racing_for_the_last_seat_one_gets_it(server):
    table = Guest(server).open()
    rivals = [Guest(server) for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda rival: rival.post(f"/v1/tables/{table['id']}/join"), rivals))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7


def test_of_many_racing_moves_one_is_played(server):
    match = Match(server)
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda f: match.players[0].act(match.id, "move", move=f"{f}4", version=0), "abcdefgh"))
    winners = [reply.json()["moves"] for reply in replies if reply.is_success]
    assert winners == [match.snapshot()["moves"]]
    assert [refusal(reply) for reply in replies if not reply.is_success] == [(409, "stale_version")] * 7


def test_my_tables_are_paged_with_unfinished_ones_first(server):
    me = Guest(server)
    opened = [me.open("tictactoe")["id"] for _ in range(22)]
    me.act(opened[-1], "abort")
    first, second = (me.get(f"/v1/me/tables?page={page}").json() for page in (1, 2))
    listed = [table["id"] for table in first["tables"] + second["tables"]]
    assert (len(first["tables"]), first["more"], second["more"]) == (20, True, False)
    assert (sorted(listed), listed[-1]) == (sorted(opened), opened[-1])


def test_a_name_stays_text_in_pgn(server):
    match = Match(server, names=('A"] [Result "1-0', "Zoë \\"), clock={"initial_s": 300, "increment_s": 2})
    match.play("f3 e5 g4 Qh4")
    text = HTTP.get(f"{server.url}{match.path}/pgn").text
    assert '[White "A\\"] [Result \\"1-0"]\n[Black "Zoë \\\\"]\n' in text
    game = chess.pgn.read_game(io.StringIO(text))
    assert (game.headers["Result"], game.headers["TimeControl"]) == ("0-1", "300+2")
    assert game.end().board().is_checkmate()


def test_pgn_keeps_a_custom_start(server):
    match = Match(server, options={"fen": "4k3/8/8/8/8/8/4P3/R3K3 b Q - 3 40"})
    table = match.play("Kd7 O-O-O+")
    game = chess.pgn.read_game(io.StringIO(HTTP.get(f"{server.url}{match.path}/pgn").text))
    assert (game.end().board().fen(), game.headers["Result"]) == (table["view"]["fen"], "*")
