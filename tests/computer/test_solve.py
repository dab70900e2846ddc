import signal
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random

import pytest

from kibitz import new_game
from kibitz.computer import BudgetExceeded, Solution, solve
from kibitz.games.chess import is_compiled
from tests.support.data import shared_data


def played(moves, name="connect4", **options):
    game = new_game(name, **options)
    for move in moves:
        game.play(move)
    return game


def results_by_brute_force(game):
    """Each move's (value, plies), found through the rules alone."""

    @cache
    def results(board):
        found = {}
        for move in game.legal_moves():
            if outcome := game.play(move):
                found[move] = (int(outcome.winner is not None), 1)
            else:
                value, plies = best(results(tuple(game.view()["board"])))
                found[move] = (-value, plies + 1)
            game.undo()
        return found

    return results(tuple(game.view()["board"]))


def best(results):
    return max(results.values(), key=lambda result: (result[0], -result[0] * result[1]))


def late_position(options, left, rng):
    """Random play that passes over wins, until `left` cells are empty."""
    game = new_game("line", **options)
    while game.ply < options["rows"] * options["cols"] - left:
        moves = game.legal_moves()
        for move in rng.sample(moves, len(moves)):
            if not game.play(move):
                break
            game.undo()
        else:
            break
    return game


@pytest.mark.parametrize(
    ("rows", "cols", "k", "gravity", "exact", "left"),
    [
        (3, 3, 3, False, False, 7),
        (4, 4, 3, False, True, 6),
        (4, 4, 4, False, False, 7),
        (3, 5, 3, False, False, 6),
        (1, 8, 2, False, True, 6),
        (6, 1, 2, True, False, 5),
        (3, 4, 3, True, False, 9),
        (4, 5, 3, True, True, 9),
        (5, 5, 5, True, False, 8),
        (4, 5, 4, True, False, 10),
        (5, 5, 4, True, False, 10),
        (6, 7, 4, True, False, 10),
        (6, 7, 4, True, True, 9),
        (7, 7, 4, True, False, 9),
        (4, 11, 4, True, False, 8),
    ],
)
def test_solutions_agree_with_trying_every_line_of_play(rows, cols, k, gravity, exact, left):
    options, rng = {"rows": rows, "cols": cols, "k": k, "gravity": gravity, "exact": exact}, Random(0)
    for _ in range(12):
        game = late_position(options, rng.randint(left - 4, left), rng)
        solution, results = solve(game), results_by_brute_force(game)
        assert (solution.value, solution.plies) == results[solution.move] == best(results), game.history


@pytest.mark.parametrize(("name", "sample"), [("L3_R1", 200), ("L2_R1", 100), ("L1_R1", 30), ("L2_R2", 5)])
def test_connect_four_positions_get_their_published_scores(name, sample):
    lines = shared_data(f"connect4/Test_{name}").read_text().splitlines()
    for moves, score in map(str.split, lines if is_compiled() else sorted(lines, key=len)[-sample:]):  # the latest
        game = played(moves)
        solution = solve(game)
        assert solution.value * (22 - (len(moves) + solution.plies + 1) // 2) == int(score), moves
        if not game.play(solution.move):
            after = solve(game)
            assert (-after.value, after.plies + 1) == (solution.value, solution.plies), moves


def test_small_boards_under_gravity_get_their_published_values():
    for line in shared_data("connect4/board-size-values.tsv").read_text().splitlines()[1:]:
        cols, rows, winner, last_ply = line.split()
        if int(cols) * int(rows) <= (30 if is_compiled() else 20):
            solution = solve(new_game("line", rows=int(rows), cols=int(cols), gravity=True))
            assert (solution.value, solution.plies) == ({"first": 1, "draw": 0, "second": -1}[winner], int(last_ply))


@pytest.mark.parametrize(("rows", "cols", "k", "value"), [(3, 3, 3, 0), (4, 4, 4, 0), (3, 4, 3, 1)])
def test_small_boards_without_gravity_get_their_published_values(rows, cols, k, value):
    assert solve(new_game("line", rows=rows, cols=cols, k=k)).value == value


def test_quick_endings_are_solved_on_a_board_far_beyond_reach():
    game = played(["h8", "a1", "i8", "a3", "j8", "a5"], "gomoku")
    assert solve(game) in (Solution(1, 3, "g8"), Solution(1, 3, "k8"))
    game.play("k8")
    assert (solve(game).value, solve(game).plies) == (-1, 2)
    game.play("g8")
    assert solve(game, nodes=1) == Solution(1, 1, "l8")


@pytest.mark.parametrize("name", ["connect4", "gomoku"])
def test_a_position_beyond_the_budget_says_so_and_is_left_as_it_was(name):
    game = new_game(name)
    game.play(game.legal_moves()[0])
    before = game.view()
    with pytest.raises(BudgetExceeded, match="beyond the budget"):
        solve(game, nodes=1000)
    assert game.view() == before


def test_a_limit_means_the_same_whatever_else_is_solved_before_or_meanwhile():
    def attempt(nodes):
        try:
            return solve(played("52753311433677442422121"), nodes)
        except BudgetExceeded:
            return None

    limits = [4**power for power in range(10)]
    first = list(map(attempt, limits))
    assert first[0] is None
    assert first[-1] is not None
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(attempt, limits[::-1])) == first[::-1]


@pytest.mark.parametrize(
    ("game", "nodes", "cause"),
    [
        (new_game("chess"), None, "only line games"),
        (new_game("line", seats=3), None, "two seats"),
        (played("1212121"), None, "has ended"),
        (new_game("tictactoe"), 0, "at least 1"),
    ],
)
def test_what_cannot_be_solved_is_refused_with_its_cause(game, nodes, cause):
    with pytest.raises(ValueError, match=cause):
        solve(game, nodes)


@pytest.mark.parametrize("game", [played("1"), new_game("gomoku")])
def test_a_signal_stops_a_long_solve(game):
    previous = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
            solve(game, nodes=10**12)
    finally:
        signal.signal(signal.SIGVTALRM, previous)
