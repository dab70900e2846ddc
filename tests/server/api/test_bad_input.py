import json
import re

import pytest

from tests.support.client import HTTP, Guest, Match, open_socket, refusal


def post_raw(player, path, content):
    headers = {**player.headers, "Content-Type": "application/json"}
    return HTTP.post(player.server.url + path, content=content, headers=headers)


@pytest.mark.parametrize(
    "body",
    [
        "",
        "{",
        "[]",
        "[" * 10_000,
        b"\xff\xfe",
        '{"type": "dance"}',
        '{"type": "resign", "verison": 5}',
        '{"type": "move", "move": "e4", "version": 0, "claimDraw": true}',
        '{"type": "move", "move": "e4"}',
        '{"type": "move", "move": 4, "version": 0}',
        '{"type": "move", "move": "e4", "version": false}',
        '{"type": "move", "move": "\\ud800", "version": 0}',
        '{"type": "move", "move": "e4", "version": NaN}',
    ],
    ids=lambda body: repr(body[:50]),
)
def test_a_malformed_action_changes_nothing(server, body):
    match = Match(server)
    assert refusal(post_raw(match.players[0], f"{match.path}/actions", body))[1] == "malformed"
    assert match.snapshot()["seq"] == 3


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "go"}, "bad_options"),
        ({"game": "tictactoe", "options": {"size": "3"}}, "bad_options"),
        ({"game": "tictactoe", "options": {"size": 10**30}}, "bad_options"),
        ({"game": "line", "options": {"name": "x", "rows": [1]}}, "bad_options"),
        ({"game": "chess", "options": {"fen": "\ud800"}}, "bad_options"),
        ({"game": "chess", "clock": {"initial_s": 0, "increment_s": 0}}, "malformed"),
        ({"game": "chess", "clock": {"initial_s": 10_801, "increment_s": 0}}, "malformed"),
        ({"game": "chess", "clock": {"initial_s": 60, "increment": 2}}, "malformed"),
        ({"game": "chess", "invite": True}, "malformed"),
        ({"game": "chess", "\ud800": True}, "malformed"),
        ({"game": "chess", "rated": True}, "not_allowed"),
    ],
    ids=ascii,
)
def test_a_bad_table_is_not_opened(server, body, code):
    player = Guest(server)
    assert refusal(post_raw(player, "/v1/tables", json.dumps(body)))[1] == code
    assert player.get("/v1/me/tables").json()["tables"] == []


@pytest.mark.parametrize(
    "name", ["", "  ", "x" * 31, "a\nb", "a\0", "\u202eadA", "\u200d", "\u3164", "\ud800", 7], ids=ascii
)
def test_a_bad_name_is_refused(server, name):
    assert refusal(post_raw(Guest(server), "/v1/guests", json.dumps({"name": name}))) == (422, "malformed")


def test_a_name_is_kept_as_typed_but_for_stray_spaces(server):
    guest = Guest(server, "  Zoe\u0308  <b>'; 李 ")
    assert guest.get("/v1/me").json()["player"] == {"id": guest.id, "name": "Zoë <b>'; 李", "kind": "guest"}


@pytest.mark.parametrize("content", [b" " * 20_000, iter([b" " * 1000] * 20)], ids=["sized", "chunked"])
def test_an_oversized_body_is_refused(server, content):
    assert refusal(post_raw(Guest(server), "/v1/guests", content)) == (413, "too_large")


@pytest.mark.parametrize("path", ["/v1/tables/missing", "/v1/tables/%00", "/v1/nothing", "/assets/missing.js", "/docs"])
def test_what_is_not_there_is_a_refusal_like_any_other(server, path):
    assert refusal(HTTP.get(server.url + path)) == (404, "not_found")


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer wrong"}, {"Cookie": "kibitz_token=wrong"}])
def test_playing_needs_a_valid_token(server, headers):
    reply = HTTP.post(f"{server.url}/v1/tables", json={"game": "chess"}, headers=headers)
    assert refusal(reply) == (401, "unauthorized")


def test_no_token_is_stored(server):
    guest = Guest(server)
    stored = b"".join(file.read_bytes() for file in server.data.iterdir())
    assert guest.id.encode() in stored
    assert guest.token.encode() not in stored


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "http://127.0.0.1:1", "null"])
def test_another_site_can_neither_use_nor_replace_a_players_cookie(server, origin):
    match = Match(server)
    foreign = {"Cookie": f"kibitz_token={match.players[0].token}", "Origin": origin}
    actions = f"{server.url}{match.path}/actions"
    assert refusal(HTTP.post(actions, json={"type": "resign"}, headers=foreign)) == (403, "foreign_origin")
    assert refusal(HTTP.post(f"{server.url}/v1/guests", json={"name": "Eve"}, headers=foreign))[1] == "foreign_origin"
    with open_socket(server, match.id, foreign) as socket:
        assert socket.receive()["code"] == "foreign_origin"
    assert HTTP.post(actions, json={"type": "resign"}, headers=foreign | {"Origin": server.url}).is_success


def test_scripts_cannot_read_the_cookie(server):
    assert "HttpOnly" in HTTP.post(f"{server.url}/v1/guests", json={"name": "Ada"}).headers["set-cookie"]


def test_the_api_description_names_no_other_host(server):
    description = HTTP.get(f"{server.url}/openapi.json")
    assert "/v1/tables/{table_id}/actions" in description.json()["paths"]
    assert not re.search("https?://", description.text)
