"""What a move and its undo cost, counted in lines of Python executed and bytes allocated."""

import sys
import tracemalloc

import pytest

from kibitz import new_game


def play_and_undo(game, cell):
    game.place(*cell)
    game.undo(1)


def lines_executed(game, cell):
    play_and_undo(game, cell)  # Fills the caches.
    lines = 0

    def count(frame, event, arg):
        nonlocal lines
        lines += event == "line"
        return count

    previous = sys.gettrace()
    sys.settrace(count)
    try:
        play_and_undo(game, cell)
    finally:
        sys.settrace(previous)
    return lines


def one_short_of_a_row(game, length):
    """Seat 0 wins by playing the top left corner."""
    for col in range(1, length):
        game.place(0, col)
        game.place(2, col)
    return game


def test_a_whole_line_win_costs_the_same_on_any_board():
    small, large = (one_short_of_a_row(new_game("tictactoe", size=size), size) for size in (3, 1000))
    assert lines_executed(small, (0, 0)) == lines_executed(large, (0, 0))


def test_a_run_of_k_costs_the_same_on_any_board():
    small, large = (one_short_of_a_row(new_game("line", rows=size, cols=size, k=5), 5) for size in (9, 1000))
    assert lines_executed(small, (0, 0)) == lines_executed(large, (0, 0))


def test_a_run_of_k_costs_at_most_in_proportion_to_k():
    short, long = (one_short_of_a_row(new_game("line", rows=9, cols=1000, k=k), k) for k in (50, 500))
    assert lines_executed(short, (0, 0)) < lines_executed(long, (0, 0)) <= 10 * lines_executed(short, (0, 0))


@pytest.mark.parametrize("k", [5, 1000])
def test_a_move_on_a_million_cells_copies_no_board(k):
    game = one_short_of_a_row(new_game("line", rows=1000, cols=1000, k=k), k)
    tracemalloc.start()
    try:
        play_and_undo(game, (0, 0))
        _, peak_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak_bytes < 100_000
