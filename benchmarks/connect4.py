"""Level 8, moving first, against bitbully with its book. Usage: python -m benchmarks.connect4 [GAMES [SECONDS]]"""

import sys
from random import Random
from time import process_time

import bitbully_databases
from bitbully import bitbully_core

from kibitz import new_game
from kibitz.computer import choose_move


def reply(peer, board, stray_chance, rng):
    """One of the best columns or, to try the rest of the book, now and then any that does not lose at once."""
    if rng.random() < stray_chance and (columns := board.legalMoves(True, False)):
        return rng.choice(columns)
    scores = peer.scoreMoves(board)
    return rng.choice([column for column, score in enumerate(scores) if score == max(scores)])


def play(peer, seconds, seed):
    """The finished game, and the most CPU time that one of level 8's moves took."""
    game, board, rng, slowest = new_game("connect4"), bitbully_core.BoardCore(), Random(seed), 0
    while not game.outcome:
        if game.turn == 0:
            started = process_time()
            game.play(choose_move(game, seconds=seconds, seed=seed))
            slowest = max(slowest, process_time() - started)
        else:
            game.play(str(reply(peer, board, stray_chance=seed % 2 * 0.3, rng=rng) + 1))
        board.play(int(game.last_move) - 1)
    return game, slowest


def main(games=200, seconds=1):
    peer = bitbully_core.BitBullyCore(bitbully_databases.BitBullyDatabases.get_database_path("12-ply-dist"))
    results = [play(peer, float(seconds), seed) for seed in range(int(games))]
    failures = ["".join(game.history) for game, _ in results if game.outcome.winner != 0]
    different = len({tuple(game.history) for game, _ in results})
    print(f"Level 8 won {len(results) - len(failures)} of {games} games, {different} of them different", *failures)
    print(f"Its slowest move took {max(slowest for _, slowest in results):.3f} s of CPU time")


if __name__ == "__main__":
    main(*sys.argv[1:])
