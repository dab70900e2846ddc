"""FEN in and out."""

from functools import partial

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kibitz import new_game
from kibitz.games.chess import Position

KINGS = "4k3/8/8/8/8/8/8/4K3"
BUSY = "r3k2r/1p3ppp/8/2pP4/8/5N2/PP3PPP/R3K2R w KQkq c6 0 12"


@pytest.mark.parametrize(
    ("given_fen", "written"),
    [
        (BUSY, BUSY),
        (KINGS, f"{KINGS} w - - 0 1"),
        (f" {KINGS}  b - - 3 0\n", f"{KINGS} b - - 3 1"),
        ("4k3/8/8/3p4/8/8/8/4K3 w - d6 0 2", "4k3/8/8/3p4/8/8/8/4K3 w - - 0 2"),
        ("4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 2", "4k3/8/8/K2pP2r/8/8/8/8 w - - 0 2"),
        ("r3k2r/8/8/8/8/8/8/R3K2R w HAha", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"),
        ("3k4/8/8/8/8/8/8/1K2R2R w E", "3k4/8/8/8/8/8/8/1K2R2R w E - 0 1"),
    ],
    ids=["whole", "short", "untidy", "no-capturer", "pinned-capturer", "shredder", "inner-rook"],
)
def test_a_fen_is_written_back_in_its_standard_form(given_fen, written):
    assert Position.from_fen(given_fen).fen() == written


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("", "0 fields"),
        (f"{KINGS} w - - 0 1 more", "7 fields"),
        ("8/" * 200, "longer than"),
        ("4k3/8/4K3", "3 ranks"),
        ("4k3/8/8/8/8/8/7/4K3", "rank 2 has 7 squares"),
        ("4k3/8/8/8/8/8/7x/4K3", "'x' on rank 2"),
        ("8/8/8/8/8/8/8/4K3", "Black has 0 kings"),
        ("4k3/8/8/8/8/8/8/3KK3", "White has 2 kings"),
        ("P3k3/8/8/8/8/8/8/4K3", "pawn stands on the first or last rank"),
        ("4k3/8/8/8/8/8/4R3/4K3 w", "Black is in check"),
        (f"{KINGS} white", "side to move"),
        (f"{KINGS} w X", "not a castling right"),
        (f"{KINGS} w K", "no king and rook"),
        ("4k3/8/8/8/8/8/8/3K3R w K", "king and rook at home"),
        ("8/8/8/8/8/8/8/RK2k3 w Q", "king and rook at home"),
        ("4k3/8/8/8/8/8/8/4K1RR w GH", "two castling rights"),
        (f"{KINGS} w - e3", "not an en passant square"),
        (f"{KINGS} w - e6", "no pawn has just passed"),
        (f"{KINGS} w - - -1", "halfmove clock"),
        (f"{KINGS} w - - 0 x", "move number"),
    ],
)
def test_a_bad_fen_names_its_fault(fen, cause):
    with pytest.raises(ValueError, match=cause):
        Position.from_fen(fen)
    with pytest.raises(ValueError, match=cause):
        new_game("chess", fen=fen)


def test_the_enemy_king_on_the_home_square_does_not_make_castling_orthodox():
    position = Position.from_fen("8/8/8/8/8/8/8/RK2k3 w A")
    assert position.chess960


def spliced(fen, start, length, text):
    return fen[:start] + text + fen[start + length :]


NEAR_MISSES = st.builds(
    partial(spliced, BUSY), st.integers(0, len(BUSY)), st.integers(0, 3), st.text("KQRPkqrpAHahcw-/ 01368²", max_size=3)
)


@settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow], max_examples=500
)
@given(st.text() | NEAR_MISSES, st.booleans())
def test_any_text_is_refused_as_a_bad_fen_or_is_a_playable_position(text, chess960):
    try:
        position = Position.from_fen(text, chess960=chess960)
    except ValueError as fault:
        assert str(fault).startswith("bad FEN: ")
        return
    for after in [position, *map(position.play, position.legal_moves())]:
        assert Position.from_fen(after.fen(), chess960=after.chess960) == after
