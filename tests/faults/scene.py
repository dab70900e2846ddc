"""What every fault works with, and the records that it leaves for the checkers."""

import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import httpx

from tests.faults.crowd import Crowd
from tests.support.client import Guest, Match, Organiser
from tests.support.waiting import eventually

HURRIED_S = 2


class Hurried(NamedTuple):
    """A turn with little time left, which lasted through a fault and no longer than from `start_s` to `end_s`."""

    table_id: str
    fault: str
    start_s: float
    end_s: float


@dataclass
class Records:
    notes: list = field(default_factory=list)  # the players'
    minutes: list = field(default_factory=list)  # the tournaments'
    outages_s: list = field(default_factory=list)  # from when until when no move could be stored
    jumps_s: list = field(default_factory=list)  # when some machine's clock was set
    hurried: list = field(default_factory=list)
    erased: list = field(default_factory=list)  # people whose erasure was acknowledged
    reviewed_ids: list = field(default_factory=list)  # tables whose review was accepted
    found: list = field(default_factory=list)  # what was wrong when it was looked at


class Scene:
    def __init__(self, service, records, rng):
        self.service, self.records, self.rng = service, records, rng
        self.crowd = Crowd(service.nodes, records.notes, rng.random())
        self.organiser = Organiser(service.nodes[0])
        self.organiser.allow(chat=True)
        self.guests = [Guest(service.nodes[0], name) for name in ("Ada", "Bob")]

    def match(self, moves="", **terms):
        return persistently(lambda: self._played(moves, terms))

    def stay_down(self, seconds, wait=time.sleep):
        began_s = time.monotonic()
        wait(seconds)
        self.records.outages_s.append((began_s, time.monotonic()))

    @contextmanager
    def hurried_game(self, fault):
        """The crowd has time to spare. Here, a flag falls if the fault is charged."""

        def begin():
            match = self._played("e4", {"clock": {"initial_s": HURRIED_S}})
            start_s = time.monotonic()
            match.players[1].act(match.id, "move", move="e5", version=1).raise_for_status()
            return match, start_s

        match, start_s = persistently(begin)
        yield
        eventually(lambda: match.players[0].act(match.id, "resign").status_code != 503)
        self.records.hurried.append(Hurried(match.id, fault, start_s, time.monotonic()))

    def ask_into_trap(self, request):
        """Sends it until it is acknowledged or the trap has sprung. Says whether it was acknowledged."""
        return persistently(lambda: not self.service.trap.landed and bool(request().raise_for_status()))

    def wait_for_kill(self, nodes):
        """Until the trap has killed one of the nodes, which is then started again. Says when the kill landed."""
        trap = self.service.trap
        landed = eventually(lambda: trap.landed, 90).decode()
        [victim] = [node for node in nodes if node.pid == trap.pid]
        victim.kill()
        victim.start()
        return landed

    def fuse(self, statements):
        """For a transaction of about so many. Some kills come just after it."""
        return self.rng.randint(0, statements * 5 // 4)

    def _played(self, moves, terms):
        match = Match(self.service.nodes[0], **{"players": self.guests} | terms)
        if moves:
            match.play(moves)
        return match


def persistently(attempt):
    """Its result, once it is not refused: a node may still be finding its dead connections."""

    def once():
        with suppress(httpx.HTTPError):
            return [attempt()]

    return eventually(once)[0]
