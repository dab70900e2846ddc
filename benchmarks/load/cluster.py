"""What a chess move costs on two nodes, with a game's players on different ones."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.load.__main__ import CLIENT
from tests.support.cluster import nodes_of
from tests.support.services import Postgres, Redis


def cpu_s(service):
    process = psutil.Process(service.process.pid)
    return sum(sum(each.cpu_times()[:4]) for each in [process, *process.children()])


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        Postgres() as postgres,
        Redis() as redis,
        nodes_of(Path(folder), 2, postgres.new_database(), redis.url, rate_limits="off") as nodes,
    ):
        targets = [word for node in nodes for word in ("--url", node.url, "--pid", str(node.pid))]
        before_s = cpu_s(postgres), cpu_s(redis)
        options = ["--game", "chess", "--games", "200", "--seconds", "12"]
        subprocess.run([*CLIENT, *targets, *options], check=True)
        print(f"CPU seconds: PostgreSQL {cpu_s(postgres) - before_s[0]:.2f}, Redis {cpu_s(redis) - before_s[1]:.2f}")
