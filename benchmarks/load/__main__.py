"""The server under load, beside boardgame.io. Arguments choose among SCENARIOS; all of them take about an hour."""

import asyncio
import json
import os
import shutil
import signal
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil

from benchmarks.load.history import fill
from benchmarks.load.neighbours import FLOODS, moves_beside, reloads
from benchmarks.load.without import OVERRIDES
from tests.support.client import Match
from tests.support.server import Server
from tests.support.waiting import eventually

HERE = Path(__file__).parent
ROUNDS = 3
# By default Node collects garbage on both cores for 20 ms every few seconds, which would pass for the server's p99.
CLIENT = ["node", "--max-semi-space-size=1", "--single-threaded-gc", HERE / "client.js"]


def play(url, pid, options):
    command = [*CLIENT, "--url", url, "--pid", str(pid), *options.split()]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


@contextmanager
def serving(copy_of=None):
    with TemporaryDirectory() as folder:
        if copy_of:
            shutil.copytree(copy_of, folder, dirs_exist_ok=True)
            os.sync()
        started = time.monotonic()
        with Server(Path(folder), rate_limits="off") as server:
            yield server, time.monotonic() - started


def kibitz(options, copy_of=None):
    with serving(copy_of) as (server, _):
        return play(server.url, server.pid, options)


def boardgame(options):
    environment = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(["node", HERE / "peer.cjs"], stdout=subprocess.PIPE, env=environment) as peer:
        try:
            return play(f"http://127.0.0.1:{int(peer.stdout.readline())}", peer.pid, f"--boardgame {options}")
        finally:
            peer.kill()


def idle(copy_of=None):
    with serving(copy_of) as (server, ready_s):
        time.sleep(2)
        return {"ready_s": round(ready_s, 2), "mb": psutil.Process(server.pid).memory_info().rss // 10**6}


def stopped(games):
    """SIGTERM in the thick of play. The client fails when its sockets close, as it should."""
    with serving() as (server, _):
        options = f"--url {server.url} --games {games} --game chess --rate 1000 --seconds 60".split()
        with subprocess.Popen([*CLIENT, *options], stderr=subprocess.DEVNULL):
            eventually(lambda: f"kibitz_sockets {2 * games}.0" in httpx.get(f"{server.url}/metrics").text, seconds=300)
            time.sleep(2)
            began = time.monotonic()
            server.stop()
            return {"stopped_s": round(time.monotonic() - began, 2)}


def flooded(frame):
    with serving() as (server, _):
        return moves_beside(server, frame)


def reloaded(games):
    """While others play faster than the server can keep up with."""
    with serving() as (server, _):
        table_id = Match(server).id
        options = f"--url {server.url} --games {games} --game chess --rate 10000 --browser --seconds 60".split()
        with subprocess.Popen([*CLIENT, *options]) as client:
            try:
                eventually(lambda: "moves_total 0.0" not in httpx.get(f"{server.url}/metrics", timeout=60).text, 300)
                return asyncio.run(reloads(server, table_id))
            finally:
                client.kill()


def without(command, options, override):
    """Also counts the blocks of memory that only a full collection frees, once every socket has closed."""
    with TemporaryDirectory() as folder, Server(Path(folder), command, rate_limits="off", without=override) as server:
        counts = Path(folder) / "collected.txt"

        def collected():
            counts.write_text("")
            os.kill(server.pid, signal.SIGUSR1)
            return int(eventually(counts.read_text))

        before = collected()
        figures = play(server.url, server.pid, options)
        eventually(lambda: "kibitz_sockets 0.0" in httpx.get(f"{server.url}/metrics", timeout=30).text)
        return figures | {"blocks_in_cycles": collected() - before}


def cost_without(override, options):
    """Beside a server that has every override. The two run at once, so that other load slows them alike."""
    with TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        command = Path(folder) / "kibitz"
        command.write_text(f'#!/bin/sh\nexec "{sys.executable}" -P "{HERE / "without.py"}" "$@"\n')
        command.chmod(0o700)
        whole, lacking = pool.map(partial(without, command, options), ["nothing", override])
    return {
        "times_the_cpu": round(lacking["server_us_a_move"] / whole["server_us_a_move"], 3),
        "more_kb_a_game": round(lacking["kb_a_game_after"] - whole["kb_a_game_after"], 1),
        "blocks_in_cycles": lacking["blocks_in_cycles"],
    }


def compare(runs, rounds=ROUNDS):
    """Takes the runs in turn, each on a new server, and prints each one's figures and then their medians."""
    results = {name: [] for name in runs}
    for _ in range(rounds):
        for name, run in runs.items():
            results[name].append(run())
            print(f"  {name}: {results[name][-1]}, load average {os.getloadavg()[0]:.1f}", flush=True)
    for name, figures in results.items():
        medians = (f"{key} {statistics.median(each[key] for each in figures):g}" for key in figures[0])
        print(f"{name}: {', '.join(medians)}", flush=True)


def beside_the_peer(options):
    return {"Kibitz": partial(kibitz, options), "boardgame.io": partial(boardgame, options)}


def peak():
    chess = partial(kibitz, "--games 2000 --game chess --moves 15000")
    compare(beside_the_peer("--games 2000") | {"Kibitz, chess": chess})


def turnover():
    compare(beside_the_peer("--games 1000 --rate 1000 --seconds 30"))


def live():
    """In chess, which lasts, so that neither size runs out of games."""
    compare({f"{n} live": partial(kibitz, f"--games {n} --game chess --moves 27000") for n in (900, 9000)})


def browsers():
    """People at blitz: a move every five seconds in each game, on average."""
    blitz = "--games 2000 --game chess --blitz --rate 400 --seconds 20"
    clients = {"programs": "", "browsers": "--browser", "a ping every 2 s": "--ping-often"}
    compare({name: partial(kibitz, f"{blitz} {option}") for name, option in clients.items()})


def stored():
    with TemporaryDirectory() as few, TemporaryDirectory() as many:
        folders = {4_000: few, 40_000: many}
        for games, folder in folders.items():
            asyncio.run(fill(Path(folder) / "data", games))
        compare({f"{n} stored": partial(kibitz, "--games 1000", folder) for n, folder in folders.items()})
        compare({f"{n} stored": partial(idle, folder) for n, folder in {0: None, **folders}.items()})


def stop():
    compare({"9000 live": partial(stopped, 9000)}, rounds=1)


def flood():
    compare({f"beside {name}": partial(flooded, frame) for name, frame in FLOODS.items()})


def reload():
    compare({"300 players": partial(reloaded, 300)})


def steady():
    compare(beside_the_peer("--games 5000 --size 8 --rate 1000 --seconds 600"), rounds=1)


def overrides():
    """The other runs are over before any ping is due, so pings have a slower one."""
    flat_out = "--games 500 --game chess --moves 15000 --seconds 60"
    blitz = "--games 500 --game chess --rate 100 --seconds 60"
    options = dict.fromkeys(["nothing", *OVERRIDES, "protocols"], flat_out) | {"pings": blitz}
    compare({f"without {name}": partial(cost_without, name, options[name]) for name in options})


SCENARIOS = {
    scenario.__name__: scenario
    for scenario in (peak, turnover, live, browsers, stored, stop, flood, reload, steady, overrides)
}

if __name__ == "__main__":
    for scenario in [SCENARIOS[name] for name in sys.argv[1:] or SCENARIOS]:
        print(f"== {scenario.__name__}")
        scenario()
