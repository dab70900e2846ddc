"""Prints quiet positions with Stockfish's scores, as FEN;SCORE, for chess_weights.py to learn from.

Usage: python scripts/chess_positions.py STOCKFISH COUNT SEED PGN... > positions.txt

They come from quick games that branch off the given ones. At each turn Stockfish plays out the captures after several
moves, good and bad, as a search must, and each of those lines gives a position. That costs little more than one would.
"""

import subprocess
import sys
from itertools import islice
from random import Random

from kibitz.games.chess import Position, pgn

LINES = 12
GAMES_AT_ONCE = 64  # Stockfish is asked about them together, so that neither program waits for the other
MOST_PLIES = 100
MOST_QUIET_PLIES = 12
LAST_LEADS = (200, 300, 300, 400, 700, 2500)  # a game is left at one of these. Beginners reach the last.


def positions_in(paths):
    for path in paths:
        for record in pgn.read(path):
            position = record.start()
            for move in record.mainline():
                position = position.play(move)
                yield position


def some_moves(position, rng):
    """Captures come first, so that the best of them is a sensible move."""
    moves = position.legal_moves()
    rng.shuffle(moves)
    return sorted(moves, key=position.is_capture, reverse=True)[:LINES]


def quick_games(starts, rng):
    """Yields each position, and is sent its best line."""
    while True:
        position, last_lead = Position() if rng.random() < 0.05 else rng.choice(starts), rng.choice(LAST_LEADS)
        for _ in range(MOST_PLIES):
            if not position.legal_moves() or position.halfmove_clock > MOST_QUIET_PLIES:
                break
            score, moves = yield position
            if score is None or abs(score) > last_lead:
                break
            position = position.play(moves[0])


def read_lines(stockfish):
    """Each line's score, which is None for a mate, and its moves. The best comes first."""
    while not (report := stockfish.stdout.readline()).startswith("bestmove"):
        facts, is_line, moves = report.partition(" pv ")
        if is_line:
            _, is_score, rest = facts.partition(" score cp ")
            yield int(rest.split(maxsplit=1)[0]) if is_score else None, moves.split()


def bare_fen(position):
    """Without the counters, by which Stockfish would shrink its scores."""
    return position.fen().rsplit(" ", 2)[0]


def labelled(position, score, moves):
    for move in moves:
        position, score = position.play(move), -score
    return f"{bare_fen(position)};{score}\n"


def scored(stockfish, starts, rng):
    stockfish.stdin.write(f"setoption name MultiPV value {LINES}\n")
    games = [quick_games(starts, rng) for _ in range(GAMES_AT_ONCE)]
    positions = [next(game) for game in games]
    while True:
        for position in positions:
            moves = " ".join(move.uci for move in some_moves(position, rng))
            stockfish.stdin.write(f"position fen {bare_fen(position)}\ngo depth 1 searchmoves {moves}\n")
        stockfish.stdin.flush()
        for index, position in enumerate(positions):
            lines = list(read_lines(stockfish))
            for score, moves in lines:
                if score is not None and (abs(score) < 300 or rng.random() < 0.4):  # close games count for most
                    yield labelled(position, score, moves)
            positions[index] = games[index].send(lines[0])


def main(stockfish_path, count, seed, *paths):
    starts = [position for position in positions_in(paths) if not position.chess960]
    with subprocess.Popen(stockfish_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as stockfish:
        sys.stdout.writelines(islice(scored(stockfish, starts, Random(int(seed))), int(count)))
        stockfish.communicate()


if __name__ == "__main__":
    main(*sys.argv[1:])
