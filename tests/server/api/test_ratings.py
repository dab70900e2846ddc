from concurrent.futures import ThreadPoolExecutor

import pytest

from kibitz.tables.glicko import Rating
from tests.support.client import Account, Guest, Match, refusal

BLITZ = {"initial_s": 180, "increment_s": 2}


def ratings(player):
    return player.read(f"/v1/players/{player.name}")["ratings"]


def rated(server, players, game="chess", **body):
    return Match(server, game, players=players, rated=True, **body)


def test_a_rated_game_moves_both_ratings_in_its_own_pool(server):
    match = rated(server, [Account(server), Account(server)], clock=BLITZ)
    white, black = match.players
    assert match.play("f3 e5 g4 Qh4")["rated"]
    assert ratings(black) == {"chess-blitz": {"rating": 1662, "deviation": 290, "games": 1, "provisional": True}}
    assert ratings(white)["chess-blitz"]["rating"] == 1338
    assert [seat["change"] for seat in white.read(f"{match.path}/ratings")["seats"]] == [-162, 162]
    (change,) = white.read(f"/v1/players/{black.name}/ratings/chess-blitz")["changes"]
    assert (change["table_id"], change["rating"]) == (match.id, 1662)
    leaders = [row["player"]["id"] for row in white.read("/v1/leaderboards/chess-blitz")["leaders"]]
    assert leaders.index(black.id) < leaders.index(white.id)
    assert "chess-blitz" in white.read("/v1/leaderboards")["pools"]


def test_casual_and_aborted_games_are_not_rated(server):
    players = [Account(server), Account(server)]
    Match(server, players=players).play("f3 e5 g4 Qh4")
    players[0].act(rated(server, players).id, "abort").raise_for_status()
    assert ratings(players[0]) == {}


@pytest.mark.parametrize(("moves", "games"), [("", 0), ("e4", 0), ("e4 e5", 1)])
@pytest.mark.parametrize("resigner", [0, 1])
def test_a_game_is_rated_only_once_every_seat_has_moved(server, moves, games, resigner):
    match = rated(server, [Account(server), Account(server)], clock=BLITZ)
    match.play(moves)
    assert match.players[resigner].act(match.id, "resign").json()["outcome"]["winner"] == 1 - resigner
    assert [len(ratings(player)) for player in match.players] == [games, games]
    assert ('"Rated game"' in match.players[0].get(f"{match.path}/pgn").text) == bool(games)


@pytest.mark.parametrize(
    "body",
    [
        {"seat": 0},
        {"takebacks": True},
        {"computer": 1},
        {"pass_and_play": True},
        {"options": {"fen": "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"}},
        {"game": "chess960", "options": {"number": 5}},
        {"game": "line", "options": {"seats": 3}},
    ],
)
def test_a_rated_game_has_random_seats_a_standard_start_and_no_help(server, body):
    assert refusal(Account(server).post("/v1/tables", **{"game": "chess", "rated": True, **body})) == (
        422,
        "bad_options",
    )


def test_a_guest_gets_into_no_rated_game(server):
    account, guest = Account(server), Guest(server)
    attempts = [
        guest.post(f"/v1/tables/{account.open(rated=True)['id']}/join"),
        guest.post(f"/v1/challenges/{account.challenge('gomoku', rated=True)['id']}/accept"),
        guest.post("/v1/challenges", game="gomoku", rated=True),
        account.post("/v1/challenges", game="gomoku", rated=True, opponent=guest.id),
    ]
    assert {refusal(attempt) for attempt in attempts} == {(409, "not_allowed")}


def test_games_that_end_together_are_each_rated_once_and_in_turn(server):
    loser, winner = players = [Account(server), Account(server)]
    matches = [rated(server, players, "connect4") for _ in range(6)]
    for match in matches:
        match.play("1 2")
    with ThreadPoolExecutor(12) as crowd:
        replies = crowd.map(lambda match: loser.act(match.id, "resign").status_code, matches * 2)
        assert sorted(replies) == [200] * 6 + [409] * 6
    high = low = Rating()
    for _ in matches:
        high, low = high.after([(low, 1)]), low.after([(high, 0)])
    assert [ratings(player)["connect4"]["rating"] for player in (winner, loser)] == [
        round(high.rating),
        round(low.rating),
    ]


def test_a_result_is_rated_once_through_a_crash_a_resend_and_a_rematch(own_server):
    match = rated(own_server, [Account(own_server), Account(own_server)], "tictactoe")
    winner, loser = match.players
    match.play("a1 a2 b1 b2 c1")
    own_server.kill()
    own_server.start()
    winner.act(match.id, "move", move="c1", version=4).raise_for_status()
    winner.act(match.id, "offer_rematch")
    rematch = loser.act(match.id, "accept_rematch").json()["rematch"]
    assert (ratings(winner)["tictactoe"]["games"], winner.read(f"/v1/tables/{rematch}")["rated"]) == (1, True)


@pytest.mark.parametrize(
    ("game", "options", "lost"),
    [("chess", {}, 1), ("chess960", {}, 1), ("chess", {"fen": "r3k3/8/8/8/8/8/8/Q3K3 w"}, 0)],
)
def test_a_game_against_the_computer_from_a_set_up_position_is_in_no_record(server, game, options, lost):
    player = Account(server)
    player.act(player.open(game, options=options, computer=1, seat=0)["id"], "resign").raise_for_status()
    assert player.read(f"/v1/players/{player.name}")["record"] == {"won": 0, "drawn": 0, "lost": lost}
