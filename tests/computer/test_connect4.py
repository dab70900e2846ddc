from itertools import pairwise
from random import Random

import pytest

from benchmarks.ladder import share
from kibitz import new_game
from kibitz.computer import choose_move, solve
from kibitz.computer.analyser import Recall
from kibitz.computer.budget import Budget
from kibitz.computer.choose import choose_within
from kibitz.computer.strategy import LEVELS
from kibitz.games.chess import is_compiled
from tests.support.data import shared_data


def played(moves):
    game = new_game("connect4")
    for move in moves:
        game.play(move)
    return game


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("nodes", [1, 1000])
def test_a_whole_game_is_legal_and_repeatable_on_any_budget(level, nodes):
    game = new_game("connect4")
    while not game.outcome:
        move = choose_move(game, level, nodes=nodes, seed=game.ply)
        assert move == choose_move(played(game.history), level, nodes=nodes, seed=game.ply)
        game.play(move)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win_rather_than_block(level):
    assert {choose_move(played("171717"), level, nodes=1, seed=seed) for seed in range(10)} == {"1"}


@pytest.mark.parametrize("level", LEVELS)
def test_only_the_two_lowest_levels_ever_miss_a_block(level):
    moves = {choose_move(played("14141"), level, nodes=1, seed=seed) for seed in range(50)}
    assert "1" in moves
    assert (len(moves) > 1) == (level <= 2)


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_seeds_vary_the_play(level):
    assert len({choose_move(played("44"), level, nodes=1000, seed=seed) for seed in range(20)}) > 1


def test_the_same_rules_made_through_line_get_the_book():
    game = new_game("line", rows=6, cols=7, k=4, gravity=True)
    game.play("4")
    game.play("2")
    assert {choose_move(game, nodes=1, seed=seed) for seed in range(5)} == {"2"}


def test_level_8_keeps_the_value_of_a_position():
    for line in shared_data("connect4/Test_L2_R1").read_text().splitlines()[:100]:
        moves, score = line.split()
        game = played(moves)
        game.play(choose_move(game, nodes=200_000, seed=0))
        assert -solve(game).value == (int(score) > 0) - (int(score) < 0), moves


def test_level_8_proves_its_next_move_sooner_for_what_it_recalls():
    game, recall, fresh, recalled = played("52753311433677442422"), Recall(), Budget(), Budget()
    for _ in range(2):
        game.play(choose_within(game, 8, Budget(), Random(0), recall))
    choose_within(game, 8, fresh, Random(0))
    choose_within(game, 8, recalled, Random(0), recall)
    assert recalled.spent < fresh.spent


def test_level_8_moving_first_wins_on_a_small_budget():
    for seed in range(100 if is_compiled() else 3):
        game, rng = new_game("connect4"), Random(seed)
        while not game.outcome:
            level = rng.choice([3, 7]) if game.turn else 8
            game.play(choose_move(game, level, nodes=20_000, seed=rng.getrandbits(32)))
        assert game.outcome.winner == 0, game.history


def test_each_level_beats_the_one_below():
    for weaker, stronger in pairwise(LEVELS if is_compiled() else LEVELS[:4]):
        assert share("connect4", stronger, weaker, games=60, nodes=20_000) >= 0.65, stronger
