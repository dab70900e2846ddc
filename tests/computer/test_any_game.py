import copy
from random import Random

import pytest

from kibitz import GAME_NAMES, Game, MoveError, Outcome, Reason, new_game
from kibitz.computer import any_game, choose_move
from kibitz.computer.budget import Budget


class Nim(Game):
    """A game that the computer has never heard of: take one to three sticks, and win by taking the last."""

    span = 1

    def __init__(self, sticks, seats=2):
        super().__init__(seats)
        self._heaps = [sticks]

    def _legal_moves(self):
        return [str(count) for count in (1, 2, 3) if count <= self._heaps[-1]]

    def _push(self, move):
        self._heaps.append(self._heaps[-1] - int(move))
        return move

    def _pop(self):
        self._heaps.pop()

    def _judge(self):
        return None if self._heaps[-1] else Outcome(self._movers[-1], Reason.LINE)

    def _view(self, ply):
        return {"sticks": self._heaps[ply]}


@pytest.mark.parametrize("sticks", [1, 2, 3, 5, 6, 7, 9, 10, 11, 13])
def test_a_new_game_is_played_perfectly_within_the_depth_cap(sticks):
    assert choose_move(Nim(sticks), nodes=10**7, seed=sticks) == str(sticks % 4)


def test_level_one_of_a_new_game_is_random():
    assert {choose_move(Nim(3), level=1, seed=seed) for seed in range(30)} == {"1", "2", "3"}


def test_minimax_stops_the_next_of_three_seats():
    game = new_game("line", rows=4, cols=4, k=3, seats=3)
    for move in ["a4", "a1", "d4", "d2", "b1", "b3"]:
        game.play(move)
    assert {any_game.minimax(game, 2, Budget(), Random(seed)) for seed in range(5)} == {"c1"}


@pytest.mark.parametrize("name", GAME_NAMES)
@pytest.mark.parametrize("nodes", [1, 5_000])
def test_minimax_gives_a_legal_move_in_every_game_and_leaves_it_as_it_was(name, nodes):
    game = new_game(name)
    before = copy.copy(game)
    assert any_game.minimax(game, 8, Budget(nodes), Random(0)) in game.legal_moves()
    assert game == before


@pytest.mark.parametrize(
    "limits", [{"level": 0}, {"level": 9}, {"seconds": 0}, {"seconds": float("nan")}, {"nodes": -1}]
)
def test_an_impossible_limit_is_refused_by_name(limits):
    with pytest.raises(ValueError, match=next(iter(limits))):
        choose_move(Nim(5), **limits)


def test_a_finished_game_has_no_move_to_choose():
    game = Nim(1)
    game.play("1")
    with pytest.raises(MoveError, match="ended"):
        choose_move(game)
