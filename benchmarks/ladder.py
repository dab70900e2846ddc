"""Each level against the one below. Usage: python -m benchmarks.ladder GAME [GAMES [NODES [OPTION=JSON ...]]]"""

import json
import sys
from itertools import pairwise
from random import Random

from kibitz import new_game
from kibitz.computer import choose_move

MOST_PLIES = 300


def winner(game, levels, seed, nodes):
    """The seat, or None. A first round at level 1 varies the games."""
    rng = Random(seed)
    while not game.outcome and not game.claimable_draw() and game.ply < MOST_PLIES:
        level = 1 if game.ply < game.seats else levels[game.turn]
        game.play(choose_move(game, level, nodes=nodes, seed=rng.getrandbits(32)))
    return game.outcome and game.outcome.winner


def share(name, stronger, weaker, games, nodes, **options):
    """The part of the games that a seat of the stronger level wins, with a draw as half.

    The seats are split between the levels in every way in turn. Each split and opening is played again with the
    levels swapped, so equal levels score 50% however many seats there are.
    """
    seats, points = new_game(name, **options).seats, 0
    for seed in range(games // 2):
        split = 1 + seed % (2 ** (seats - 1) - 1)
        for side in (1, 0):
            is_stronger = [split >> seat & 1 == side for seat in range(seats)]
            won = winner(new_game(name, **options), [stronger if each else weaker for each in is_stronger], seed, nodes)
            points += 0.5 if won is None else is_stronger[won]
    return points / games


def main(name, games=40, nodes=1_000_000, *settings):
    options = {option: json.loads(value) for option, value in (setting.split("=") for setting in settings)}
    for weaker, stronger in pairwise(range(1, 9)):
        won = share(name, stronger, weaker, int(games), int(nodes), **options)
        print(f"{name}: level {stronger} scores {won:.0%} against level {weaker} in {games} games", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
