import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import HTTP, Guest
from tests.support.lichess import FOOLS_MATE, Client, Game, error, refused, until
from tests.support.server import Server
from tests.support.waiting import eventually


def test_a_challenge_is_told_to_both_and_its_game_takes_its_id_and_colour(server, bot):
    ada = Client(server, name="Ada Lovelace")
    streams = ada.events(), bot.events()
    made = ada.challenges.create(bot.name.upper(), rated=True, clock_limit=300, clock_increment=3)
    assert made["timeControl"] == {"type": "clock", "limit": 300, "increment": 3, "show": "5+3"}
    assert (made["status"], made["color"], made["perf"]["name"]) == ("created", "random", "Blitz")
    assert [made["challenger"][key] for key in ("id", "name")] == ["ada lovelace", "Ada Lovelace"]
    assert made["destUser"]["title"] == "BOT"
    assert [next(stream)["challenge"] for stream in streams] == [made, made | {"direction": "in"}]
    assert ada.challenges.get_mine() == {"in": [], "out": [made]}
    assert ada.raw.read(f"/api/challenge/{made['id']}/show") == made

    bot.challenges.accept(made["id"])
    started = next(streams[0])["game"]
    assert (started["id"], started["gameId"], started["color"]) == (made["id"], made["id"], made["finalColor"])
    assert (started["hasMoved"], started["compat"]["board"], started["secondsLeft"]) == (False, True, 300)
    assert refused(bot.challenges.accept, made["id"])[0] == 404


def test_a_rated_game_finishes_with_both_changes_of_rating(ada, bot):
    game = Game(ada, bot, rated=True, clock_limit=60, clock_increment=0)
    events = game.black.events()
    finished = game.play(FOOLS_MATE) and until(events, "gameFinish")["game"]
    assert (finished["winner"], finished["status"]) == ("black", {"id": 30, "name": "mate"})
    assert finished["ratingDiff"] == -finished["opponent"]["ratingDiff"] > 0
    perf = game.black.account.get()["perfs"]["bullet"]
    assert (perf["games"], perf["rating"]) == (1, 1500 + finished["ratingDiff"])


@pytest.mark.parametrize("encoding", ["json", "data"])
def test_a_decline_gives_its_reason_to_both(ada, bot, encoding):
    streams = ada.events(), bot.events()
    made = ada.challenges.create(bot.name, False)
    bot.raw.request("POST", f"/api/challenge/{made['id']}/decline", **{encoding: {"reason": "tooFast"}})
    for stream in streams:
        declined = until(stream, "challengeDeclined")["challenge"]
        assert (declined["declineReasonKey"], "too fast" in declined["declineReason"]) == ("toofast", True)


def test_a_full_server_refuses_an_acceptance_without_saying_to_wait(tmp_path):
    with Server(tmp_path, max_tables=1) as server:
        ada, bot = Client(server), Client(server, bot=True)
        made = ada.challenges.create(bot.name, False, days=1)
        Game(ada, bot)
        status, message = refused(bot.challenges.accept, made["id"])
        assert (status, "full" in message) == (400, True)
        assert refused(bot.challenges.create, ada.name, False)[0] == 429


def test_only_its_maker_cancels_a_challenge_and_both_are_told(ada, bot):
    events, made = bot.events(), ada.challenges.create(bot.name, False)
    assert refused(bot.challenges.cancel, made["id"])[0] == 400
    ada.challenges.cancel(made["id"])
    assert until(events, "challengeCanceled")["challenge"]["status"] == "canceled"


def test_cancelling_aborts_a_game_and_needs_the_opponents_token_once_both_have_moved(ada, bot):
    unplayed = Game(ada, bot)
    ada.challenges.cancel(unplayed.id)
    played = Game(ada, bot).play("e2e4 e7e5")
    assert [refused(ada.challenges.cancel, played.id, token)[0] for token in (None, "wrong", ada.token)] == [400] * 3
    assert refused(ada.challenges.cancel, played.id, bot.owner.api_token(scopes=["challenge:read"]))[0] == 403
    ada.challenges.cancel(played.id, bot.token)
    assert [ada.state(game.id)["status"] for game in (unplayed, played)] == ["aborted"] * 2


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"variant": "atomic"}, "'atomic' is not played here"),
        ({"rated": "true", "color": "white"}, "colour"),
        ({"rated": "yes", "fen": "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"}, "standard start"),
        ({"fen": "8/8/8/8/8/8/8/8 w - - 0 1"}, "king"),
        ({"clock.limit": 0, "clock.increment": 0}, "some initial time"),
        ({"clock.limit": 10**30}, "10800"),
        ({"rules": "noPawns"}, "noAbort"),
    ],
)
def test_a_challenge_that_cannot_be_played_is_refused_with_the_reason(ada, bot, fields, reason):
    for target in (bot.name, "open"):
        if target != "open" or "color" not in fields:
            reply = ada.raw.request("POST", f"/api/challenge/{target}", data=fields)
            assert (error(reply), reason in reply.text) == (400, True), reply.text


def test_the_usual_start_is_standard_even_when_it_is_spelt_out(ada, bot):
    fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
    assert ada.challenges.create(bot.name, True, position=fen)["variant"]["key"] == "standard"


def test_the_rules_of_a_challenge_hold_in_its_game(ada, bot):
    fields = {"rules": (None, "noAbort,noEarlyDraw,noRematch,noGiveTime"), "color": (None, "white")}
    game_id = ada.raw.request("POST", f"/api/challenge/{bot.name}", files=fields).json()["id"]
    bot.challenges.accept(game_id)
    assert refused(ada.play.abort_game, game_id)[0] == 400
    ada.play.make_move(game_id, "e2e4"), bot.play.make_move(game_id, "e7e5")
    assert refused(ada.board.offer_draw, game_id)[0] == 400
    assert "wdraw" not in ada.state(game_id)
    assert ada.raw.act(game_id, "resign").json()["allowed"] == [[], []]


def test_a_kept_challenge_ends_with_its_answer_or_with_its_connection(server, ada, bot):
    def keep():
        fields = {"keepAliveStream": True, "clock.limit": 60, "clock.increment": 0}
        return HTTP.stream("POST", f"{server.url}/api/challenge/{bot.name}", json=fields, headers=ada.raw.headers)

    events = bot.events()
    with keep():
        next(events)
    assert next(events)["type"] == "challengeCanceled"
    with keep() as reply:
        bot.challenges.accept(next(events)["challenge"]["id"])
        assert reply.read().splitlines()[-1] == b'{"done":"accepted"}'


def test_the_first_two_to_accept_an_open_challenge_play(server, ada, bot):
    maker, events = Client(server), bot.events()
    made = maker.challenges.create_open(clock_limit=60, clock_increment=0, name="a secret message")
    assert (made["challenger"], made["destUser"], made["urlBlack"]) == (None, None, f"{made['url']}?color=black")
    assert "secret" not in str(made) + maker.raw.get(f"/v1/tables/{made['id']}").text
    bot.raw.post(f"/api/challenge/{made['id']}/accept?color=black").raise_for_status()
    assert error(ada.raw.post(f"/api/challenge/{made['id']}/accept?color=black")) == 400
    ada.challenges.accept(made["id"])
    assert next(events)["game"]["color"] == "black"
    assert refused(maker.challenges.accept, made["id"])[0] == 404


def test_an_open_challenge_may_be_reserved_cancelled_or_left_to_expire(server, ada, bot):
    maker = Client(server)
    made = maker.raw.post("/api/challenge/open", users=f"{bot.name},{ada.name}").json()
    assert made["open"] == {"userIds": [bot.name, ada.name]}
    assert refused(maker.challenges.accept, made["id"]) == (400, "the seats at this table are reserved")
    ada.challenges.accept(made["id"])
    assert ada.raw.read(f"/v1/tables/{made['id']}")["seats"][1]["name"] == ada.name
    assert refused(ada.challenges.cancel, made["id"])[0] == 400
    maker.challenges.cancel(made["id"])
    assert refused(bot.challenges.accept, made["id"])[0] == 404

    brief = maker.raw.post("/api/challenge/open", expiresAt=int(time.time() * 1000) + 1000).json()
    eventually(lambda: maker.raw.read(f"/api/challenge/{brief['id']}/show")["status"] == "canceled")


def test_a_seek_is_paired_with_one_from_the_lobby_and_then_closes(server, ada):
    events, guest = ada.events(), Guest(server)
    with ThreadPoolExecutor() as pool:
        seeking = pool.submit(ada.board.seek, 2.5, 7, rating_range=(1400, 1600))
        guest.challenge(clock={"initial_s": 150, "increment_s": 7})
        seeking.result(timeout=20)
    assert next(events)["game"]["source"] == "lobby"


def test_a_seek_ends_with_its_connection_unless_it_is_by_days(server, ada):
    def seeks():
        return [each["id"] for each in ada.raw.read("/v1/challenges")["challenges"] if each["status"] == "open"]

    with HTTP.stream("POST", f"{server.url}/api/board/seek", data={"time": 11}, headers=ada.raw.headers):
        assert len(seeks()) == 1
    eventually(lambda: not seeks())
    lasting = ada.raw.post("/api/board/seek", days=13).json()
    assert seeks() == [lasting["id"]]
    ada.challenges.cancel(lasting["id"])
