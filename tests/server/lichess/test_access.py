import pytest

from tests.support.client import HTTP, Caller, Guest, Organiser
from tests.support.lichess import FOOLS_MATE, Client, Game, error, refused, until


def test_a_token_test_names_each_account_and_its_scopes(server, ada):
    narrow, guest = Client(server, scopes=["board:play", "challenge:read"]), Guest(server)
    unknown = [f"{number:032}" for number in range(998)]
    found = ada.oauth.test_tokens(narrow.token, guest.token, *unknown)
    assert found.pop(narrow.token) == {"userId": narrow.name, "scopes": "board:play,challenge:read", "expires": None}
    assert found == dict.fromkeys([guest.token, *unknown])


def test_users_are_found_whatever_their_case_in_the_order_asked(ada, bot):
    game = Game(ada, bot)
    found = ada.users.get_by_id(bot.name.upper(), "nobody-at-all", ada.name)
    assert [(user["id"], user.get("title")) for user in found] == [(bot.name, "BOT"), (ada.name, None)]
    assert ada.users.get_public_data(bot.name) == bot.account.get() == found[0]
    assert found[0]["playing"].endswith(game.id)
    status = {"id": bot.name, "name": bot.name, "title": "BOT", "playing": True, "playingId": game.id}
    assert ada.users.get_realtime_statuses(bot.name, with_game_ids=True) == [status]
    assert refused(ada.users.get_public_data, "nobody-at-all")[0] == 404


def test_an_account_becomes_a_bot_only_before_its_first_game(server, ada, bot):
    new = Client(server)
    made = new.challenges.create(ada.name, False)
    new.account.upgrade_to_bot()
    assert (new.account.get()["title"], new.owner.read("/v1/me")["player"]["kind"]) == ("BOT", "bot")
    assert refused(ada.challenges.accept, made["id"])[0] == 404  # it was a person's
    Game(ada, bot).play(FOOLS_MATE)
    assert refused(ada.account.upgrade_to_bot)[0] == 400


def test_each_kind_of_account_keeps_to_its_own_routes(ada, bot):
    game = Game(ada, bot)
    assert refused(ada.bots.make_move, game.id, "e2e4")[0] == 400
    assert refused(bot.board.resign_game, game.id)[0] == 400
    assert refused(bot.board.seek, 5, 0)[0] == 400


def test_scopes_are_enforced(server, ada):
    reader, writer = (Client(server, scopes=[scope]) for scope in ("challenge:read", "challenge:write"))
    assert refused(reader.challenges.create, ada.name, False)[0] == 403
    assert refused(reader.account.upgrade_to_bot)[0] == 403
    assert refused(writer.events)[0] == 403
    status, message = refused(writer.board.make_move, Game(writer, ada).id, "e2e4")
    assert (status, message.startswith("Missing scope")) == (403, True)


def test_neither_a_cookie_nor_a_guest_counts_and_nothing_is_made_without_a_token(server, ada):
    assert error(HTTP.get(f"{server.url}/api/account", headers={"Cookie": f"kibitz_token={ada.owner.token}"})) == 401
    assert error(Guest(server).get("/api/account")) == 401
    assert [error(Caller(server).post(path, pgn="1. e4")) for path in ("/api/challenge/open", "/api/import")] == [
        401
    ] * 2


def test_a_page_on_any_site_may_call(server):
    asking = {"Origin": "http://board.example", "Access-Control-Request-Method": "POST"}
    reply = HTTP.options(
        f"{server.url}/api/account", headers=asking | {"Access-Control-Request-Headers": "authorization"}
    )
    assert (reply.status_code, reply.headers["access-control-allow-origin"]) == (200, "*")


def test_the_organisers_settings_hold(own_server):
    organiser, outsider = Organiser(own_server), Caller(own_server)
    ada, bot = Client(own_server), Client(own_server, bot=True)
    game = Game(ada, bot)
    assert refused(ada.board.post_message, game.id, "hello") == (400, "chat is off in this club")
    greeting = bot.act(game.id, "chat", data={"room": "player", "text": "hello"})
    assert greeting.json() == {"ok": True, "dropped": "chat is off in this club"}

    organiser.allow(chat=True)
    ada.board.post_message(game.id, "earlier")
    streams = ada.play.stream_game_state(game.id), bot.play.stream_game_state(game.id)
    assert [next(stream)["type"] for stream in streams] == ["gameFull"] * 2
    bot.bots.post_message(game.id, "to the gallery", spectator=True)
    bot.bots.post_message(game.id, "good\nluck\n")
    assert [until(stream, "chatLine")["text"] for stream in streams] == ["good luck", "to the gallery"]
    assert ada.board.get_game_chat(game.id) == [
        {"user": ada.name, "text": "earlier"},
        {"user": bot.name, "text": "good luck"},
    ]
    assert refused(ada.board.post_message, game.id, " ")[0] == 400

    readable = ["/api/user/{}", "/api/users/status?ids={}", "/api/games/user/{}", "/api/user/{}/current-game"]
    paths = [path.format(ada.name) for path in readable] + ["/api/bot/online", f"/game/export/{game.id}"]
    requests = [("GET", path) for path in paths] + [("POST", "/api/users"), ("POST", "/api/games/export/_ids")]
    assert {outsider.request(*request).status_code for request in requests} == {200}
    organiser.allow(watching=False)
    assert {error(outsider.request(*request)) for request in requests} == {401}
    assert {ada.raw.request(*request).status_code for request in requests} == {200}


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("GET", "/api/tournament", b"", 404),
        ("GET", "/api", b"", 404),
        ("DELETE", "/api/account", b"", 405),
        ("GET", "/api/account/playing?nb=many", b"", 400),
        ("GET", "/api/user/%00", b"", 404),
        ("POST", "/api/users", b"x" * 20_000, 413),
        ("POST", "/api/users", ",".join(map(str, range(301))).encode(), 400),
        ("POST", "/api/challenge/open", b"{" * 20_000, 413),
    ],
    ids=lambda value: str(value)[:24],
)
def test_every_refusal_has_lichesss_shape(ada, method, path, body, status):
    assert error(ada.raw.request(method, path, content=body)) == status


def test_no_field_or_body_brings_a_server_error(server, ada, bot):
    game = Game(ada, bot)
    fields = {
        f"challenge/{bot.name}": "days fen rules variant clock.limit",
        "challenge/ai": "level",
        "challenge/open": "users expiresAt",
        f"challenge/{game.id}/cancel": "opponentToken",
        f"board/game/{game.id}/chat": "text",
        "board/seek": "time ratingRange",
        "import": "pgn",
    }
    values = [b"[]", b"-1", b"1e999", b"9" * 400, b'"nan"', rb'"\u0000"', rb'"\ud800"', b'"\xff"', b"[" * 5000]
    forms = ["application/x-www-form-urlencoded", "multipart/form-data; boundary=x", "multipart/form-data"]
    for path, names in fields.items():
        for name in map(str.encode, names.split()):
            bodies = [("application/json", b'{"%s":%s}' % (name, value)) for value in values]
            for kind, body in bodies + [(kind, name + b"=%ff%00&\xff") for kind in forms]:
                headers = ada.raw.headers | {"Content-Type": kind}
                reply = HTTP.post(f"{server.url}/api/{path}", content=body, headers=headers)
                assert reply.is_success or error(reply) < 500, (path, body)
