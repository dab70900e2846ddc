from tests.support.client import HTTP, Guest, Match, refusal

BLITZ = {"initial_s": 180, "increment_s": 2}


def rematch(match, table_id):
    first, *others = match.players
    first.act(table_id, "offer_rematch").raise_for_status()
    for player in others:
        reply = player.act(table_id, "accept_rematch").raise_for_status()
    return first.get(f"/v1/tables/{reply.json()['rematch']}").json()


def test_rematches_rotate_the_seats_and_keep_the_score(server):
    match = Match(server, "tictactoe", clock=BLITZ, takebacks=True)
    ada, bob = match.players
    assert refusal(ada.act(match.id, "offer_rematch")) == (409, "not_allowed")
    assert match.play("a1 b1 a2 b2 a3")["score"] == [1, 0]
    second = rematch(match, match.id)
    assert [seat["id"] for seat in second["seats"]] == [bob.id, ada.id]
    assert (second["status"], second["score"], second["clock"], second["takebacks"]) == ("playing", [0, 1], BLITZ, True)
    assert refusal(bob.act(match.id, "offer_rematch")) == (409, "not_allowed")
    bob.act(second["id"], "resign")
    assert rematch(match, second["id"])["score"] == [2, 0]


def test_a_rematch_of_three_includes_one_who_resigned(server):
    match = Match(server, "line", names=("Ada", "Bob", "Cy"), options={"seats": 3})
    for player in match.players[:2]:
        player.act(match.id, "resign")
    second = rematch(match, match.id)
    assert [seat["id"] for seat in second["seats"]] == [match.players[seat].id for seat in (1, 2, 0)]
    assert second["score"] == [0, 1, 0]


def test_a_declined_rematch_cannot_be_offered_again_by_the_same_player(server):
    match = Match(server)
    ada, bob = match.players
    for player, action in [(ada, "resign"), (ada, "offer_rematch"), (bob, "decline_rematch")]:
        player.act(match.id, action).raise_for_status()
    assert refusal(ada.act(match.id, "offer_rematch")) == (409, "not_allowed")
    assert bob.act(match.id, "offer_rematch").json()["offers"] == [{"type": "rematch", "seat": 1}]


def test_a_takeback_is_announced_leaves_the_pgn_and_survives_a_kill(own_server):
    match = Match(own_server, clock=BLITZ, takebacks=True)
    ada, bob = match.players
    match.play("e4 e5 Qh5 Nc6")
    with bob.socket(match.id) as socket:
        socket.receive()
        ada.act(match.id, "offer_takeback")
        socket.send(type="accept_takeback")
        assert socket.receive("took_back")["plies"] == 2
    own_server.kill()
    own_server.start()
    table = match.snapshot()
    assert (table["moves"], table["version"], table["turn"]) == (["e4", "e5"], 5, 0)
    assert "1. e4 { [%clk 0:03:00] } 1... e5 { [%clk 0:03:00] } *" in HTTP.get(f"{own_server.url}{match.path}/pgn").text


def test_a_pong_says_who_is_there_counting_every_tab(server):
    match = Match(server, clock=BLITZ)
    ada, bob = match.players
    match.play("e4 e5")
    with ada.socket(match.id) as socket, bob.socket(match.id) as tab:
        tab.receive()
        with bob.socket(match.id) as other_tab:
            other_tab.receive()
        socket.send(type="ping")
        pong = socket.receive("pong")
    assert (pong["present"], pong["claimable_in_ms"], pong["running"]) == ([True, True], [None, None], 0)


def test_only_a_socket_that_asks_is_told_when_a_player_comes_or_goes(server):
    match = Match(server, clock=BLITZ)
    ada, bob = match.players
    match.play("e4 e5")
    with ada.socket(match.id, "?presence=true") as asking, ada.socket(match.id) as plain:
        assert [each.receive()["present"] for each in (asking, plain)] == [[True, False]] * 2
        with bob.socket(match.id):
            came = asking.receive()
        went = asking.receive()
        match.play("Nf3")
        assert [each.receive()["type"] for each in (asking, plain)] == ["moved"] * 2
    assert (came["type"], came["present"], came["claimable_in_ms"]) == ("pong", [True, True], [None, None])
    assert (went["type"], went["present"]) == ("pong", [True, False])
    assert went["claimable_in_ms"][1] > 0


def test_pass_and_play_seats_one_player_everywhere(server):
    player = Guest(server)
    table = player.open("line", options={"seats": 3}, pass_and_play=True)
    for version, move in enumerate(["a1", "b1"]):
        player.act(table["id"], "move", move=move, version=version).raise_for_status()
    assert player.act(table["id"], "offer_takeback").json()["moves"] == ["a1"]
    assert refusal(Guest(server).act(table["id"], "offer_takeback")) == (403, "not_seated")


def test_a_refused_clock_names_the_field_that_is_wrong(server):
    reply = Guest(server).post("/v1/tables", game="chess", clock={"days_per_move": 15})
    assert reply.json()["message"].startswith("days_per_move: ")
