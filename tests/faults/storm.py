"""Plays games and tournaments through a seeded run of faults. Usage: python -m tests.faults.storm [FAULTS [SEED]]"""

import sys
import time
from collections import Counter
from contextlib import contextmanager, nullcontext
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from kibitz.cli.stored import engine_for
from kibitz.club.live.timekeeper import OUTAGE_AFTER_MS
from tests.faults.arbiter import Arbiter
from tests.faults.checker import findings
from tests.faults.crowd import Crowd
from tests.faults.faults import ManyMachines
from tests.faults.tournament_checker import tournament_findings
from tests.support.client import Caller, Match
from tests.support.cluster import nodes_of
from tests.support.server import KIBITZ
from tests.support.services import Postgres, Redis
from tests.support.waiting import eventually

_PREAMBLE = """
import asyncio, kibitz.cli
from kibitz.club.live import timekeeper
from kibitz.storage.database import Database
timekeeper.RECONNECT_GRACE_MS = 2_000
"""


def hasty_kibitz(folder, sabotage=""):
    """The command with a shorter pause after an outage, so that a short run can wait out each one."""
    command = folder / "hasty-kibitz"
    command.write_text(f"#!{sys.executable}{_PREAMBLE}{sabotage}\nkibitz.cli.app()")
    command.chmod(0o700)
    return command


@contextmanager
def many_machines(folder, nodes, command=KIBITZ):
    """The service, and its database."""
    with Postgres() as postgres, Redis() as redis:
        url = postgres.new_database()
        with nodes_of(folder, nodes, url, redis.url, command=command, rate_limits="off") as running:
            yield ManyMachines(running, postgres, url, redis), engine_for(folder, url)


def weather(service, engine, faults, seed, pairs, calm_share=1, lasting_s=(3.1, 3.2), tournaments=True):
    """The crowd, the tournaments' minutes, and what the checkers found. After each fault, play must resume by itself.

    Clocks stand still for a while after an outage. Before `calm_share` of the faults, they are left to start again.
    A kill comes just as a round is asked for.
    """
    rng, hurried_ids = Random(seed), []
    crowd = Crowd(service.nodes, pairs, seed)
    arbiter = Arbiter(crowd, service.nodes[0], seed) if tournaments else None
    with arbiter or nullcontext(), crowd:
        _wait_for_moves(crowd, 3 * pairs)
        for fault in faults:
            if is_aimed := arbiter and fault in service.kills:
                arbiter.hold()
            if rng.random() < calm_share:
                eventually(lambda: _is_calm(Caller(service.nodes[0]), crowd.notes[0].table_id))
            if is_aimed:
                arbiter.wait_until_held()
            seconds = rng.uniform(*lasting_s)
            is_outage = fault in service.total_faults and 1000 * seconds > OUTAGE_AFTER_MS
            with _hurried_game(service.nodes[0], hurried_ids) if is_outage else nullcontext():
                if is_aimed:
                    arbiter.release()
                    time.sleep(rng.uniform(0, 0.05))
                fault(seconds, rng)
            _wait_for_moves(crowd, pairs)
    minutes = arbiter.minutes if arbiter else []
    with engine.connect() as connection:
        found = findings(connection, crowd.notes, hurried_ids, service.outages_s)
        found += tournament_findings(connection, minutes)
    engine.dispose()
    return crowd, minutes, found


def _is_calm(watcher, table_id):
    return watcher.get("/healthz").is_success and not watcher.read(f"/v1/tables/{table_id}")["paused_ms"]


@contextmanager
def _hurried_game(node, table_ids):
    """The crowd has time to spare. Here, a flag falls if the outage is charged."""
    match = Match(node, clock={"initial_s": 2})
    table_ids.append(match.id)
    match.play("e4 e5")
    yield
    eventually(lambda: match.players[0].act(match.id, "resign").status_code != 503)


def _wait_for_moves(crowd, count):
    wanted = crowd.acknowledged + count
    eventually(lambda: crowd.acknowledged >= wanted)


def main(count=100, seed=1):
    began_s = time.monotonic()
    with TemporaryDirectory() as folder, many_machines(Path(folder), 3) as (service, engine):
        faults = Random(int(seed)).choices(service.faults, k=int(count))
        crowd, minutes, found = weather(service, engine, faults, int(seed), pairs=20, calm_share=0.3, lasting_s=(2, 4))
    print(f"{len(faults)} faults in {time.monotonic() - began_s:.0f} s: {dict(Counter(f.__name__ for f in faults))}")
    print(f"{len(crowd.notes) // 2} games, {crowd.acknowledged} acknowledged moves, refusals {dict(crowd.refusals)}")
    rounds, results = sum(each.rounds for each in minutes), sum(len(each.results) for each in minutes)
    print(f"{len(minutes)} tournaments, {rounds} rounds, {results} wooden boards")
    print(*found or ["nothing was found wrong"], sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
