"""The archive on a real server, at 10,000 generated games and at ten times as many. An argument sets the first size."""

import asyncio
import os
import statistics
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil

from benchmarks.crowd import peoples_latencies_ms, report
from benchmarks.generated import write_games
from benchmarks.load.history import play_a_draw
from kibitz.club.club import Club
from kibitz.club.limits import Limits
from kibitz.club.members import players
from kibitz.games.chess import Position, pgn
from kibitz.storage.database import Database
from kibitz.storage.sqlite import sqlite_engine
from kibitz.tables.terms import Player
from tests.support.client import Account
from tests.support.server import KIBITZ, Server

GAMES_BESIDE_PLAY = 4_000
GAMES_FILED = 1_000


def import_by_shell(server, file, games):
    began = time.perf_counter()
    importer = subprocess.Popen([KIBITZ, "pgn", "import", file, "--data", server.data], stdout=subprocess.PIPE)
    _, _, usage = os.wait4(importer.pid, 0)
    seconds, cpu_s = time.perf_counter() - began, usage.ru_utime + usage.ru_stime
    assert f": {games:,} games imported" in importer.communicate()[0].decode()
    print(f"shell import of {games:,}: {games / seconds:.0f} a second, {games / cpu_s:.0f} a CPU second, ", end="")
    print(f"at most {usage.ru_maxrss / 1024:.0f} MB")


def import_by_page(server, file, games):
    headers, began = Account(server).headers, time.perf_counter()
    reply = httpx.post(f"{server.url}/v1/archive/imports", content=file.read_bytes(), headers=headers, timeout=60)
    assert f'"done", "imported": {games}' in reply.text
    print(f"page import of {games:,}: {games / (time.perf_counter() - began):.0f} a second")


def export(server, games):
    process, began, seen, most_bytes = psutil.Process(server.pid), time.perf_counter(), 0, 0
    before_bytes = process.memory_info().rss
    with httpx.stream("GET", f"{server.url}/v1/archive/pgn") as reply:
        for chunk in reply.iter_bytes(2**18):
            most_bytes = max(most_bytes, process.memory_info().rss)
            if (seen := seen + chunk.count(b"[Event ")) >= games:
                break
    rate, grown_mb = seen / (time.perf_counter() - began), (most_bytes - before_bytes) / 2**20
    print(f"export of {seen:,}: {rate:.0f} a second, and the server grew by {grown_mb:.1f} MB")


def time_searches(server, size, rare_fen):
    searches = {
        "the start": {"fen": Position().fen()},
        "a rare position": {"fen": rare_fen},
        "everything": {},
        "a player": {"player": "Player 7"},
        "a name in part": {"player": "7 play"},
        "a word in every name": {"player": "Player"},
        "a player from the start": {"player": "Player 7", "fen": Position().fen()},
        "draws from the start": {"result": "draw", "fen": Position().fen()},
    }
    with httpx.Client(base_url=server.url) as client:
        for name, query in searches.items():
            replies = [client.get("/v1/archive", params=query).raise_for_status() for _ in range(31)]
            median_ms = 1000 * statistics.median(reply.elapsed.total_seconds() for reply in replies)
            print(f"at {size:,} games, {name}: {median_ms:.1f} ms for {replies[0].json()['total']:,} found")


async def time_filing(label, file):
    """With no server running, so that nobody else files the games."""
    with closing(Database(sqlite_engine(file))) as database:
        database.migrate()
        club, pair = Club(database, Limits(enforced=False)), [Player(name, name) for name in ("x", "o")]
        for player in pair:
            await database.write(players.add, players.Member(player, 0))
        await asyncio.gather(*(play_a_draw(club.host, pair) for _ in range(GAMES_FILED)))
        began = time.process_time()
        await club.archive.filer.file_all()
        print(f"filing tic-tac-toe in {label}: {1000 * (time.process_time() - began) / GAMES_FILED:.2f} CPU ms a game")


def play_beside(label, server, work, *arguments):
    done = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(work, *arguments)
        working.add_done_callback(lambda _: done.set())
        report(f"moves beside {label}", peoples_latencies_ms(server, lambda: not done.is_set()))
        working.result()


def main(server, file, small):
    made = 0

    def generate(games):
        nonlocal made
        write_games(file, range(made, made := made + games))
        return server, file, games

    for games in (small, 9 * small):
        import_by_shell(*generate(games))
        time_searches(server, made, next(pgn.read(file)).end().fen())
    print(f"{(server.data / 'kibitz.db').stat().st_size / made / 1000:.1f} KB a game on disk")
    import_by_shell(*generate(GAMES_BESIDE_PLAY))
    play_beside("nothing", server, time.sleep, 15)
    play_beside("a shell import", server, import_by_shell, *generate(GAMES_BESIDE_PLAY))
    play_beside("a page import", server, import_by_page, *generate(GAMES_BESIDE_PLAY))
    play_beside("an export", server, export, server, small)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        with Server(Path(folder), rate_limits="off") as running:
            main(running, Path(folder) / "games.pgn", int(sys.argv[1]) if sys.argv[1:] else 10_000)
        asyncio.run(time_filing("an empty archive", Path(folder) / "empty.db"))
        asyncio.run(time_filing("the full archive", running.data / "kibitz.db"))
