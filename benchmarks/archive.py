"""A large archive on a real server: its searches and imports, and people's moves beside each kind of heavy work."""

import argparse
import asyncio
import itertools
import multiprocessing
import os
import shutil
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from benchmarks.crowd import lasting, peoples_latencies_ms, report
from benchmarks.generated import generated_game, write_games
from benchmarks.load.history import play_a_draw
from kibitz.club.archive import queries, search_queries
from kibitz.club.archive.records import as_import
from kibitz.club.archive.search_queries import Search
from kibitz.club.club import Club
from kibitz.club.limits import Limits
from kibitz.club.members import players
from kibitz.games.chess import pgn
from kibitz.storage import sqlite
from kibitz.storage.database import Database
from kibitz.tables import ids
from kibitz.tables.terms import Player
from tests.support.archive import after, search, upload
from tests.support.client import Account, Match, Organiser
from tests.support.server import KIBITZ, Server

PAIRS = 3  # who each make nearly 50 moves a second
GAMES_BUILT_AT_ONCE = 2_000
GAMES_IMPORTED_A_SECOND = 1_200  # so that an import lasts about as long as other work
GAMES_PLAYED = 20
GAMES_FILED = 2_000

START, COMMON = after().fen(), after(generated_game(0).main.moves[0].uci).fen()
SEARCHES = {
    "everything": {},
    "a player": {"player": "Player 7"},
    "a word in every name": {"player": "Player"},
    "a rare position": {"fen": generated_game(0).end().fen()},
    "the start": {"fen": START},
    "the start, draws": {"fen": START, "result": "draw"},
    "the start, a player": {"fen": START, "player": "Player 7"},
    "the start, a name in part": {"fen": START, "player": "7 play"},
    "the start, thirty years": {"fen": START, "since": "1993-01-01", "until": "2022-12-31", "time_zone": "Asia/Tokyo"},
    "the start, filters that all games pass": {"fen": START, "game": "chess", "rated": False, "imported": True},
    "the start, a filter that none passes": {"fen": START, "rated": True},
    "the start, a pair's wins": {"fen": START, "player": "Player 7", "opponent": "Player 8", "result": "won"},
    "the start, a word in every name": {"fen": START, "player": "Player"},
    "the start, that word for both players": {"fen": START, "player": "Player", "opponent": "Player"},
    "a first move, draws": {"fen": COMMON, "result": "draw"},
    "a first move, a player's losses": {"fen": COMMON, "player": "Player 7", "result": "lost", "order": "oldest"},
}


async def build(file, games):
    """With the importer's own queries, but from records and in long transactions. It goes on where it was stopped."""
    with closing(Database(sqlite.sqlite_engine(file))) as database:
        database.migrate()
        for first in range(await database.read(search_queries.total, Search()), games, GAMES_BUILT_AT_ONCE):
            numbers = range(first, min(games, first + GAMES_BUILT_AT_ONCE))
            batch = [as_import(generated_game(number), ids.table_id(), None, 0) for number in numbers]
            await database.write(queries.import_games, batch)
        return await database.read(search_queries.total, Search())


class Trial:
    """A copy of the archive, being served. A method that yields prepares up to there, and then works beside moves."""

    def __init__(self, server, games, seconds):
        self.server, self.seconds = server, seconds
        self.organiser = Organiser(server)
        self.scratch = server.data.parent / "scratch"
        self.imported = GAMES_IMPORTED_A_SECOND * seconds
        self._first_numbers = itertools.count(games, self.imported)

    def run(self, name):
        """The work has a process of its own, so that it does not slow the players' client."""
        if steps := getattr(self, name)():
            next(steps)
            work = multiprocessing.get_context("fork").Process(target=list, args=(steps,))
            work.start()
            with ThreadPoolExecutor(PAIRS) as pool:
                pairs = [pool.submit(peoples_latencies_ms, self.server, work.is_alive) for _ in range(PAIRS)]
            assert work.exitcode == 0
            report(f"moves beside {name}", [latency for pair in pairs for latency in pair.result()])

    def searches(self):
        with httpx.Client(base_url=self.server.url, timeout=60) as client:
            for name, query in SEARCHES.items():
                replies = [client.get("/v1/archive", params=query).raise_for_status() for _ in range(11)]
                ms = [1000 * reply.elapsed.total_seconds() for reply in replies]
                found = replies[0].json()["total"]
                print(f"{name}: median {statistics.median(ms):.1f} ms, worst {max(ms):.0f} ms, for {found:,} games")

    def importing(self):
        file, began = self._new_games(), time.perf_counter()
        print(f"reading alone: {sum(1 for _ in pgn.read(file)) / (time.perf_counter() - began):.0f} games a second")
        seconds, began = self._import_by_shell(file), time.perf_counter()
        self._shell("pgn", "import", os.devnull)
        print(f"less the time to import an empty file: {self.imported / (seconds - time.perf_counter() + began):.0f}")

    def exporting(self):
        goes_on, games = lasting(self.seconds), 0
        while goes_on():
            with httpx.stream("GET", f"{self.server.url}/v1/archive/pgn") as reply:
                lines = itertools.takewhile(lambda _: goes_on(), reply.iter_lines())
                games += sum(line.startswith("[Event ") for line in lines)
        print(f"export: {games / self.seconds:.0f} games a second")

    def nothing(self):
        yield
        time.sleep(self.seconds)

    def shell_import(self):
        file = self._new_games()
        yield
        self._import_by_shell(file)

    def upload(self):
        member, file = Account(self.server), self._new_games()
        yield
        began = time.perf_counter()
        assert upload(member, file.read_bytes())[-1]["imported"] == self.imported
        print(f"upload: {self.imported / (time.perf_counter() - began):.0f} games a second")

    def export(self):
        yield
        self.exporting()

    def lichess_export(self):
        pair = Account(self.server), Account(self.server)
        for number in range(GAMES_PLAYED):
            self._play(pair, number)
        url, headers = f"{self.server.url}/api/games/user/{pair[0].name}", {"Accept": "application/x-ndjson"}
        with httpx.Client(headers=headers, params={"pgnInJson": True}) as client:
            yield
            for _ in self._rounds():
                assert len(client.get(url).text.splitlines()) == GAMES_PLAYED

    def members_export(self):
        member = self._importer
        yield
        for _ in self._rounds():
            member.get("/v1/me/export").raise_for_status()

    def shell_export(self):
        member = self._importer
        yield
        for _ in self._rounds():
            self._shell("users", "export", member.name, self.scratch)

    def backup(self):
        yield
        for _ in self._rounds():
            began = time.perf_counter()
            self._shell("backup", self.scratch)
            print(f"backup: {time.perf_counter() - began:.1f} s")

    def big_searches(self):
        yield
        for _ in self._rounds():
            for query in SEARCHES.values():
                search(self.organiser, **query)

    def deleting(self):
        member = self._importer
        del self._importer
        yield
        began, path = time.perf_counter(), f"/v1/archive/imports?count={self.imported}"
        member.request("DELETE", path, timeout=120).raise_for_status()
        print(f"deleting: {self.imported / (time.perf_counter() - began):.0f} games a second")

    def erasures(self):
        """One a second. The scrub that they owe waits for a quiet moment, and `offline` times it."""
        pairs = [(Account(self.server), self.organiser) for _ in range(self.seconds)]
        for number, pair in enumerate(pairs):
            self._play(pair, number)
        Match(self.server, clock={"initial_s": 600}).play("e4 e5")
        yield
        for member, _ in pairs:
            self.organiser.request("DELETE", f"/v1/organiser/accounts/{member.id}").raise_for_status()
            time.sleep(1)

    @cached_property
    def _importer(self):
        member = Account(self.server)
        upload(member, self._new_games().read_bytes())
        return member

    def _new_games(self):
        first = next(self._first_numbers)
        write_games(self.scratch, range(first, first + self.imported))
        return self.scratch

    def _play(self, pair, number):
        match = Match(self.server, players=pair)
        if not match.play(" ".join(move.uci for move in generated_game(number).main.moves))["outcome"]:
            pair[0].act(match.id, "resign").raise_for_status()

    def _rounds(self):
        goes_on = lasting(self.seconds)
        while goes_on():
            self.scratch.unlink(missing_ok=True)
            yield

    def _shell(self, *arguments):
        return subprocess.check_output([KIBITZ, *arguments, "--data", self.server.data], text=True)

    def _import_by_shell(self, file):
        began, cpu_s = time.perf_counter(), sum(os.times()[2:4])
        assert f": {self.imported:,} games imported" in self._shell("pgn", "import", file)
        seconds, cpu_s = time.perf_counter() - began, sum(os.times()[2:4]) - cpu_s
        print(f"shell import: {self.imported / seconds:.0f} games a second, {self.imported / cpu_s:.0f} a CPU second")
        return seconds


async def offline(file):
    """With no server running, so that nobody else files the games or waits for the scrub."""
    with closing(Database(sqlite.sqlite_engine(file))) as database:
        club, pair = Club(database, Limits(enforced=False)), [Player(name, name) for name in ("x", "o")]
        for player in pair:
            await database.write(players.add, players.Member(player, 0))
        began = time.process_time()
        await asyncio.gather(*(play_a_draw(club.host, pair) for _ in range(GAMES_FILED)))
        played = time.process_time()
        await club.archive.filer.file_all()
        play_ms, file_ms = (1000 * seconds / GAMES_FILED for seconds in (played - began, time.process_time() - played))
        print(f"a game of tic-tac-toe: {file_ms:.3f} CPU ms to file, and {play_ms:.2f} to play with no sockets")
        began = time.perf_counter()
        await database.between_writes(sqlite.rewrite)
        assert await database.between_writes(sqlite.empty_wal)
        print(f"scrubbing {file.stat().st_size / 1e6:.0f} MB: {time.perf_counter() - began:.1f} s")


def main():
    served = [name for name in vars(Trial) if name[0] != "_" and name != "run"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", default=[*served, "offline"], help=f"{', '.join(served)}, offline, or build"
    )
    parser.add_argument("--games", type=int, default=100_000, help="in the archive")
    parser.add_argument("--keep", type=Path, help="a file for the built archive, which later runs copy")
    parser.add_argument("--seconds", type=int, default=10, help="of each kind of work that can be repeated")
    asked = parser.parse_args()
    if unknown := set(asked.parts) - {*served, "offline", "build"}:
        parser.error(f"there is no part called {unknown.pop()}")
    with TemporaryDirectory() as folder:
        built, server = asked.keep or Path(folder) / "built.db", Server(Path(folder), rate_limits="off")
        games = asyncio.run(build(built, asked.games))
        print(f"{games:,} games, of {built.stat().st_size / games / 1000:.1f} KB each")
        if asked.parts == ["build"]:
            return
        server.data.mkdir()
        file = shutil.copy(built, server.data / "kibitz.db")
        os.sync()
        with server:
            trial = Trial(server, games, asked.seconds)
            for name in filter(served.__contains__, asked.parts):
                trial.run(name)
        if "offline" in asked.parts:
            asyncio.run(offline(file))


if __name__ == "__main__":
    main()
