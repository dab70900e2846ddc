"""People's move latency alone, and while a class has its games reviewed beside analysis boards and computer games."""

import argparse
import multiprocessing
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, product, takewhile
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.crowd import lasting, peoples_latencies_ms, play_the_computer, report
from kibitz import new_game
from kibitz.computer import choose_move
from tests.support.client import Account, Guest, Match
from tests.support.server import Server

PLIES = 60
EFFORTS = 1, 2, 3, 4
LOOK_EVERY_S = 1


def some_moves(seed):
    """An unfinished game of its own: a few random moves, and then quick ones by the computer."""
    game, rng = new_game("chess"), Random(seed)
    while game.ply < PLIES and not game.outcome:
        game.play(rng.choice(game.legal_moves()) if game.ply < 6 else choose_move(game, level=3, seconds=0.005))
    return game.history[:-1]


def played(server, seed, rated=False):
    match = Match(server, players=[Account(server), Account(server)], rated=rated)
    match.play(" ".join(some_moves(seed)))
    return match


def await_review(match, seconds):
    """The longest time for which the pupil's page showed nothing new, and whether the review was done."""
    pupil, path, goes_on = match.players[0], f"{match.path}/review", lasting(seconds)
    shown, shown_at, longest_s = None, time.monotonic(), 0
    pupil.post(path).raise_for_status()
    while True:
        review = pupil.read(path)
        longest_s = max(longest_s, time.monotonic() - shown_at)
        if review != shown:
            shown, shown_at = review, time.monotonic()
        if review["status"] == "done" or not goes_on():
            return longest_s, review["status"] == "done"
        time.sleep(LOOK_EVERY_S)


def analyse(player, moves, seconds):
    """Steps through a game as a page does. Gives the longest waits for first lines, and for deeper ones."""
    first_s = deeper_s = 0
    goes_on = lasting(seconds)
    for ply, effort in takewhile(lambda _: goes_on(), cycle(product(range(len(moves) // 4, len(moves)), EFFORTS))):
        asked = time.monotonic()
        player.post("/v1/analysis", game="chess", moves=moves[:ply], effort=effort).raise_for_status()
        if effort == EFFORTS[0]:
            first_s = max(first_s, time.monotonic() - asked)
        else:
            deeper_s = max(deeper_s, time.monotonic() - asked)
    return first_s, deeper_s


def study(server, matches, boards, computer_games, seconds):
    with ThreadPoolExecutor(len(matches) + len(boards) + computer_games) as pool:
        reviews = [pool.submit(await_review, match, seconds) for match in matches]
        analyses = [pool.submit(analyse, Guest(server), moves, seconds) for moves in boards]
        games = [pool.submit(play_the_computer, server, Guest(server), "chess", seconds) for _ in range(computer_games)]
    (waits_s, done), (firsts_s, deepers_s), (moves, flags) = (
        zip(*(each.result() for each in kind), strict=True) for kind in (reviews, analyses, games)
    )
    print(f"reviews: {sum(done)} of {len(done)} done, and the longest wait to see progress was {max(waits_s):.1f} s")
    print(f"boards: the longest wait was {max(firsts_s):.1f} s for first lines, {max(deepers_s):.1f} s for deeper ones")
    print(f"the computer made {sum(moves)} moves, and lost {sum(flags)} games on time")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"pupils": 30, "boards": 10, "computer-games": 5, "seconds": 60}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    sizes = parser.parse_args()
    with TemporaryDirectory() as folder, Server(Path(folder)) as running:
        finished = [played(running, seed) for seed in range(sizes.pupils)]
        for each in finished:
            each.players[0].act(each.id, "resign").raise_for_status()
        played(running, "under way", rated=True)  # for fair play to compare with
        lines = [some_moves(f"board {number}") for number in range(sizes.boards)]
        report("alone", peoples_latencies_ms(running, lasting(sizes.seconds / 4)))
        work = running, finished, lines, sizes.computer_games, sizes.seconds
        others = multiprocessing.get_context("fork").Process(target=study, args=work)
        others.start()
        report("beside study (target: p99 under 25 ms)", peoples_latencies_ms(running, lasting(sizes.seconds)))
        others.join()
        raise SystemExit(others.exitcode)
