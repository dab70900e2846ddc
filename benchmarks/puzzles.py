"""How many puzzles real games give, and how many Stockfish finds sound. Usage: python -m benchmarks.puzzles [GAMES]

GAMES is how many to take from the end of each file; the thresholds were chosen on the first. Stockfish's scores are
kept in build/. A puzzle is sound if each of the solver's moves mates, or else is Stockfish's best, wins, and is 10
points of winning chance ahead of the next or the only way to mate.
"""

import json
import sys
import time
from collections import Counter
from math import exp
from pathlib import Path

from benchmarks.timing import DATA
from kibitz.computer import UciEngine, review
from kibitz.computer.puzzles import Finder
from kibitz.games.chess import pgn

FILES = [DATA / "pgn" / "lichess-db-clocks.pgn", DATA / "pgn" / "chesscom-clocks.pgn"]
CACHE = Path(__file__).parents[1] / "build" / "puzzle-scores.json"
DEPTH, MOST_NODES = 18, 1_000_000
WINNING_CP = 200


def best_two(stockfish, position):
    """Each as its move, centipawns and mate."""
    cache = json.loads(CACHE.read_text()) if CACHE.exists() else {}
    if position.fen() not in cache:
        lines = stockfish.analyse(position, lines=2, depth=DEPTH, nodes=MOST_NODES)
        cache[position.fen()] = [(line.moves[0], line.score_cp, line.mate) for line in lines]
        CACHE.parent.mkdir(exist_ok=True)
        CACHE.write_text(json.dumps(cache))
    return cache[position.fen()]


def chance(score_cp, mate):
    return 100 / (1 + exp(-0.00368208 * max(-1000, min(score_cp if mate is None else 1000 * mate, 1000))))


def flaw(stockfish, position, answer):
    """The first thing wrong with the solver's moves, or None."""
    for ply, move in enumerate(answer):
        before, position = position, position.play(move)
        if ply % 2 or position.is_checkmate():
            continue
        (best, *score), *others = best_two(stockfish, before)
        if best != move:
            return f"{best} is better than {move}"
        if chance(*score) < chance(WINNING_CP, None):
            return f"{move} does not win"
        for second, *its_score in others:
            is_only_mate = (score[1] or 0) > 0 >= (its_score[1] or 0)
            if not is_only_mate and chance(*score) - chance(*its_score) < 10:
                return f"{second} is nearly as good as {move}"
    return None


def timed_finder(game, report):
    """The puzzles, and the seconds of CPU that each step took."""
    finder, steps_s = Finder(game, report), []
    while not finder.is_done:
        started_s = time.process_time()
        finder.step()
        steps_s.append(time.process_time() - started_s)
    return finder.found(), steps_s


def measure(title, reviewed):
    games_s, longest_step_s, flaws, moves = [], 0, 0, Counter()
    with UciEngine("stockfish", timeout=120) as stockfish:
        for game, report in reviewed:
            puzzles, steps_s = timed_finder(game, report)
            games_s.append(sum(steps_s))
            longest_step_s = max([longest_step_s, *steps_s])
            for found in puzzles:
                moves[len(found.solution) // 2] += 1
                position = game.position_at(found.ply + 1)
                if cause := flaw(stockfish, position, found.solution[1:]):
                    flaws += 1
                    print(f"  unsound: {position.fen()}: {cause}", flush=True)
    count, games = moves.total(), len(games_s)
    print(f"{title}: {count} puzzles from {games} games, {count - flaws} sound ({1 - flaws / max(count, 1):.0%})")
    print(f"  by the solver's moves: {dict(sorted(moves.items()))}")
    print(
        f"  CPU: {sum(games_s) / games:.1f} s a game, {max(games_s):.1f} s at most, longest step {longest_step_s:.1f} s"
    )


def main(count=12):
    for path in FILES:
        games = [record.to_game() for record in pgn.read(path)][-int(count) :]
        measure(path.name, ((game, review(game)) for game in games))


if __name__ == "__main__":
    main(*sys.argv[1:])
