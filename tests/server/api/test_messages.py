"""What sockets and streams really carry is what the OpenAPI document says, and so what the client's types say."""

import json

import jsonschema_rs

from tests.support.client import Account, Caller, Match, Organiser
from tests.support.tournament import Event


def require_described(server, union, messages):
    """Each message fits the union with no field to spare, and every type in the union is among them."""
    components = Caller(server).read("/openapi.json")["components"]
    kinds = [components["schemas"][each["$ref"].rpartition("/")[2]] for each in components["schemas"][union]["anyOf"]]
    described = set()
    for kind in kinds:
        kind["additionalProperties"] = False
        tag = kind["properties"]["type"]
        described.update(tag.get("enum") or [tag["const"]])
    for message in messages:
        jsonschema_rs.validate({"$ref": f"#/components/schemas/{union}", "components": components}, message)
    assert {message["type"] for message in messages} == described


def until(socket, kind):
    messages = [socket.receive()]
    while messages[-1]["type"] != kind:
        messages.append(socket.receive())
    return messages


def test_a_tables_socket(own_server):
    organiser = Organiser(own_server)
    organiser.allow(chat=True)
    players = ada, bob = Account(own_server), Account(own_server)
    left = Match(own_server, players=players)
    with bob.socket(left.id) as socket:
        socket.receive("snapshot")
        for request in ("resign", "offer_rematch"):
            bob.act(left.id, request).raise_for_status()
    with ada.socket(left.id) as socket:
        messages = until(socket, "lapsed")
    table_id = ada.open(seat=0, takebacks=True, clock={"initial_s": 600})["id"]
    with ada.socket(table_id) as socket:
        messages += until(socket, "snapshot")
        bob.post(f"/v1/tables/{table_id}/join")
        socket.send(type="move", move="e4", version=0, request_id=1)
        messages += until(socket, "ack")
        bob.act(table_id, "move", move="e5", version=1)
        bob.act(table_id, "give_time", total_s=15).raise_for_status()
        bob.post(f"/v1/tables/{table_id}/chat", text="Good luck")
        talk = "offer_draw decline_draw offer_takeback accept_takeback resign offer_rematch accept_rematch"
        for turn, request in enumerate(talk.split()):
            players[turn % 2].act(table_id, request).raise_for_status()
        socket.send(type="resign")
        socket.send(type="ping")
        messages += until(socket, "pong")
    event = Event(organiser, first_move_s=1)  # it finds both still at their rematch
    event.enter(*players)
    with ada.socket(event.pair()["pairings"][0]["table"]) as socket:
        messages += until(socket, "excused")
    require_described(own_server, "TableMessage", messages)


def test_the_lobbys_socket(server):
    ada = Account(server)
    Match(server, players=[ada, Account(server)])
    ada.challenge("line", options={"k": 7})
    with ada.lobby() as socket:
        messages = until(socket, "mine")
        socket.send(type="ping")
        messages += until(socket, "pong")
        ada.request("DELETE", "/v1/sessions/current")
        messages += until(socket, "error")
    require_described(server, "LobbyMessage", messages)


def test_an_imports_report(own_server):
    uploads = [(b"1. e4 -- 2. d4 *\n\n1. e5 *", {}), (b"\xff\xfe\x00\xd8a", {"encoding": "utf-16"})]
    replies = [
        Account(own_server).request("POST", "/v1/archive/imports", content=file, params=how) for file, how in uploads
    ]
    require_described(own_server, "ImportLine", [json.loads(line) for reply in replies for line in reply.iter_lines()])
