"""The mini-games' rules."""

from random import Random

import chess
import pytest

from kibitz import MoveError, Outcome, Reason, new_game

EVERY_KIND = "r1bqk1n1/pPpppp1p/1n6/6p1/1P4N1/2N5/P1PPPPpP/R1BQK2R w"


def played(moves, **options):
    game = new_game("minigame", **options)
    for move in moves.split():
        game.play(move)
    return game


@pytest.mark.parametrize("options", [{}, {"start": "queen"}, {"start": "knights"}, {"fen": EVERY_KIND}])
def test_the_moves_are_python_chess_s_pseudo_legal_ones(options):
    rng = Random(1)
    for _ in range(5):
        game = new_game("minigame", goal="capture_all", **options)
        board = chess.Board(game.view()["fen"])
        while not game.outcome and game.ply < 120:
            assert sorted(game.legal_moves()) == sorted(move.uci() for move in board.pseudo_legal_moves)
            move = chess.Move.from_uci(rng.choice(game.legal_moves()))
            san = None if board.kings else board.san(move)
            game.play(san or move.uci())
            board.push(move)
            assert game.view()["fen"] == board.fen(en_passant="xfen")
            assert san in (None, game.last_move)


@pytest.mark.parametrize(
    ("options", "moves", "winner", "reason"),
    [
        ({}, "a4 h5 a5 b5 axb6 h4 b7 h3 b8", 0, Reason.FAR_RANK),
        ({"start": "queen"}, "d4 Qxd4 a3 Qd1", None, None),
        ({"start": "queen", "goal": "any_across"}, "d4 Qxd4 a3 Qd1", 1, Reason.FAR_RANK),
        ({"fen": "8/P7/8/8/8/8/7p/8", "goal": "capture_all"}, "a8=B h1=Q Bxh1", 0, Reason.ALL_CAPTURED),
        ({"fen": "8/8/8/p7/8/P7/8/8"}, "a4", 0, Reason.BLOCKADE),
        ({"fen": "8/8/8/k7/8/K7/8/8"}, "Ka4 Kxa4", 1, Reason.ALL_CAPTURED),
        ({"fen": "r7/8/8/8/8/8/8/7R w - - 98 60"}, "Rh2 Ra7", None, Reason.FIFTY_MOVES),
    ],
)
def test_how_a_game_ends(options, moves, winner, reason):
    assert played(moves, **options).outcome == (reason and Outcome(winner, reason))


@pytest.mark.parametrize(
    ("options", "move", "cause"),
    [
        ({"fen": "8/P7/8/8/8/8/7p/8", "goal": "capture_all"}, "a8", "needs a piece to promote to"),
        ({"fen": "8/p7/8/8/8/8/8/N1N5"}, "Nb3", "could be Nab3 or Ncb3"),
        ({"fen": "8/p7/8/8/8/8/8/4K2R w K"}, "O-O", "not legal"),
    ],
)
def test_a_refused_move_says_why(options, move, cause):
    with pytest.raises(MoveError, match=cause):
        played(move, **options)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"start": "bishop"}, "start must be one of pawns, queen, rook, knights, not 'bishop'"),
        ({"goal": "mate"}, "goal must be one of pawn_across, any_across, capture_all"),
        ({"fen": ""}, "0 fields"),
        ({"fen": "8/8/8/8/8/8/PPP5/8"}, "each side needs"),
        ({"fen": "P7/p7/8/8/8/8/8/8"}, "first or last rank"),
        ({"fen": "8/p7/8/8/8/8/PPP/8"}, "rank 2 has 3 squares"),
        ({"fen": "8/p7/8/8/8/8/P7/8 w - e6"}, "no pawn has just passed"),
        ({"fen": "7R/p7/8/8/8/8/8/8", "goal": "any_across"}, "h8 is already on its far rank"),
    ],
)
def test_a_bad_set_up_names_its_fault(options, cause):
    with pytest.raises(ValueError, match=cause):
        new_game("minigame", **options)
