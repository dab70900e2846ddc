"""Cell names, refusals and fine points of the line games."""

import pytest

from kibitz import MoveError, Outcome, Reason, new_game


def played(game, moves):
    for move in moves.split():
        game.play(move)
    return game


@pytest.mark.parametrize(
    ("row", "col", "name"),
    [(999, 0, "a1"), (0, 8, "i1000"), (0, 25, "z1000"), (0, 26, "aa1000"), (998, 702, "aaa2"), (999, 999, "all1")],
)
def test_cells_are_named_from_the_bottom_left(row, col, name):
    game = new_game("tictactoe", size=1000)
    game.place(row, col)
    assert game.history == [name]
    game.undo(1)
    game.play(name.upper())
    assert game.view()["last_move"] == [row, col]


def test_the_largest_board_is_won_on_its_long_diagonal():
    game = new_game("tictactoe", size=1000)
    for index in range(999):
        game.place(index, index)
        game.place(index, index + 1)
    assert game.place(999, 999) == Outcome(0, Reason.LINE)
    assert game.view()["line"] == [[index, index] for index in range(1000)]


@pytest.mark.parametrize(("options", "outcome"), [({}, Outcome(0, Reason.LINE)), ({"exact": True}, None)])
def test_six_in_a_row_wins_unless_exactly_five_are_asked(options, outcome):
    game = played(new_game("line", k=5, **options), "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1")
    assert game.outcome == outcome


def test_gomoku_is_won_by_five_or_more_on_fifteen_by_fifteen():
    game = new_game("gomoku")
    assert len(game.legal_moves()) == 225
    assert played(game, "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1").outcome == Outcome(0, Reason.LINE)


def test_connect4_is_won_by_four_on_a_diagonal():
    game = played(new_game("connect4"), "1 2 2 3 3 4 3 4 4 7 4")
    assert (game.outcome, game.view()["line"]) == (Outcome(0, Reason.LINE), [[2, 3], [3, 2], [4, 1], [5, 0]])


def test_play_goes_on_without_a_seat_until_one_is_left():
    game = played(new_game("line", seats=3), "a1")
    assert game.withdraw(1, "timeout") is None
    assert played(game, "b1 c1 d1").movers == [0, 2, 0, 2]
    with pytest.raises(ValueError, match="seat 1 is not playing"):
        game.withdraw(1, "timeout")
    assert game.withdraw(0, "resignation") == Outcome(2, Reason.RESIGNATION)


@pytest.mark.parametrize(
    ("name", "moves", "move", "code", "words"),
    [
        ("tictactoe", "b2", "b2", "illegal_move", "taken"),
        ("tictactoe", "", "d1", "illegal_move", "off the board"),
        ("tictactoe", "", "a0", "illegal_move", "off the board"),
        ("tictactoe", "", "a4", "illegal_move", "off the board"),
        ("tictactoe", "", "2", "unreadable_move", "name a cell"),
        ("connect4", "1 1 1 1 1 1", "1", "illegal_move", "full"),
        ("connect4", "", "0", "illegal_move", "no column 0"),
        ("connect4", "", "8", "illegal_move", "no column 8"),
        ("connect4", "", "a1", "unreadable_move", "column number"),
    ],
)
def test_a_refusal_has_its_code_and_says_why(name, moves, move, code, words):
    game = played(new_game(name), moves)
    with pytest.raises(MoveError, match=words) as refusal:
        game.play(move)
    assert refusal.value.code == code
    assert game == played(new_game(name), moves)


@pytest.mark.parametrize(("row", "col", "words"), [(-1, 0, "off the board"), (5, 7, "off the board"), (0, 0, "falls")])
def test_a_stone_cannot_be_placed_off_the_board_or_in_mid_air(row, col, words):
    with pytest.raises(MoveError, match=words):
        new_game("connect4").place(row, col)
