import tracemalloc
from copy import copy
from random import Random

import pytest

from benchmarks.ladder import share
from kibitz import new_game
from kibitz.computer import choose_move
from kibitz.computer.budget import Budget
from kibitz.computer.line.levels import play_line
from kibitz.computer.strategy import LEVELS
from kibitz.games.chess import is_compiled
from tests.support.data import shared_data
from tests.support.gomoku import is_converted, read_puzzles


def after(moves, name="gomoku", **options):
    game = new_game(name, **options)
    for move in moves.split():
        game.play(move)
    return game


def random_game(rng):
    rows, cols = rng.randint(1, 7), rng.randint(3, 7)
    k, seats = rng.randint(2, min(5, max(rows, cols))), rng.choice([2, 2, 2, 3, 4, 6])
    return new_game(
        "line", rows=rows, cols=cols, k=k, seats=seats, gravity=rng.random() < 0.4, exact=rng.random() < 0.5
    )


def winning_moves(game, seat):
    """By the rules alone: the seat is handed the turn, and tries every move."""
    game, wins = copy(game), set()
    game._turn = seat
    for move in game.legal_moves():
        outcome = game.play(move)
        if outcome and outcome.winner == seat:
            wins.add(move)
        game.undo()
    return wins


@pytest.mark.parametrize("seat", [0, 1])
def test_level_8_never_loses_at_tic_tac_toe(seat):
    game, seen = new_game("tictactoe"), set()

    def explore():
        position = tuple(game.view()["board"])
        if game.outcome:
            assert game.outcome.winner in (seat, None), game.history
        elif position not in seen:
            seen.add(position)
            # Following every move that any seed chooses covers a change of seed from move to move as well.
            seeds = range(12 if is_compiled() else 1)
            for move in (
                {choose_move(game, nodes=10**6, seed=seed) for seed in seeds}
                if game.turn == seat
                else game.legal_moves()
            ):
                game.play(move)
                explore()
                game.undo()

    explore()


def test_a_child_who_only_wins_and_blocks_often_beats_level_1_at_tic_tac_toe():
    rng, wins = Random(0), 0
    for _ in range(100):
        game = new_game("tictactoe")
        while not game.outcome:
            if game.turn == 0:
                game.play(rng.choice(sorted(winning_moves(game, 0) or winning_moves(game, 1) or game.legal_moves())))
            else:
                game.play(choose_move(game, 1, nodes=10**6, seed=rng.getrandbits(32)))
        wins += game.outcome.winner == 0
    assert wins >= 40


@pytest.mark.parametrize("seed", range(60))
def test_level_8_wins_or_else_blocks_the_soonest_seat_on_the_least_budget(seed):
    rng = Random(seed)
    game = random_game(rng)
    while not game.outcome:
        seats = sorted(game.active_seats, key=lambda seat: (seat - game.turn) % game.seats)
        wanted = next(filter(None, (winning_moves(game, seat) for seat in seats)), game.legal_moves())
        assert choose_move(game, nodes=1, seed=seed) in wanted
        game.play(rng.choice(game.legal_moves()))
        if not game.outcome and len(seats) > 2 and rng.random() < 0.1:
            game.withdraw(rng.choice(seats), "resignation")


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_any_line_game_legally_and_repeatably(level):
    rng = Random(level)
    for _ in range(5):
        game = random_game(rng)
        while not game.outcome:
            before, move = copy(game), choose_move(game, level, nodes=200, seed=1)
            assert game == before
            assert move == choose_move(game, level, nodes=200, seed=1)
            game.play(move)


def test_seeds_vary_the_play():
    assert len({choose_move(after("h8"), nodes=500, seed=seed) for seed in range(10)}) > 1


def test_seeds_vary_the_play_of_three_seats():
    game = after("e5 d4 f4", "line", seats=3)
    assert len({choose_move(game, nodes=500, seed=seed) for seed in range(10)}) > 1


def test_a_block_is_left_to_the_next_seat_when_that_wins():
    # Seat 2 threatens d9. Seat 1 must block it, and then seat 2 can block only one end of an open three.
    game = after("d5 i1 a9 e5 i3 b9 a1 g1 c9", "line", seats=3)
    assert choose_move(game, nodes=3000, seed=0) in {"c5", "f5"}
    assert choose_move(game, nodes=1, seed=0) == "d9"


def test_the_search_of_three_seats_ends_without_a_limit():
    game = after("a1 b1 c1 b2 a2 a3", "line", rows=3, cols=3, k=3, seats=3)
    assert play_line(game, 8, Budget(), Random(0)) in game.legal_moves()


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_ladder_gives_equal_levels_half_the_points(seats):
    assert share("line", 1, 1, games=2, nodes=100, seats=seats) == 0.5


@pytest.mark.parametrize(("weaker", "stronger"), [(1, 3), (3, 5), (5, 8)])
def test_higher_levels_win_more_with_three_seats(weaker, stronger):
    assert share("line", stronger, weaker, games=30, nodes=2000 if is_compiled() else 300, seats=3) >= 0.6


def test_an_open_three_is_blocked():
    assert choose_move(after("g8 a1 h8 a15 i8"), nodes=3000, seed=0) in {"f8", "j8"}


def test_two_open_threes_are_made_at_once():
    assert choose_move(after("f8 a1 g8 a15 h9 o1 h10 o15"), nodes=5000, seed=0) == "h8"


def test_a_four_whose_block_makes_a_four_is_no_way_to_win():
    # h8 makes a four and an open three, but the block at i8 gives White an open four.
    game = after("e8 d8 f8 i7 g8 i6 h9 i5 h10 a1")
    assert choose_move(game, nodes=3000, seed=0) != "h8"


def test_a_win_by_continuous_fours_is_forestalled():
    game = after("e8 d8 f8 a1 g8 a15 h9 o1 h10")
    game.play(choose_move(game, nodes=3000, seed=0))
    assert game.last_move in {"h8", "i8", "h7", "h11", "h12"}


def test_a_stone_is_not_dropped_under_the_opponents_win():
    game = after("1 2 3 1 6 2 8 3", "line", rows=7, cols=8, k=4, gravity=True)
    assert all(choose_move(game, nodes=nodes, seed=0) != "4" for nodes in (1, 1000))


def test_a_won_small_board_is_won_against_every_defence():
    game = new_game("line", rows=3, cols=4, k=3)

    def explore():
        if game.outcome:
            assert game.outcome.winner == 0, game.history
            return
        for move in game.legal_moves() if game.turn else [choose_move(game, nodes=20_000, seed=0)]:
            game.play(move)
            explore()
            game.undo()

    explore()


def test_public_puzzles_are_converted():
    puzzles = list(read_puzzles(shared_data("gomoku/vcf-freestyle.tsv")).items())[:: 5 if is_compiled() else 150]
    missed = [name for name, game in puzzles if not is_converted(game, lambda g: choose_move(g, nodes=10**6, seed=0))]
    assert missed == []


def test_far_from_the_last_move_on_a_huge_board_threats_are_still_seen():
    game = after("c5 zz900 d5 zz800 e5 zz700", "line", rows=1000, cols=1000, k=5)
    assert is_converted(game, lambda game: choose_move(game, nodes=1000, seed=0))
    assert game.ply == 9


@pytest.mark.parametrize("options", [{"k": 5}, {"k": 1000}, {"k": 4, "gravity": True, "seats": 3}])
def test_a_huge_board_is_played_in_little_memory(options):
    game = new_game("line", rows=1000, cols=1000, **options)
    for seed in range(4):
        game.play(choose_move(game, nodes=20, seed=seed))
    tracemalloc.start()
    try:
        game.play(choose_move(game, nodes=20, seed=0))
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_a_tall_column_is_played_on_where_its_neighbours_lie_below_the_region():
    game = after("1 " * 50, "line", rows=60, cols=3, k=4, gravity=True)
    while not game.outcome:
        game.play(choose_move(game, nodes=50, seed=0))
    assert game.ply > 50


def test_a_move_is_found_when_time_ends_before_the_board_is_set_up():
    game = after("h8 h9")
    assert play_line(game, 8, Budget(seconds=1e-9), Random(0)) in game.legal_moves()
