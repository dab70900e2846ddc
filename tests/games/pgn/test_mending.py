"""What ordinary programs write, though the standard has no place for it."""

import io

import pytest

from kibitz.games.chess import pgn
from tests.support.archive import game

RUY_LOPEZ = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6"
SHUFFLED = "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1"


def read(text):
    return list(pgn.read(io.StringIO(text)))


def is_written_soundly(record):
    [again] = read(pgn.dumps(record))
    return again == record and not again.warnings


@pytest.mark.parametrize("forfeit", ["0-0", "0:0", "+:-", "-:+", "-:-", "+/-", "+-", "--", "1-0 ff", "0F-1F"])
@pytest.mark.parametrize(("moves", "plies"), [("", 0), (RUY_LOPEZ, 6)])
def test_the_tags_forfeit_may_close_the_moves(forfeit, moves, plies):
    records = read(game(moves, forfeit, Result=forfeit) * 2)
    assert [(r.error, r.warnings, len(r.main.moves), r.main.notes) for r in records] == [(None, [], plies, {})] * 2
    assert records[0].tags["Result"] == forfeit
    assert is_written_soundly(records[0])


@pytest.mark.parametrize("ending", ["4. 0-0", "0-0 *", "0-0 0-0", "4. 0-0 {late} 0-0 {both left}"])
def test_castling_is_still_castling_in_a_double_forfeit(ending):
    [record] = read(game(RUY_LOPEZ, ending, Result="0-0"))
    assert (record.error, [str(move) for move in record.main.moves[6:]]) == (None, ["e1g1"])


def test_a_forfeit_is_not_replaced_in_silence():
    [record] = read(game("", "0-1", Result="+:-"))
    assert record.warnings == ["line 3: the moves end in 0-1, which replaces the Result tag's '+:-'"]


@pytest.mark.parametrize(
    ("placement", "written", "kept"),
    [
        ("6k1/5ppp/8/8/8/8/8/R5K1", "KQkq -", "- -"),
        ("r3k3/5ppp/8/8/8/8/8/R5K1", "KQkq -", "q -"),
        ("r3k3/5ppp/8/8/8/8/8/R5K1", "q e6", "q -"),
    ],
)
def test_impossible_rights_are_dropped_with_a_warning(placement, written, kept):
    [record] = read(game("1. Rxa8+" if "r" in placement else "1. Ra8#", FEN=f"{placement} w {written} 0 1"))
    assert (record.error, record.start().fen()) == (None, f"{placement} w {kept} 0 1")
    assert "rights were dropped" in record.warnings[0]
    assert is_written_soundly(record)


def test_a_shuffled_start_is_chess960_unless_a_tag_says_otherwise():
    untagged, standard = read(game("1. O-O e5 2. e4 O-O", FEN=SHUFFLED) + game(FEN=SHUFFLED, Variant="Standard"))
    assert (untagged.error, untagged.start().chess960, len(untagged.warnings)) == (None, True, 1)
    assert is_written_soundly(untagged)
    assert (standard.error, standard.start().chess960) == (None, False)


@pytest.mark.parametrize("plain_games", [1, 30])
def test_the_first_game_that_is_not_utf_8_says_so(tmp_path, plain_games):
    plain, path = game("{" + "é" * 100_000 + "}", Event="?"), tmp_path / "games.pgn"
    path.write_bytes(plain.encode() * plain_games + game(White="Соколова Нина").encode("cp1251") * 2)
    for source in path, pgn.decode(io.BytesIO(path.read_bytes())):
        *before, first, second = pgn.read(source)
        assert not any(record.warnings for record in (*before, second))
        assert first.warnings == [
            f"line {4 * plain_games + 1}: the file is not UTF-8, so it was read as Windows-1252, giving 'Ñîêîëîâà': "
            "if that is wrong, name its encoding"
        ]


def test_a_named_encoding_needs_no_warning_and_decode_alone_gives_plain_text():
    saved = game(White="Réti").encode("cp1252")
    assert [record.warnings for record in pgn.read(pgn.decode(io.BytesIO(saved), "cp1252"))] == [[]]
    assert pgn.decode(io.BytesIO(saved)).read() == game(White="Réti")
