import copy
from dataclasses import replace
from random import Random

import pytest

from kibitz import GAME_NAMES, MoveError, Outcome, new_game
from kibitz.computer import any_game, choose_move, solve
from kibitz.computer.analyser import Recall
from kibitz.computer.budget import Budget
from kibitz.games.catalogue import CATALOGUE
from kibitz.games.chess import ChessGame, Position
from kibitz.games.line import LineGame
from tests.support.other_games import CUTS, FORCED_CAPTURE, REEDS, ForcedCapture, Reeds

# The pawn on d5 is guarded, so only a rule would make the queen take it.
POISONED_PAWN = Position.from_fen("3qk3/8/8/3p4/8/8/8/3QK3 w")


class Helped(ChessGame):
    def is_opening(self):
        return self.ply < 20


class Logged(ChessGame):
    def play(self, move):
        print(move)
        return super().play(move)

    def _push(self, move):
        print(move)
        return super()._push(move)


class Misere(LineGame):
    def _judge(self):
        outcome = super()._judge()
        return outcome if not outcome or outcome.winner is None else Outcome(1 - outcome.winner, outcome.reason)


def always_two(game, level, budget, rng, recall):
    return CUTS[1]


def choices(game):
    return [choose_move(game, nodes=500, seed=seed) for seed in range(4)]


@pytest.mark.parametrize("subclass", [Helped, Logged])
def test_a_subclass_that_changes_no_rule_keeps_the_chess_engine(subclass, capsys):
    assert choices(subclass(POISONED_PAWN)) == choices(ChessGame(POISONED_PAWN))
    assert capsys.readouterr().out == ""


def test_a_variant_with_other_moves_is_not_played_as_chess():
    assert "d1d5" not in choices(ChessGame(POISONED_PAWN))
    assert set(choices(ForcedCapture(POISONED_PAWN))) == {"d1d5"}


def test_a_variant_with_another_ending_is_neither_played_nor_solved_as_its_parent():
    game = Misere(rows=3, cols=3, k=3)
    for move in ["a1", "b1", "a2", "c2"]:
        game.play(move)
    assert "a3" not in choices(game)
    with pytest.raises(ValueError, match="only line games"):
        solve(game)


def test_a_subclass_in_the_catalogue_has_only_the_strategy_that_it_names(monkeypatch):
    monkeypatch.setitem(CATALOGUE, "helped", replace(FORCED_CAPTURE, rules=Helped))
    chosen = choose_move(Helped(Position()), level=1, seed=3)
    assert chosen == Random(3).choice(new_game("chess").legal_moves())


def test_a_new_game_may_bring_its_own_strategy(monkeypatch):
    monkeypatch.setitem(CATALOGUE, "reeds", replace(REEDS, strategy=f"{__name__}:always_two"))
    assert set(choices(Reeds(3))) == {CUTS[1]}


@pytest.mark.parametrize("reeds", [1, 2, 3, 5, 6, 7, 9, 10, 11, 13])
def test_a_new_game_is_played_perfectly_within_the_depth_cap(reeds):
    assert choose_move(Reeds(reeds), nodes=10**7, seed=reeds) == CUTS[reeds % 4 - 1]


def test_level_one_of_a_new_game_is_random():
    assert {choose_move(Reeds(3), level=1, seed=seed) for seed in range(30)} == set(CUTS)


def test_minimax_stops_the_next_of_three_seats():
    game = new_game("line", rows=4, cols=4, k=3, seats=3)
    for move in ["a4", "a1", "d4", "d2", "b1", "b3"]:
        game.play(move)
    assert {any_game.minimax(game, 2, Budget(), Random(seed), Recall()) for seed in range(5)} == {"c1"}


@pytest.mark.parametrize("name", GAME_NAMES)
@pytest.mark.parametrize("nodes", [1, 5_000])
def test_minimax_gives_a_legal_move_in_every_game_and_leaves_it_as_it_was(name, nodes):
    game = new_game(name)
    before = copy.copy(game)
    assert any_game.minimax(game, 8, Budget(nodes), Random(0), Recall()) in game.legal_moves()
    assert game == before


@pytest.mark.parametrize(
    "limits", [{"level": 0}, {"level": 9}, {"seconds": 0}, {"seconds": float("nan")}, {"nodes": -1}]
)
def test_an_impossible_limit_is_refused_by_name(limits):
    with pytest.raises(ValueError, match=next(iter(limits))):
        choose_move(Reeds(5), **limits)


def test_a_finished_game_has_no_move_to_choose():
    game = Reeds(1)
    game.play(CUTS[0])
    with pytest.raises(MoveError, match="ended"):
        choose_move(game)
