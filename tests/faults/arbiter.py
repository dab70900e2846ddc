"""An organiser who runs rated tournaments through any node, sends each request twice, and notes the replies."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from threading import Event

import httpx

from tests.faults.crowd import CLOCK
from tests.support.client import Account
from tests.support.waiting import eventually

_TERMS = {"game": "tictactoe", "clock": CLOCK, "rated": True, "first_move_s": 600}
_FORMATS = {"format": "swiss", "rounds": 3}, {"format": "round_robin"}
_RESULTS = "1-0", "0-1", "1/2-1/2", "+-"


@dataclass
class Minutes:
    """The organiser's record of one tournament."""

    id: str
    rounds: int = 0  # how many were asked for
    seen: set = field(default_factory=set)  # every pairing in any reply, as (id, round, seats, table)
    results: dict = field(default_factory=dict)  # by pairing, the last that was acknowledged


class Arbiter:
    """Five play one event of rounds after another, with a screen, a wooden board and a bye. Four are in an arena."""

    def __init__(self, scene):
        self._crowd, self._organiser, self._minutes = scene.crowd, scene.organiser, scene.records.minutes
        self._rng = Random(scene.rng.random())
        self._players = {player.id: player for player in (Account(scene.service.nodes[0]) for _ in range(9))}
        self._threads = ThreadPoolExecutor(32)
        self._is_leaving = Event()

    def __enter__(self):
        everyone = list(self._players)
        self._running = [
            self._threads.submit(self._run_rounds, everyone[:5]),
            self._threads.submit(self._run_arena, everyone[5:]),
        ]
        return self

    def __exit__(self, *_):
        """The round under way is played out."""
        self._is_leaving.set()
        with self._threads:
            for each in self._running:
                each.result()

    def _run_rounds(self, player_ids):
        for rules in cycle(_FORMATS):
            minutes, view = self._make(player_ids, rules)
            while view["status"] != "finished":
                if self._is_leaving.is_set():
                    return
                view = self._play_round(minutes)

    def _play_round(self, minutes):
        view = self._pair(minutes, wooden=[1], allow_repeats=True)
        games = self._start_games(view, set())
        if minutes.results:
            self._enter_result(minutes, self._rng.choice(list(minutes.results)))
        for pairing in view["pairings"]:
            if not pairing["table"] and not pairing["result"]:
                self._enter_result(minutes, pairing["id"])
        for game in games:
            game.result()
        return self._look(minutes)

    def _run_arena(self, player_ids):
        minutes, _ = self._make(player_ids, {"format": "arena", "minutes": 720})
        self._pair(minutes)
        started, games = set(), []
        while not self._is_leaving.wait(1):
            for player_id in player_ids:  # to count as present
                self._insist("GET", f"/{minutes.id}/pulse", copies=1, sender=self._players[player_id])
            games += self._start_games(self._look(minutes), started)
        for game in games:
            game.result()

    def _make(self, player_ids, rules):
        [view] = self._insist("POST", "", {"name": "Stormy", **_TERMS, **rules}, copies=1)
        self._minutes.append(minutes := Minutes(view["id"]))
        for player_id in player_ids:
            self._insist("POST", f"/{minutes.id}/entrants", {"player": player_id}, (409,))
        return minutes, view

    def _pair(self, minutes, **body):
        """Like a double tap, it names no round. A 409 may mean that a request whose reply was lost got through."""
        minutes.rounds += 1

        def ask():
            self._note(minutes, self._insist("POST", f"/{minutes.id}/rounds", body, (409,)))
            return (view := self._look(minutes))["round"] >= minutes.rounds and view

        return eventually(ask)

    def _enter_result(self, minutes, pairing_id):
        result = self._rng.choice(_RESULTS)
        self._note(minutes, self._insist("PUT", f"/{minutes.id}/pairings/{pairing_id}/result", {"result": result}))
        minutes.results[pairing_id] = result

    def _start_games(self, view, started):
        players = {each["id"]: self._players[each["player"]] for each in view["entrants"]}
        new = [each for each in view["pairings"] if each["table"] and each["table"] not in started]
        started.update(each["table"] for each in new)
        return [
            self._threads.submit(self._crowd.play, players[seat], each["table"], Random(self._rng.random()))
            for each in new
            for seat in each["seats"]
        ]

    def _look(self, minutes):
        self._note(minutes, views := self._insist("GET", f"/{minutes.id}", copies=1))
        return views[0]

    def _note(self, minutes, views):
        for pairing in (each for view in views for each in view["pairings"]):
            minutes.seen.add((pairing["id"], pairing["round"], tuple(pairing["seats"]), pairing["table"]))

    def _insist(self, method, path, body=None, harmless=(), copies=2, sender=None):
        """Sends copies at once until one is answered, and returns those that succeeded."""

        def send(_):
            with suppress(httpx.TransportError):
                caller = self._crowd.anywhere(sender or self._organiser, self._rng)
                reply = caller.request(method, f"/v1/tournaments{path}", json=body)
                assert reply.is_success or reply.status_code in (503, *harmless), (method, path, reply.text)
                return reply if reply.status_code != 503 else None

        deadline_s = time.monotonic() + 60
        while not (replies := list(filter(None, self._threads.map(send, range(copies))))):
            assert time.monotonic() < deadline_s, f"{method} {path} was never answered"
            time.sleep(0.2)
        return [reply.json() for reply in replies if reply.is_success]
