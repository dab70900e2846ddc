"""Whole game trees against published figures."""

import os
from collections import Counter

from kibitz import new_game
from tests.support.data import shared_data

CONNECT4_PLIES = int(os.environ.get("KIBITZ_CONNECT4_PLIES", "6"))


def board_of(game):
    return tuple(game.view()["board"])


def winners_from(game, known):
    """How many ways the game can go on, by winner. `known` gains every position on the way."""
    board = board_of(game)
    if board not in known:
        known[board] = Counter([game.outcome.winner] if game.outcome else [])
        for move in game.legal_moves():
            game.play(move)
            known[board] += winners_from(game, known)
            game.undo(1)
    return known[board]


def connect4_positions_by_ply(plies):
    game, seen = new_game("connect4"), [set() for _ in range(plies + 1)]

    def visit():
        if (board := board_of(game)) in seen[game.ply]:
            return
        seen[game.ply].add(board)
        for move in game.legal_moves() if game.ply < plies else []:
            game.play(move)
            visit()
            game.undo(1)

    visit()
    return [len(boards) for boards in seen]


def test_tictactoe_has_its_published_games_and_positions():
    known = {}
    assert winners_from(new_game("tictactoe"), known) == {0: 131_184, 1: 77_904, None: 46_080}
    assert len(known) == 5_478


def test_connect4_has_its_published_positions_at_each_ply():
    rows = shared_data("connect4/positions-per-ply.tsv").read_text().splitlines()[1 : CONNECT4_PLIES + 2]
    assert connect4_positions_by_ply(CONNECT4_PLIES) == [int(row.split()[1]) for row in rows]
