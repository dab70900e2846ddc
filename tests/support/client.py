"""Players who use a running server through its public API."""

import json
import secrets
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


PASSWORD = "correct horse"


class Caller:
    """Whoever holds the token; with none, an outsider."""

    def __init__(self, server, token=None):
        self.server, self.token = server, token
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def request(self, method, path, **arguments):
        return HTTP.request(method, self.server.url + path, headers=self.headers, **arguments)

    def get(self, path):
        return self.request("GET", path)

    def read(self, path):
        return self.get(path).raise_for_status().json()

    def post(self, path, **body):
        return self.request("POST", path, json=body)

    def challenge(self, game="chess", **body):
        return self.post("/v1/challenges", game=game, **body).raise_for_status().json()

    def lobby(self):
        return _connect(self.server, "/v1/lobby/socket", self.headers)

    def open(self, game="chess", **body):
        return self.post("/v1/tables", game=game, **body).raise_for_status().json()

    def act(self, table_id, type, **body):
        return self.post(f"/v1/tables/{table_id}/actions", type=type, **body)

    def socket(self, table_id, query=""):
        return _connect(self.server, f"/v1/tables/{table_id}/socket{query}", self.headers)


class Guest(Caller):
    def __init__(self, server, name="Ada"):
        admitted = Caller(server).post("/v1/guests", name=name).raise_for_status().json()
        super().__init__(server, admitted["token"])
        self.id, self.name = admitted["id"], admitted["name"]


class Account(Caller):
    """By default it has a name of its own, so that tests can share a server."""

    def __init__(self, server, name=None, **body):
        body |= {"name": name or f"player-{secrets.token_hex(4)}", "password": PASSWORD}
        made = Caller(server).post("/v1/accounts", **body).raise_for_status().json()
        super().__init__(server, made["token"])
        self.id, self.name = made["id"], made["name"]

    def api_token(self, **body):
        return self.post("/v1/me/tokens", label="test", **body).raise_for_status().json()["token"]


class Organiser(Account):
    def __init__(self, server):
        super().__init__(server, "Organiser", setup_key=server.setup_key)

    def allow(self, **settings):
        self.request("PATCH", "/v1/organiser/settings", json=settings).raise_for_status()

    def set_status(self, player, status):
        return self.request("PUT", f"/v1/organiser/accounts/{player.id}/status", json={"status": status})


class Match:
    """A full table. `players[n]` sits in seat n."""

    def __init__(self, server, game="chess", names=("Ada", "Bob"), players=None, **body):
        self.players = list(players or (Guest(server, name) for name in names))
        opened = self.players[0].open(game, seat=None if body.get("rated") else 0, **body)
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

    def receive(self, *types, seconds=20):
        """The next message, or the next of one of the given types."""
        while True:
            message = json.loads(self.connection.recv(timeout=seconds))
            if not types or message["type"] in types:
                return message


def open_socket(server, table_id, headers=None, max_queue=None):
    return _connect(server, f"/v1/tables/{table_id}/socket", headers, max_queue)


@contextmanager
def _connect(server, path, headers, max_queue=None):
    url = f"ws://127.0.0.1:{server.port}{path}"
    with connect(url, additional_headers=headers, max_queue=max_queue) as connection:
        yield Socket(connection)


def refusal(response):
    """The status and code of a response that must be a well-formed refusal."""
    problem = response.json()
    assert set(problem) == {"code", "message", "key", "params"}, problem
    assert problem["message"] and problem["key"]
    return response.status_code, problem["code"]
