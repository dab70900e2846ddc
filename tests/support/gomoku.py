"""The public Gomoku puzzles, as games to be played out."""

import csv
from itertools import chain, zip_longest

from kibitz import new_game
from kibitz.computer import choose_move


def read_puzzles(path):
    games = {}
    with path.open() as file:
        for puzzle in csv.DictReader(file, delimiter="\t"):
            game = games[puzzle["id"]] = new_game("gomoku")
            for move in filter(None, chain(*zip_longest(puzzle["black"].split(), puzzle["white"].split()))):
                game.play(move)
            assert game.turn == ("black", "white").index(puzzle["to_move"])
    return games


def is_converted(game, attack):
    """Whether the mover wins, choosing by `attack(game)`, against level 8."""
    attacker = game.turn
    while not game.outcome:
        game.play(attack(game) if game.turn == attacker else choose_move(game, nodes=100_000, seed=0))
    return game.outcome.winner == attacker
