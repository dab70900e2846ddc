"""Pairs of players who play rated games through whichever node answers, and note all that they are told."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from random import Random

import httpx
from websockets.exceptions import WebSocketException

from tests.support.client import Account
from tests.support.waiting import eventually

CLOCK = {"initial_s": 60, "increment_s": 1}
_PAIRS = 3
_THINKING_S = 0.05, 0.45
_PATIENCE_S = 1.5
_LOST = (OSError, WebSocketException, httpx.TransportError)


@dataclass
class Notes:
    """One player's record of one game. Moves are (version, move), and times are by version."""

    table_id: str
    acknowledged: set = field(default_factory=set)
    seen: set = field(default_factory=set)
    outcomes: set = field(default_factory=set)
    first_sent_s: dict = field(default_factory=dict)
    first_seen_s: dict = field(default_factory=dict)


class Crowd:
    def __init__(self, nodes, notes, seed):
        self._notes = notes
        self._nodes = nodes
        self._pairs = [(Account(nodes[0]), Account(nodes[-1]), Random(f"{seed} {n}")) for n in range(_PAIRS)]
        self._threads = ThreadPoolExecutor(2 * _PAIRS)
        self._leave_by_s = None

    def wait_for_moves(self, count):
        wanted = self._count_acknowledged() + count
        eventually(lambda: self._count_acknowledged() >= wanted, 60)

    def _count_acknowledged(self):
        return sum(len(notes.acknowledged) for notes in self._notes)

    def __enter__(self):
        self._playing = [self._threads.submit(self._play_games, *pair) for pair in self._pairs]
        return self

    def __exit__(self, *_):
        """The games under way are resigned."""
        self._leave_by_s = time.monotonic() + 60
        with self._threads:
            for pair in self._playing:
                pair.result()

    def _play_games(self, ada, bob, rng):
        while self._leave_by_s is None:
            if table_id := self._pair_up(ada, bob, rng):
                other = self._threads.submit(self.play, bob, table_id, Random(rng.random()))
                self.play(ada, table_id, rng)
                other.result()
            else:
                time.sleep(0.2)

    def _pair_up(self, ada, bob, rng):
        terms = {"game": rng.choice(["connect4", "chess", "tictactoe"]), "clock": CLOCK, "rated": True}
        with suppress(*_LOST):
            reply = self.anywhere(ada, rng).post("/v1/challenges", opponent=bob.id, **terms)
            if reply.is_success:
                reply = self.anywhere(bob, rng).post(f"/v1/challenges/{reply.json()['id']}/accept")
            if reply.is_success:
                return reply.json()["id"]
        return None

    def play(self, player, table_id, rng):
        self._notes.append(notes := Notes(table_id))
        while not notes.outcomes and time.monotonic() < (self._leave_by_s or float("inf")):
            with suppress(*_LOST), self.anywhere(player, rng).socket(table_id) as socket:
                self._follow(socket, player, notes, rng)
            time.sleep(0.1)

    def _follow(self, socket, player, notes, rng):
        """Until the game ends, or the node fails or falls silent."""
        while True:
            message = socket.receive(seconds=_PATIENCE_S)
            if message["type"] == "error":
                return
            if message["type"] == "ack":
                version, move = message["request_id"].split()
                notes.acknowledged.add((int(version), move))
                continue
            _note(notes, message)
            if message["outcome"]:
                return
            if message["seats"][message["turn"]]["id"] == player.id:
                _move(socket, message, notes, rng, is_leaving=self._leave_by_s is not None)

    def anywhere(self, player, rng):
        moved = copy(player)
        moved.server = rng.choice(self._nodes)
        return moved


def _note(notes, table):
    version = table["version"]
    if table["type"] == "snapshot":
        notes.seen.update(enumerate(table["moves"]))
    elif table["type"] == "moved":
        notes.seen.add((version - 1, table["move"]))
    for made in range(version):
        notes.first_seen_s.setdefault(made, time.monotonic())
    if table["outcome"]:
        notes.outcomes.add(tuple(table["outcome"].values()))


def _move(socket, table, notes, rng, is_leaving):
    version = table["version"]
    time.sleep(rng.uniform(*_THINKING_S))
    notes.first_sent_s.setdefault(version, time.monotonic())
    if version >= (2 if is_leaving else 20):
        socket.send(type="resign")
    else:
        move = rng.choice(table["legal_moves"])  # perhaps not the one that a frozen node still holds
        socket.send(type="move", move=move, version=version, request_id=f"{version} {move}")
