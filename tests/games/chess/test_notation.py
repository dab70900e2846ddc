"""Moves as text, in and out."""

import pytest

from kibitz import MoveError
from kibitz.games.chess import Position

START = Position().fen()
CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq"
PROMOTES = "1n5k/P7/8/8/8/8/8/K7 w"
EN_PASSANT = "4k3/8/8/3pP3/8/8/8/4K3 w - d6"
THREE_QUEENS = "8/7k/8/8/8/Q7/8/Q1Q1K3 w"


@pytest.mark.parametrize(
    ("fen", "uci", "spellings"),
    [
        (START, "e2e4", ["e4", "e2-e4", "Pe4", " e4\n", "e4!?"]),
        (START, "g1f3", ["Nf3", "nf3", "Ng1-f3", "Ngf3", "♘f3"]),
        (CASTLES, "e1g1", ["O-O", "0-0", "o-o", "e1h1"]),
        (CASTLES, "e1c1", ["O-O-O", "0-0-0", "e1a1"]),
        (PROMOTES, "a7a8q", ["a8=Q", "a8Q", "a8(Q)"]),
        (PROMOTES, "a7b8n", ["axb8=N", "ab8N"]),
        (EN_PASSANT, "e5d6", ["exd6", "exd6 e.p."]),
        ("4k3/8/8/8/8/2p5/1P1B4/4K3 w", "b2c3", ["bxc3"]),
        ("4k3/8/8/8/8/2p5/1P1B4/4K3 w", "d2c3", ["Bxc3"]),
    ],
)
def test_everyday_spellings_name_the_same_move(fen, uci, spellings):
    position = Position.from_fen(fen)
    assert {str(position.parse(text)) for text in [uci, *spellings]} == {uci}


@pytest.mark.parametrize(
    ("fen", "uci", "san"),
    [
        (THREE_QUEENS, "c1b2", "Qcb2"),
        (THREE_QUEENS, "a3b2", "Q3b2"),
        (THREE_QUEENS, "a1b2", "Qa1b2"),
        ("4k3/8/8/b7/8/2N5/8/4K1N1 w", "g1e2", "Ne2"),
        ("5k2/8/8/8/8/8/8/4K2R w K", "e1g1", "O-O+"),
        (PROMOTES, "a7b8r", "axb8=R+"),
        (EN_PASSANT, "e5d6", "exd6"),
        ("k7/8/1K6/8/8/8/8/7R w", "h1h8", "Rh8#"),
    ],
)
def test_san_says_as_much_as_is_needed_and_no_more(fen, uci, san):
    position = Position.from_fen(fen)
    assert position.san(position.parse(uci)) == san


@pytest.mark.parametrize(
    ("fen", "text", "code", "words"),
    [
        (START, "", "unreadable_move", "cannot read"),
        (START, "e9", "unreadable_move", "cannot read"),
        (START, "0000", "unreadable_move", "cannot read"),
        (START, "e5", "illegal_move", "not legal"),
        (START, "e7e5", "illegal_move", "not legal"),
        (START, "O-O", "illegal_move", "not legal"),
        (START, "e4=Q", "illegal_move", "not legal"),
        (CASTLES, "Kg1", "illegal_move", "not legal"),
        ("4kr2/8/8/8/8/8/8/4K2R w K", "O-O", "illegal_move", "not legal"),
        ("k3r3/8/8/8/8/8/8/4K2R w K", "O-O", "illegal_move", "in check"),
        (EN_PASSANT, "d6", "illegal_move", "not legal"),
        (PROMOTES, "a7a8", "illegal_move", "promote"),
        (PROMOTES, "a8=K", "illegal_move", "promote"),
        (THREE_QUEENS, "Qab2", "ambiguous_move", "Qa1b2 or Q3b2"),
    ],
)
def test_a_refusal_has_its_code_and_says_why(fen, text, code, words):
    with pytest.raises(MoveError, match=words) as refusal:
        Position.from_fen(fen).parse(text)
    assert refusal.value.code == code


def test_chess960_castling_prints_as_king_takes_rook():
    assert str(Position.from_fen(CASTLES, chess960=True).parse("O-O")) == "e1h1"
