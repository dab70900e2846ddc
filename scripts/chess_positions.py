"""Prints quiet positions with Stockfish's scores, as FEN;SCORE, for chess_weights.py to learn from.

Usage: python scripts/chess_positions.py STOCKFISH COUNT PGN... > positions.txt

They come from quick games that branch off the given ones. Some moves are random, as many in a search are.
"""

import subprocess
import sys
from itertools import islice
from random import Random

from kibitz.games.chess import pgn

DEPTH = 1
MOST_PLIES = 60
RANDOM_SHARE = 0.15
LEADS = range(150, 1500)  # a game is left once the lead passes one of these, so that close ones count for most


def positions_in(paths):
    for path in paths:
        for record in pgn.read(path):
            position = record.start()
            for move in record.mainline():
                position = position.play(move)
                yield position


def ask(stockfish, fen):
    """The mover's score, which is None for a mate, and the best move."""
    stockfish.stdin.write(f"position fen {fen}\ngo depth {DEPTH}\n")
    stockfish.stdin.flush()
    report = ""
    while not (line := stockfish.stdout.readline()).startswith("bestmove"):
        report = line
    _, found, rest = report.partition(" score cp ")
    return int(rest.split()[0]) if found else None, line.split()[1]


def scored(stockfish, starts, rng):
    while True:
        position = rng.choice(starts)
        for ply in range(MOST_PLIES):
            fen = position.fen().rsplit(" ", 2)[0]
            score, best = ask(stockfish, fen)
            if score is None or best == "(none)":
                break
            move = position.parse(best)
            if not (position.is_check() or move.promotion or position._board.is_capture(move)):
                yield f"{fen};{score}"
                if abs(score) > rng.choice(LEADS):
                    break
            is_random = ply == 0 or (score > 0 and rng.random() < RANDOM_SHARE)
            position = position.play(rng.choice(position.legal_moves()) if is_random else move)


def main(stockfish_path, count, *paths):
    starts = [position for position in positions_in(paths) if not position.chess960]
    with subprocess.Popen(stockfish_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as stockfish:
        for line in islice(scored(stockfish, starts, Random(0)), int(count)):
            print(line)


if __name__ == "__main__":
    main(*sys.argv[1:])
