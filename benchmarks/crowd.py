"""People's move latency on a real server, alone and beside 20 games against level 8 on one-minute clocks."""

import multiprocessing
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.support.client import Guest, Match, open_socket
from tests.support.server import Server

COMPUTER_GAMES = 20
SECONDS = 45
MOVES_A_SECOND = 50


def lasting(seconds):
    end = time.monotonic() + seconds
    return lambda: time.monotonic() < end


def peoples_latencies_ms(server, goes_on):
    """From sending a move to the opponent's hearing of it."""
    rng, latencies = Random(0), []
    while goes_on():
        match = Match(server)
        with match.players[0].socket(match.id) as white, match.players[1].socket(match.id) as black:
            table = white.receive() and black.receive()
            while table["legal_moves"] and goes_on():
                mover, opponent = (black, white) if table["turn"] else (white, black)
                sent = time.perf_counter()
                mover.send(type="move", move=rng.choice(table["legal_moves"]), version=table["version"])
                table = opponent.receive("moved")
                latencies.append(1000 * (time.perf_counter() - sent))
                mover.receive("moved")
                time.sleep(1 / MOVES_A_SECOND)
    return latencies


def play_the_computer(server, player, name):
    """Random moves, made at once, so that the computer is always thinking. Gives its moves and its flag falls."""
    rng, moves, flags, end = Random(0), 0, 0, time.monotonic() + SECONDS
    while time.monotonic() < end:
        opened = player.open(name, computer=8, seat=0, clock={"initial_s": 60})
        with open_socket(server, opened["id"], player.headers) as socket:
            table = socket.receive()
            while not table["outcome"] and time.monotonic() < end:
                if table["turn"] == 0:
                    socket.send(type="move", move=rng.choice(table["legal_moves"]), version=table["version"])
                table = socket.receive("moved", "ended")
        moves += table["version"] // 2
        flags += {"seat": 1, "reason": "timeout"} in table["withdrawn"]
    return moves, flags


def crowd(server):
    names = [("chess", "gomoku", "connect4", "chess960")[index % 4] for index in range(COMPUTER_GAMES)]
    with ThreadPoolExecutor(COMPUTER_GAMES) as pool:
        moves, flags = map(
            sum, zip(*pool.map(lambda n: play_the_computer(server, Guest(server), n), names), strict=True)
        )
    print(f"the computer made {moves} moves, and lost {flags} games on time")


def p99(latencies):
    return statistics.quantiles(latencies, n=100, method="inclusive")[-1] if len(latencies) > 1 else latencies[0]


def report(label, latencies):
    if not latencies:
        print(f"{label}: none")
        return
    median, worst = statistics.median(latencies), max(latencies)
    print(f"{label}: median {median:.1f} ms, p99 {p99(latencies):.1f} ms, worst {worst:.0f} ms of {len(latencies)}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(Path(folder)) as running:
        report("alone", peoples_latencies_ms(running, lasting(SECONDS)))
        others = multiprocessing.get_context("fork").Process(target=crowd, args=(running,))
        others.start()
        report(f"beside {COMPUTER_GAMES} computer games", peoples_latencies_ms(running, lasting(SECONDS)))
        others.join()
