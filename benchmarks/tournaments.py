"""Large tournaments on a real server with SQLite, and what they do to other games' moves."""

import argparse
import asyncio
import json
import multiprocessing
import time
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil
import uvloop
from websockets.asyncio.client import connect

from benchmarks.crowd import lasting, peoples_latencies_ms, report
from kibitz.club.members import players, tokens
from kibitz.club.members.players import Member
from kibitz.club.ratings import queries as ratings
from kibitz.storage.sqlite import sqlite_engine
from kibitz.tables.glicko import Rating
from kibitz.tables.terms import Player
from tests.support.client import Organiser
from tests.support.server import Server

TERMS = {"game": "connect4", "clock": {"initial_s": 600}, "rated": True}
ALONE_S, ARRIVING_S = 5, 3
PULSE_EVERY_S, PING_EVERY_S = 1, 2  # as in the client
THINKING_S = 0.5, 1.5


class Pupil:
    """Keeps its connection, as a browser does. httpx would cost this process more than the server spends."""

    def __init__(self, server, player_id):
        self.id, self._port = player_id, server.port
        self._stream = None

    async def request(self, method, path, **body):
        """The reply's bytes."""
        if self._stream is None or self._stream[0].at_eof():
            self._stream = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._stream
        sent = json.dumps(body) if body else ""
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self._port}\r\nAuthorization: Bearer {self.id}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(sent)}\r\n\r\n{sent}".encode()
        )
        try:
            status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().lower().splitlines()
        except (asyncio.IncompleteReadError, ConnectionResetError):  # the server had just closed it as idle
            self.hang_up()
            return await self.request(method, path, **body)
        headers = dict(line.split(": ", 1) for line in lines if line)
        reply = await reader.readexactly(int(headers.get("content-length", 0)))
        assert status.split()[1].startswith("2"), (method, path, status, reply)
        return reply

    def hang_up(self):
        if self._stream:
            self._stream[1].close()
        self._stream = None

    @asynccontextmanager
    async def socket(self, path):
        url, headers = f"ws://127.0.0.1:{self._port}{path}", {"Authorization": f"Bearer {self.id}"}
        async with connect(url, additional_headers=headers, proxy=None, open_timeout=60) as socket:
            pings = asyncio.create_task(_ping(socket))
            try:
                yield socket
            finally:
                pings.cancel()


async def _ping(socket):
    while True:
        await asyncio.sleep(PING_EVERY_S)
        await socket.send('{"type": "ping"}')


@contextmanager
def school(size):
    """A server, its organiser, and pupils with a spread of ratings, whose ids are their sessions' secrets too."""
    rng, player_ids = Random(0), [f"pupil{number}" for number in range(size)]
    with TemporaryDirectory() as folder, Server(Path(folder), rate_limits="off") as server:
        organiser, engine, unix_ms = (
            Organiser(server),
            sqlite_engine(server.data / "kibitz.db"),
            time.time_ns() // 10**6,
        )
        server.stop()
        with engine.begin() as connection:
            for each in player_ids:
                players.add(connection, Member(Player(each, each.title(), "account"), unix_ms))
                tokens.add_session(connection, each, each, each, unix_ms)
                ratings.put(connection, each, TERMS["game"], Rating(rng.gauss(1500, 250), 100, unix_ms=unix_ms))
        engine.dispose()
        server.start()
        report("  moves alone", peoples_latencies_ms(server, lasting(ALONE_S)))
        yield server, organiser, [Pupil(server, each) for each in player_ids]


@contextmanager
def timing_moves(server, latencies_ms):
    """Another game is played meanwhile, from a process of its own."""
    ours, theirs = multiprocessing.Pipe()
    game = multiprocessing.get_context("fork").Process(
        target=lambda: theirs.send(peoples_latencies_ms(server, lambda: not theirs.poll())), daemon=True
    )
    game.start()
    theirs.close()
    time.sleep(0.2)  # for its players to sit down
    yield
    ours.send("stop")
    latencies_ms += ours.recv()
    game.join()


async def entered(organiser, pupils, **rules):
    """The path of a new tournament with all the pupils in it."""
    made = organiser.post("/v1/tournaments", name="Benchmark", **TERMS, **rules).raise_for_status().json()
    path = f"/v1/tournaments/{made['id']}"
    for pupil in pupils:
        await pupil.request("POST", f"{path}/entrants")
        pupil.hang_up()
    return path


def memory_mb(server):
    """Of the server, and of its workers together."""
    process = psutil.Process(server.pid)
    workers = sum(each.memory_info().rss for each in process.children(recursive=True))
    return f"{process.memory_info().rss // 10**6} MB, and {workers // 10**6} MB in workers"


async def swiss(server, organiser, pupils, arguments):
    """A round is timed from the request until the reply, by when its tables are open and the standings worked out."""
    path = await entered(organiser, pupils, format="swiss", rounds=arguments.rounds, first_move_s=3600)
    rng, by_id, latencies_ms = Random(0), {pupil.id: pupil for pupil in pupils}, []
    for number in range(1, arguments.rounds + 1):
        with timing_moves(server, latencies_ms):
            began_s = time.perf_counter()
            reply = organiser.request("POST", f"{path}/rounds", json={"round": number}, timeout=600)
            took_s = time.perf_counter() - began_s
        view = reply.raise_for_status().json()
        entrants = {each["id"]: each for each in view["entrants"]}
        games = [each for each in view["pairings"] if each["table"]]
        assert len(games) == len(pupils) // 2
        print(f"  round {number}: {len(games)} tables in {took_s:.2f} s", flush=True)
        for game in games if number < arguments.rounds else []:
            seated = [entrants[each] for each in game["seats"]]
            lead = seated[0]["rating"] - seated[1]["rating"] + rng.gauss(0, 300)
            await _end_quickly(game["table"], [by_id[each["player"]] for each in seated], lead)
    report("  moves while a round is paired", latencies_ms)
    print(f"  {memory_mb(server)}")


async def _end_quickly(table_id, seated, lead):
    """The first seat wins if it leads by much, and it is a draw if neither does."""
    first, second = seated
    actions = [
        (first, {"type": "move", "move": "1", "version": 0}),
        (second, {"type": "move", "move": "1", "version": 1}),
    ]
    if abs(lead) < 80:
        actions += [(first, {"type": "offer_draw"}), (second, {"type": "accept_draw"})]
    else:
        actions += [(second if lead > 0 else first, {"type": "resign"})]
    for pupil, action in actions:
        await pupil.request("POST", f"/v1/tables/{table_id}/actions", **action)
    for pupil in seated:
        pupil.hang_up()


class ArenaCrowd:
    """Each pupil waits on the tournament's page, is told of their game by the lobby's socket, plays it, and returns."""

    def __init__(self, path):
        self.waits_ms, self.moves_ms, self.pulses_ms = [], [], []
        self.games = self.fetched_bytes = 0
        self.arrivals = asyncio.Semaphore(0)
        self._path = path

    async def attend(self, pupil, rng):
        await asyncio.sleep(rng.uniform(0, ARRIVING_S))
        played, free_since_s = set(), None
        while True:
            table_id = await self._wait_for_a_game(pupil, played)
            if free_since_s:
                self.waits_ms.append(1000 * (time.perf_counter() - free_since_s))
            played.add(table_id)
            await self._play(pupil, table_id, rng)
            free_since_s = time.perf_counter()

    async def _wait_for_a_game(self, pupil, played):
        async with pupil.socket("/v1/lobby/socket?lists=false") as lobby, asyncio.TaskGroup() as tasks:
            if not played:
                self.arrivals.release()
            page = tasks.create_task(self._follow_page(pupil))
            while True:
                news = json.loads(await lobby.recv()).get("news", {})
                if new := {table["id"] for table in news.get("tables", [])} - played:
                    page.cancel()
                    return new.pop()

    async def _follow_page(self, pupil):
        version = None
        try:
            while True:
                asked_s = time.perf_counter()
                pulse = json.loads(await pupil.request("GET", f"{self._path}/pulse"))
                self.pulses_ms.append(1000 * (time.perf_counter() - asked_s))
                if pulse["version"] != version:
                    version, whole = pulse["version"], await pupil.request("GET", self._path)
                    self.fetched_bytes += len(whole)
                await asyncio.sleep(-(time.perf_counter() - asked_s) % PULSE_EVERY_S)
        finally:
            pupil.hang_up()

    async def _play(self, pupil, table_id, rng):
        async with pupil.socket(f"/v1/tables/{table_id}/socket") as socket:
            sent_s = None
            async for text in socket:
                table = json.loads(text)
                assert table["type"] != "error", table
                if table["type"] not in ("snapshot", "moved", "ended"):
                    continue
                if sent_s:
                    self.moves_ms.append(1000 * (time.perf_counter() - sent_s))
                    sent_s = None
                if table["outcome"]:
                    self.games += table["seats"][0]["id"] == pupil.id
                    return
                if table["seats"][table["turn"]]["id"] == pupil.id:
                    await asyncio.sleep(rng.uniform(*THINKING_S))
                    move = {"type": "move", "move": rng.choice(table["legal_moves"]), "version": table["version"]}
                    sent_s = time.perf_counter()
                    await socket.send(json.dumps(move))


async def arena(server, organiser, pupils, arguments):
    path, latencies_ms = await entered(organiser, pupils, format="arena", minutes=60), []
    crowd, processes = ArenaCrowd(path), {"the server": psutil.Process(server.pid), "the pupils": psutil.Process()}
    async with asyncio.TaskGroup() as tasks:
        attending = [tasks.create_task(crowd.attend(pupil, Random(pupil.id))) for pupil in pupils]
        for _ in pupils:
            await crowd.arrivals.acquire()
        with timing_moves(server, latencies_ms):
            for process in processes.values():
                process.cpu_percent()
            crowd.pulses_ms, crowd.fetched_bytes = [], 0
            await asyncio.to_thread(lambda: organiser.request("POST", f"{path}/rounds", timeout=600).raise_for_status())
            await asyncio.sleep(arguments.seconds)
            load = ", ".join(f"{name} {process.cpu_percent():.0f}%" for name, process in processes.items())
            memory = memory_mb(server)
            for task in attending:
                task.cancel()
    report("  another game's moves", latencies_ms)
    report("  the arena's moves", crowd.moves_ms)
    report("  from a game's end until the next is heard of", crowd.waits_ms)
    report("  the pulse", crowd.pulses_ms)
    print(f"  {crowd.games} games ended, and pages fetched {crowd.fetched_bytes / arguments.seconds / 10**6:.2f} MB/s")
    print(f"  of one core: {load}; {memory}")


SCENARIOS = {"swiss": (swiss, [200, 1000]), "arena": (arena, [500])}


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tournaments", description=__doc__)
    parser.add_argument("scenario", nargs="?", choices=SCENARIOS, help="by default, both")
    parser.add_argument("sizes", nargs="*", type=int, help="by default, a Swiss of 200 and 1,000, and an arena of 500")
    parser.add_argument("--rounds", type=int, default=7, help="of a Swiss (default: %(default)s)")
    parser.add_argument("--seconds", type=int, default=60, help="of an arena, 30 or more (default: %(default)s)")
    arguments = parser.parse_args()
    for name in [arguments.scenario] if arguments.scenario else SCENARIOS:
        scenario, sizes = SCENARIOS[name]
        for size in arguments.sizes or sizes:
            print(f"{name} of {size}", flush=True)
            with school(size) as (server, organiser, pupils):
                uvloop.run(scenario(server, organiser, pupils, arguments))


if __name__ == "__main__":
    main()
