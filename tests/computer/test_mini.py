"""The computer at the mini-games."""

from copy import copy
from random import Random

import pytest

from kibitz import new_game
from kibitz.computer import analyse, choose_move


def wins_by_brute_force(game, known):
    """Whether the seat to move wins, in a game of pawns alone, which cannot be drawn."""
    if game.outcome:
        return False
    position = game.view()["fen"].rsplit(" ", 2)[0]
    if position not in known:
        known[position] = any(not wins_by_brute_force(after(game, move), known) for move in game.legal_moves())
    return known[position]


def after(game, move):
    game = copy(game)
    game.play(move)
    return game


@pytest.mark.parametrize("seed", range(12))
def test_small_pawn_races_are_played_and_scored_as_brute_force_has_them(seed):
    rng, known = Random(seed), {}
    white, black = ("".join(rng.sample(f"{pawn}{pawn}11", 4)) + "4" for pawn in "Pp")
    game = new_game("minigame", fen=f"8/8/{black}/8/8/{white}/8/8 {rng.choice('wb')}")
    winning = {move for move in game.legal_moves() if not wins_by_brute_force(after(game, move), known)}
    assert {line.moves[0] for line in analyse(game, 9, nodes=10**6) if line.mate > 0} == winning
    assert not winning or choose_move(game, nodes=10**6, seed=seed) in winning


@pytest.mark.parametrize(("fen", "mate"), [("8/ppp4p/8/PPP5/8/8/8/8", 5), ("8/ppp5/8/PPP5/8/7p/8/8", -2)])
def test_the_breakthrough_wins_only_if_it_is_in_time(fen, mate):
    assert analyse(new_game("minigame", fen=fen), 1, nodes=10**6)[0].mate == mate


def test_a_win_on_the_spot_is_taken_on_any_budget():
    game = new_game("minigame", fen="8/p6P/8/8/8/8/PPPPPP2/8")
    assert {choose_move(game, level, nodes=1, seed=level) for level in range(1, 9)} == {"h7h8q"}


@pytest.mark.parametrize("seat", [0, 1])
def test_a_middling_level_beats_the_first(seat):
    game = new_game("minigame")
    while not game.outcome:
        game.play(choose_move(game, 6 if game.turn == seat else 1, nodes=10_000, seed=game.ply))
    assert game.outcome.winner == seat
