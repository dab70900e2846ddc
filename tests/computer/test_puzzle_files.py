import gzip
import io
import zipfile

import pytest

from kibitz.computer.puzzles import Fault, Puzzle, files, first_rating, read_file

HEADER = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"
FEN = "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 30"
ROW = f"abcde,{FEN},a8b8 e2e8 b8e8 e1e8,1234,80,90,100,mateIn2 short,https://example.org/1,\n"
PUZZLE = Puzzle("chess", {"fen": FEN}, [], ["a8b8", "e2e8", "b8e8", "e1e8"], ["mateIn2", "short"], stated_rating=1234)
GAME = f'[Event "?"]\n[FEN "{FEN.replace(" b ", " w ")}"]\n\n30. Re8+ Rxe8 31. Rxe8# *\n\n'


def read(data):
    return list(read_file(io.BytesIO(data.encode() if isinstance(data, str) else data)))


def zipped(name, text):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, text)
    return file.getvalue()


SAVED = {
    "plain": HEADER + ROW,
    "no header": ROW,
    "semicolons": "sep=;\r\n" + (HEADER + ROW).replace(",", ";").replace("\n", "\r\n") + ";;;\r\n",
    "title": ("Leçon 3\n\n" + HEADER + ROW).encode("cp1252"),
    "unicode text": (HEADER + ROW).replace(",", "\t").encode("utf-16"),
    "reordered": f'\ufeffthemes, moves, rating, fen\n"mateIn2 short", Rb8 Re8+ Rxe8 Rxe8#,"1,234","{FEN}"',
    "gzip": gzip.compress(ROW.encode()),
    "zip": zipped("week 1/puzzles.CSV", ROW),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_table_is_read_however_it_was_saved(form):
    assert read(SAVED[form]) == [PUZZLE]
    assert first_rating(PUZZLE) == 1234


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("e2e8", "e2d8", "not legal"),
        (" e1e8", "", "end with the solver's"),
        (FEN, "", "the FEN is missing"),
        ("r5k1", "r7", "king"),
        ("1234", "hard", "a rating is a whole number"),
        ("abcde", '"abcde', "the FEN is missing"),
    ],
)
def test_a_bad_row_is_named_and_spoils_no_other(old, new, cause):
    first, fault, last = read(HEADER + ROW + "\n" + ROW.replace(old, new) + ROW)
    assert (first, fault.line, last) == (PUZZLE, 4, PUZZLE)
    assert cause in fault.message


def test_in_pgn_the_solver_starts_unless_the_other_side_wins():
    plain, led = read(GAME + f'[FEN "{FEN}"]\n\n30... Rb8 31. Re8+ 1-0')
    assert (plain.lead_in, plain.answer) == (None, ["e2e8", "a8e8", "e1e8"])
    assert (led.lead_in, led.answer) == ("a8b8", ["e2e8"])


def test_a_bad_game_is_named_by_its_line():
    entries = read(
        GAME + GAME.replace("Rxe8 ", "Qxe8 ") + '[Event "?"]\n\n1. e4 *\n\n' + f'[FEN "{FEN}"]\n\n*\n\n' + GAME
    )
    assert [entry.line if isinstance(entry, Fault) else "good" for entry in entries] == ["good", 9, 11, 15, "good"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "holds no puzzles"),
        (HEADER, "holds no puzzles"),
        ("Name,Class\nAda,5b\n", "neither PGN"),
        ("Id,FEN,Best\n", "no column named Moves"),
        (b"\x89PNG\0\0", "not plain text"),
        (zipped("xl/workbook.xml", ""), "workbook"),
    ],
)
def test_a_file_with_no_puzzles_says_why(data, cause):
    [fault] = read(data)
    assert cause in fault.message


@pytest.mark.parametrize(("text", "cut_at"), [(ROW, " b8e8"), (GAME, " Rxe8 ")], ids=["csv", "pgn"])
def test_a_cut_file_gives_no_half_puzzle(text, cut_at):
    whole, fault = read(gzip.compress((text + text[: text.index(cut_at)]).encode())[:-8])
    assert [whole] == read(text)
    assert "cut short" in fault.message


def test_reading_stops_at_a_limit(monkeypatch):
    monkeypatch.setattr(files, "MOST_PUZZLES", 2)
    assert read(ROW * 2) == [PUZZLE, PUZZLE]
    huge = io.BytesIO(ROW.encode() * 100_000)
    *puzzles, fault = read_file(huge)
    assert (puzzles, fault.line) == ([PUZZLE, PUZZLE], None)
    assert huge.tell() < 1.1 * files.MOST_BYTES
    whole, fault = read(gzip.compress(ROW.encode() + b" " * 2 * files.MOST_BYTES))
    assert whole == PUZZLE
    assert "first 4 MB" in fault.message
