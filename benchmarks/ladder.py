"""Each level against the one below. Usage: python -m benchmarks.ladder GAME [GAMES [NODES]]"""

import sys
from itertools import pairwise
from random import Random

from kibitz import new_game
from kibitz.computer import choose_move

OPENING_PLIES = 2
MOST_PLIES = 300


def points(name, levels, opening_seed, nodes):
    """Seat 0's points. An opening at level 1 varies the games, and is played again with the seats swapped."""
    game, rng = new_game(name), Random(opening_seed)
    while not game.outcome and not game.claimable_draw() and game.ply < MOST_PLIES:
        level = 1 if game.ply < OPENING_PLIES else levels[game.turn]
        game.play(choose_move(game, level, nodes=nodes, seed=rng.getrandbits(32)))
    return {0: 1, 1: 0, None: 0.5}[game.outcome and game.outcome.winner]


def share(name, stronger, weaker, games, nodes):
    pairs = (
        points(name, (stronger, weaker), seed, nodes) + 1 - points(name, (weaker, stronger), seed, nodes)
        for seed in range(games // 2)
    )
    return sum(pairs) / games


def main(name, games=40, nodes=1_000_000):
    for weaker, stronger in pairwise(range(1, 9)):
        won = share(name, stronger, weaker, int(games), int(nodes))
        print(f"{name}: level {stronger} scores {won:.0%} against level {weaker} in {games} games", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
