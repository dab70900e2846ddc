"""Plays games through a seeded run of faults. Usage: python -m tests.faults.storm [FAULTS [SEED]]"""

import sys
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from kibitz.cli.stored import engine_for
from tests.faults.checker import findings
from tests.faults.crowd import Crowd
from tests.faults.faults import ManyMachines
from tests.support.client import Caller
from tests.support.cluster import nodes_of
from tests.support.services import Postgres, Redis
from tests.support.waiting import eventually


@contextmanager
def many_machines(folder, nodes):
    """The service, and its database."""
    with Postgres() as postgres, Redis() as redis:
        url = postgres.new_database()
        with nodes_of(folder, nodes, url, redis.url, rate_limits="off") as running:
            yield ManyMachines(running, postgres, url, redis), engine_for(folder, url)


def weather(service, engine, faults, seed, pairs, calm_share=0):
    """The crowd, and what the checker found. After each fault, play must resume by itself.

    Clocks stand still for a while after an outage. Before `calm_share` of the faults, they are left to start again.
    """
    rng = Random(seed)
    with Crowd(service.nodes, pairs, seed) as crowd:
        _wait_for_moves(crowd, 3 * pairs)
        for fault in faults:
            if rng.random() < calm_share:
                eventually(
                    lambda: not Caller(service.nodes[0]).read(f"/v1/tables/{crowd.notes[0].table_id}")["paused_ms"]
                )
            fault(rng.uniform(2, 4), rng)
            _wait_for_moves(crowd, pairs)
    with engine.connect() as connection:
        found = findings(connection, crowd.notes, service.outages_s)
    engine.dispose()
    return crowd, found


def _wait_for_moves(crowd, count):
    wanted = crowd.acknowledged + count
    eventually(lambda: crowd.acknowledged >= wanted)


def main(count=100, seed=1):
    began_s = time.monotonic()
    with TemporaryDirectory() as folder, many_machines(Path(folder), 3) as (service, engine):
        faults = Random(int(seed)).choices(service.faults, k=int(count))
        crowd, found = weather(service, engine, faults, int(seed), pairs=20, calm_share=0.3)
    print(f"{len(faults)} faults in {time.monotonic() - began_s:.0f} s: {dict(Counter(f.__name__ for f in faults))}")
    print(f"{len(crowd.notes) // 2} games, {crowd.acknowledged} acknowledged moves, refusals {dict(crowd.refusals)}")
    print(*found or ["nothing was found wrong"], sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
