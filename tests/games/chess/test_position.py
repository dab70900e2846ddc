"""Position as a value, and a game as a stack of them."""

import copy
import pickle

import pytest

from kibitz import MoveError, new_game
from kibitz.games.chess import Position


def test_playing_a_move_leaves_the_position_as_it_was():
    start = Position()
    after = start.play(start.parse("e4"))
    assert (start.piece_at("e2"), start.piece_at("e4")) == ("P", None)
    assert (after.piece_at("e2"), after.piece_at("e4")) == (None, "P")


@pytest.mark.parametrize("method", [Position.play, Position.san])
def test_a_move_from_another_position_is_refused(method):
    move = Position().parse("e4")
    with pytest.raises(MoveError, match="e2e4 is not legal"):
        method(Position().play(move), move)


def test_positions_are_equal_when_they_would_count_as_a_repetition():
    board = "4k3/8/8/3pP3/8/8/8/4K2R"
    same = {Position.from_fen(f"{board} w K d6 {counters}") for counters in ("0 1", "0 30")}
    others = {Position.from_fen(f"{board} {rest}") for rest in ("w K -", "w - d6", "b K -")}
    assert (len(same), len(same | others)) == (1, 4)


@pytest.mark.parametrize("chess960", [False, True])
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_cloned_position_keeps_its_counters_and_its_moves(clone, chess960):
    position = Position.from_fen("4k3/P7/8/8/8/8/8/4K2R w K - 7 30", chess960=chess960)
    assert clone(position).fen() == position.fen()
    assert clone(position).legal_moves() == clone(position.legal_moves()) == position.legal_moves()


def test_a_square_or_seat_that_does_not_exist_is_named():
    with pytest.raises(ValueError, match="'i9' is not a square"):
        Position().piece_at("i9")
    with pytest.raises(ValueError, match="not 2"):
        Position().can_mate(2)


def test_a_game_keeps_its_history_in_san_and_every_earlier_position():
    game = new_game("chess")
    for move in ["e2e4", "f7f5", "d1h5"]:
        game.play(move)
    assert game.history == ["e4", "f5", "Qh5+"]
    assert game.position_at(0) == Position()
    assert game.view() == {"fen": game.position_at(3).fen(), "check": True, "last_move": "d1h5"}


@pytest.mark.parametrize("move", ["O-O", "O-O-O", "exd6", "bxa8=N", "Rxh8+", "Kd1"])
def test_undo_restores_rights_captures_and_counters(move):
    fen = "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 20"
    game = new_game("chess", fen=fen)
    game.play(move)
    game.undo(1)
    assert game.view()["fen"] == fen


def test_black_moves_first_when_the_fen_says_so():
    game = new_game("chess", fen="4k3/4p3/8/8/8/8/8/4K3 b")
    game.play("e5")
    assert (game.movers, game.turn) == ([1], 0)
