"""Writes the Connect Four book with Kibitz's own solver. Usage: python scripts/connect4_book.py

It follows one winning move for the first player and every reply to it, and records the move wherever level 8 would
need more than NODES_AT_THE_BOARD to find one. It adds to the book that is there, so it can be stopped and run
again. Empty the book first after a change to the solver's search.
"""

from pathlib import Path
from time import process_time

from kibitz.computer.budget import Budget
from kibitz.computer.connect4 import book
from kibitz.computer.connect4.proofs import prove_win
from kibitz.computer.connect4.rack import STANDARD
from kibitz.computer.connect4.solver import Solver
from kibitz.computer.solving.errors import BudgetExceeded

NODES_AT_THE_BOARD = 10_000
# What follows a position is part of its proof, so seldom costs more. Below this, it is not checked.
NODES_BEYOND_DOUBT = 1_000


def winning_move(own, taken, solver):
    """The column that level 8 plays, whether the book lacks it, and whether the replies need looking at."""
    if (column := book.winning_column(own, taken)) is not None:
        return column, False, True
    budget = Budget(NODES_AT_THE_BOARD)
    try:
        return prove_win(own, taken, budget), False, budget.spent > NODES_BEYOND_DOUBT
    except BudgetExceeded:
        score, column = solver.test(own, taken, 1)
        assert score > 0
        return column, True, True


def missing_lines(played, solver, seen):
    """Depth first, so that the solver still holds the proof of the move before."""
    own, taken = STANDARD.position(played)
    key = STANDARD.key(own, taken)
    if key in seen:
        return
    seen.update((key, STANDARD.mirror(key)))
    column, is_missing, is_hard = winning_move(own, taken, solver)
    line = [*played, column]
    if is_missing:
        yield "".join(str(col + 1) for col in line)
    if is_hard:
        for reply in range(STANDARD.cols):
            if line.count(reply) < STANDARD.rows:
                yield from missing_lines([*line, reply], solver, seen)


def main():
    solver = Solver(STANDARD, Budget(interrupted=lambda: False))  # running any Python code lets Ctrl-C in
    with Path(book.__file__).with_name("book.txt").open("a", encoding="ascii") as file:
        for line in missing_lines([], solver, set()):
            print(line, file=file, flush=True)
            print(f"{process_time():6.0f} s  {line}", flush=True)
    print(f"The book is complete, after {process_time():.0f} s of CPU time.")


if __name__ == "__main__":
    main()
