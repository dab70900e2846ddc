"""Players who use a running server through its public API."""

import json
from contextlib import contextmanager
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx
from websockets.sync.client import connect

# It keeps neither cookies nor connections, so that players can share it and servers can be killed under it.
HTTP = httpx.Client(
    timeout=20,
    cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
    limits=httpx.Limits(max_keepalive_connections=0),
)


class Guest:
    def __init__(self, server, name="Ada"):
        self.server = server
        admitted = HTTP.post(f"{server.url}/v1/guests", json={"name": name}).raise_for_status().json()
        self.id, self.token = admitted["id"], admitted["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def get(self, path):
        return HTTP.get(self.server.url + path, headers=self.headers)

    def post(self, path, **body):
        return HTTP.post(self.server.url + path, json=body, headers=self.headers)

    def open(self, game="chess", **body):
        return self.post("/v1/tables", game=game, **body).raise_for_status().json()

    def act(self, table_id, type, **body):
        return self.post(f"/v1/tables/{table_id}/actions", type=type, **body)

    def socket(self, table_id):
        return open_socket(self.server, table_id, self.headers)


class Match:
    """A full table. `players[n]` sits in seat n."""

    def __init__(self, server, game="chess", names=("Ada", "Bob"), **body):
        self.players = [Guest(server, name) for name in names]
        opened = self.players[0].open(game, seat=0, **body)
        self.id = opened["id"]
        self.path = f"/v1/tables/{self.id}"
        for player in self.players[1:]:
            player.post(f"{self.path}/join", invitation=opened.get("invitation")).raise_for_status()
        seated = [seat["id"] for seat in self.snapshot()["seats"]]
        self.players.sort(key=lambda player: seated.index(player.id))

    def snapshot(self):
        return self.players[0].get(self.path).raise_for_status().json()

    def play(self, moves):
        """The snapshot after the last of the moves."""
        table = self.snapshot()
        for move in moves.split():
            reply = self.players[table["turn"]].act(self.id, "move", move=move, version=table["version"])
            table = reply.raise_for_status().json()
        return table


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def receive(self, *types):
        """The next message, or the next of one of the given types."""
        while True:
            message = json.loads(self.connection.recv(timeout=20))
            if not types or message["type"] in types:
                return message


@contextmanager
def open_socket(server, table_id, headers=None, max_queue=None):
    url = f"ws://127.0.0.1:{server.port}/v1/tables/{table_id}/socket"
    with connect(url, additional_headers=headers, max_queue=max_queue) as connection:
        yield Socket(connection)


def refusal(response):
    """The status and code of a response that must be a well-formed refusal."""
    problem = response.json()
    assert set(problem) == {"code", "message"}, problem
    assert problem["message"]
    return response.status_code, problem["code"]
