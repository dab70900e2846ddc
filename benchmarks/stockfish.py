"""`kibitz uci` against a weakened Stockfish, on the clock. Usage: python -m benchmarks.stockfish [GAMES [ELO]]

Each opening is played from both sides. A game ends by the rules, by a fallen flag, at the first draw that could be
claimed, or when both engines have agreed for three moves each that one side is five pawns ahead.
"""

import os
import shutil
import sys
import time
from collections import Counter
from pathlib import Path

import chess
from chess.engine import INFO_SCORE, Limit, SimpleEngine

INITIAL_S, INCREMENT_S = 10, 0.1
DECISIVE_LEAD, DECISIVE_PLIES = 500, 6
OPENINGS = [
    "e4 e5 Nf3 Nc6 Bb5 a6",
    "d4 d5 c4 e6 Nc3 Nf6",
    "e4 c5 Nf3 d6",
    "d4 Nf6 c4 g6 Nc3 Bg7",
    "e4 e6 d4 d5",
    "c4 e5 Nc3 Nf6",
    "e4 c6 d4 d5",
    "d4 d5 c4 c6",
    "e4 e5 Nf3 Nc6 Bc4 Bc5",
    "Nf3 d5 g3 Nf6",
]


def winner_of(white, black, opening):
    """The winning colour or None, and how the game ended."""
    board, engines = chess.Board(), {chess.WHITE: white, chess.BLACK: black}
    for move in opening.split():
        board.push_san(move)
    clocks_s, leads, game = dict.fromkeys(chess.COLORS, INITIAL_S), [], object()
    while not (outcome := board.outcome()):
        if board.is_repetition() or board.is_fifty_moves():
            return None, "claim"
        limit = Limit(
            white_clock=clocks_s[chess.WHITE],
            black_clock=clocks_s[chess.BLACK],
            white_inc=INCREMENT_S,
            black_inc=INCREMENT_S,
        )
        started_s = time.monotonic()
        played = engines[board.turn].play(board, limit, game=game, info=INFO_SCORE)
        clocks_s[board.turn] -= time.monotonic() - started_s
        if clocks_s[board.turn] < 0:
            return not board.turn, "time"
        clocks_s[board.turn] += INCREMENT_S
        board.push(played.move)
        leads.append(played.info["score"].white().score(mate_score=30_000) if "score" in played.info else 0)
        recent = leads[-DECISIVE_PLIES:]
        if len(recent) == DECISIVE_PLIES and (min(recent) >= DECISIVE_LEAD or max(recent) <= -DECISIVE_LEAD):
            return recent[-1] > 0, "adjudication"
    return outcome.winner, outcome.termination.name.lower()


def open_stockfish():
    path = shutil.which("stockfish", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    return SimpleEngine.popen_uci(path or sys.exit("This benchmark needs stockfish on the path."))


def main(games=100, elo=2500):
    with (
        SimpleEngine.popen_uci([str(Path(sys.executable).with_name("kibitz")), "uci"]) as kibitz,
        open_stockfish() as stockfish,
    ):
        stockfish.configure({"UCI_LimitStrength": True, "UCI_Elo": int(elo)})
        tally = Counter()
        for number in range(int(games)):
            is_white, opening = number % 2 == 0, OPENINGS[number // 2 % len(OPENINGS)]
            winner, how = winner_of(*((kibitz, stockfish) if is_white else (stockfish, kibitz)), opening)
            result = "drawn" if winner is None else "won" if winner == is_white else "lost"
            tally[result] += 1
            print(f"game {number + 1}: {result} by {how}", flush=True)
        share = (tally["won"] + tally["drawn"] / 2) / tally.total()
        print(f"scored {share:.0%} against {stockfish.id['name']} at UCI_Elo {elo}: {dict(tally)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
