"""Level 8 on the Win At Chess positions. Usage: python -m benchmarks.wac [SECONDS]"""

import sys
import time

import chess

from benchmarks.timing import DATA
from kibitz import new_game
from kibitz.computer import choose_move


def main(seconds=1.0):
    problems = [chess.Board.from_epd(line) for line in (DATA / "tactics" / "wac.epd").read_text().splitlines()]
    started_s, started_cpu_s = time.monotonic(), time.process_time()
    missed = []
    for board, labels in problems:
        move = choose_move(new_game("chess", fen=board.fen()), seconds=float(seconds), seed=0)
        if board.parse_uci(move) not in labels["bm"]:
            missed.append(labels["id"])
    share = (time.process_time() - started_cpu_s) / (time.monotonic() - started_s)
    print(f"solved {len(problems) - len(missed)} of {len(problems)} at {seconds} s each, with {share:.0%} of a core")
    print("missed:", *missed)


if __name__ == "__main__":
    main(*sys.argv[1:])
