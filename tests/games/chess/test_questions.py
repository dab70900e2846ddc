"""Questions about a position, and ways to make one, compared with python-chess over seeded random games."""

import os
from collections import Counter
from random import Random

import chess
import chess.polyglot
import pytest

from kibitz import MoveError
from kibitz.games.chess import Position

GAMES = int(os.environ.get("KIBITZ_RANDOM_GAMES", "8"))
COLOURS = [chess.WHITE, chess.BLACK]
MOVE_QUESTIONS = ["is_capture", "is_castling", "is_en_passant", "gives_check"]
CORNERS = {
    "en passant would bare the king": "8/8/8/K2pP2r/8/8/8/7k w - d6 0 2",
    "en passant uncovers a check": "8/8/8/R2pP2k/8/8/8/K7 w - d6 0 2",
    "a bishop can reach the passed square": "4k3/8/8/3pP3/1B6/8/8/4K3 w - d6 0 2",
    "castling checks": "5k2/8/8/8/8/8/8/4K2R w K - 0 1",
    "the king castles without moving": "5k2/8/8/8/8/8/8/6KR w H - 0 1",
    "king and rook change places": "rk6/8/8/8/8/8/8/2RK1R2 w CFa - 0 1",
    "an inner rook castles": "rr2k1rr/8/8/8/8/8/8/RR2K1RR w BGbg - 0 1",
    "both sides are pinned": "4k3/4r3/8/b7/8/8/3NR3/4K3 w - - 0 1",
    "two shields are no pin": "4r1k1/8/8/4n3/8/4N3/8/4K3 w - - 0 1",
    "double check": "4r1k1/8/8/8/8/5n2/8/4K3 w - - 0 1",
    "promotions": "1n2k3/P7/8/8/8/8/8/4K3 w - - 0 1",
    "checkmate": "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1",
    "stalemate": "7k/5Q2/8/8/8/8/8/4K3 b - - 0 1",
    "only en passant ends the check": "8/8/2p5/2k5/p1pP4/P1K5/8/1R1R2BB b - d3 0 1",
}


def names(squares):
    return frozenset(map(chess.square_name, squares))


def assert_same_answers(position, board):
    fen = board.fen()
    assert (position.is_checkmate(), position.is_stalemate()) == (board.is_checkmate(), board.is_stalemate()), fen
    assert position.piece_map() == {chess.square_name(at): man.symbol() for at, man in board.piece_map().items()}, fen
    assert position.checkers() == names(board.checkers()), fen
    assert position.zobrist_hash() == chess.polyglot.zobrist_hash(board), fen
    assert position.mirror().fen() == board.mirror().fen()
    assert position.mirror().mirror() == position
    assert position.epd() == board.epd()
    for seat, colour in enumerate(COLOURS):
        assert position.king(seat) == chess.square_name(board.king(colour)), fen
        assert position.has_kingside_castling_rights(seat) == board.has_kingside_castling_rights(colour), fen
        assert position.has_queenside_castling_rights(seat) == board.has_queenside_castling_rights(colour), fen


def assert_same_squares(position, board):
    for square, name in enumerate(chess.SQUARE_NAMES):
        colour = board.color_at(square)
        assert position.attacks(name) == names(board.attacks(square)), (board, name)
        assert position.is_pinned(name) == (colour is not None and board.is_pinned(colour, square)), (board, name)
        for seat, colour in enumerate(COLOURS):
            assert position.attackers(seat, name) == names(board.attackers(colour, square)), (board, name)


def assert_same_move(position, board, theirs):
    move = position.parse(theirs.uci())
    assert [move.from_square, move.to_square] == [
        chess.square_name(at) for at in (theirs.from_square, theirs.to_square)
    ]
    expected = [getattr(board, question)(theirs) for question in MOVE_QUESTIONS]
    for given in (move, theirs.uci(), board.san(theirs)):
        assert [getattr(position, question)(given) for question in MOVE_QUESTIONS] == expected, (board, given)
        assert position.san(given) == board.san(theirs)
        assert position.play(given) == position.play_unchecked(given) == position.play(move)


def rebuilt(position):
    _, _, castling, passed, *_ = position.fen().split()
    return Position.from_piece_map(
        position.piece_map(),
        turn=position.turn,
        castling=castling,
        en_passant=None if passed == "-" else passed,
        halfmove_clock=position.halfmove_clock,
        move_number=position.move_number,
        chess960=position.chess960,
    )


@pytest.mark.parametrize("chess960", [False, True])
def test_random_games_get_the_answers_of_python_chess(chess960):
    met = Counter()
    for seed in range(GAMES):
        rng = Random(seed)
        board = chess.Board.from_chess960_pos(rng.randrange(960)) if chess960 else chess.Board()
        position = Position.from_fen(board.fen(), chess960)
        while (moves := list(board.legal_moves)) and board.ply() < 100:
            rare = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
            # Clearing the back rank with the king and rooks at home makes castling common.
            weights = [1 if board.piece_type_at(move.from_square) in (chess.KING, chess.ROOK) else 20 for move in moves]
            move = rng.choice(rare) if rare and rng.random() < 0.5 else rng.choices(moves, weights)[0]
            for each in {move, *rare}:
                assert_same_move(position, board, each)
            met.update(question for question in MOVE_QUESTIONS if getattr(board, question)(move))
            board.push(move)
            position = position.play(move.uci())
            assert_same_answers(position, board)
            assert repr(rebuilt(position)) == repr(position)
            if rng.random() < 0.2:
                assert_same_squares(position, board)
        start = board.root()
        for first in (0, 1):
            line = board.move_stack[first:]
            ours = Position.from_fen(start.fen(), chess960).variation_san(map(str, line))
            assert ours == start.variation_san(line)
            start.push(line[0])
    assert met.keys() == set(MOVE_QUESTIONS)


@pytest.mark.parametrize("fen", CORNERS.values(), ids=CORNERS)
def test_corners_get_the_answers_of_python_chess_for_either_colour(fen):
    position = Position.from_fen(fen)
    board = chess.Board(fen, chess960=position.chess960)
    for ours, theirs in [(position, board), (position.mirror(), board.mirror())]:
        assert_same_answers(ours, theirs)
        assert_same_squares(ours, theirs)
        for move in theirs.legal_moves:
            assert_same_move(ours, theirs, move)


def test_a_piece_map_is_a_copy_to_build_from():
    start = Position()
    pieces = start.piece_map()
    del pieces["d1"]
    assert Position.from_piece_map(pieces).fen() == "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w - - 0 1"
    assert start.piece_map()["d1"] == "Q"


@pytest.mark.parametrize(
    ("more", "options", "fault"),
    [
        ({"e9": "Q"}, {}, "'e9' is not a square"),
        ({"e4": "X"}, {}, "'X' on e4 is not a piece"),
        ({"e4": "♕"}, {}, "'♕' on e4 is not a piece"),
        ({"e4": "wQ"}, {}, "'wQ' on e4 is not a piece"),
        ({"e4": "."}, {}, "'.' on e4 is not a piece"),
        ({"e4": "K"}, {}, "bad position: White has 2 kings"),
        ({"a8": "P"}, {}, "bad position: a pawn stands on the first or last rank"),
        ({"e4": "R"}, {}, "Black is in check, but it is White's move"),
        ({}, {"turn": 2}, "a seat is 0 or 1, not 2"),
        ({}, {"castling": "K"}, "castling right K has no king and rook"),
        ({}, {"en_passant": "d6"}, "no pawn has just passed"),
        ({}, {"halfmove_clock": -1}, "the halfmove clock is a whole number"),
    ],
)
def test_an_illegal_position_cannot_be_built(more, options, fault):
    with pytest.raises(ValueError, match=fault):
        Position.from_piece_map({"e1": "K", "e8": "k"} | more, **options)


@pytest.mark.parametrize("square", ["", "E4", "e44", "i1"])
def test_a_bad_square_is_named(square):
    start = Position()
    for ask in (start.attacks, start.is_pinned, lambda square: start.attackers(0, square)):
        with pytest.raises(ValueError, match=f"{square!r} is not a square"):
            ask(square)


@pytest.mark.parametrize("seat", [-1, 2, 2**70])
def test_a_bad_seat_is_named(seat):
    start = Position()
    rights = [start.has_kingside_castling_rights, start.has_queenside_castling_rights]
    for ask in (start.king, *rights, lambda seat: start.attackers(seat, "e4")):
        with pytest.raises(ValueError, match=f"a seat is 0 or 1, not {seat}"):
            ask(seat)


@pytest.mark.parametrize("method", [*MOVE_QUESTIONS, "san", "play"])
def test_a_move_that_is_not_legal_here_is_refused(method):
    ask = getattr(Position(), method)
    for move in ("e5", Position().play("e4").parse("e5")):
        with pytest.raises(MoveError, match="e5 is not legal here"):
            ask(move)
    with pytest.raises(TypeError, match="Move"):
        ask(chess.Move.from_uci("e2e4"))


def test_a_line_may_be_empty_or_one_text_but_not_illegal():
    assert Position().variation_san([]) == ""
    assert Position().variation_san("e4 e7e5 Nf3") == "1. e4 e5 2. Nf3"
    with pytest.raises(MoveError, match="e4 is not legal here"):
        Position().variation_san(["e4", "e4"])


def test_a_position_draws_itself_with_its_last_move():
    move = Position().parse("e4")
    position = Position().play(move)
    assert "white pawn e4" in position._repr_svg_()
    assert position.svg(last_move=move) == position.svg(last_move="e2e4") != position.svg()
