"""EPD lines and files, with python-chess as the oracle wherever it can read them."""

import io
from random import Random

import chess
import pytest

from kibitz.games.chess import Move, Position, epd
from tests.support.data import shared_data

START = Position().epd()
CLEAN = f'{START} bm Nf3 e4; id "Réti";\n{START} am f3;\n'


def plain(value):
    """Either library's operations, with each move as its UCI in a tuple."""
    if isinstance(value, dict):
        return {opcode: plain(operand) for opcode, operand in value.items()}
    if isinstance(value, list):
        return [plain(each) for each in value]
    return (str(value),) if isinstance(value, Move | chess.Move) else value


def test_a_test_suite_is_read_and_written_as_by_python_chess():
    path = shared_data("tactics/wac.epd")
    for (position, operations), line in zip(epd.read(path), path.read_text().splitlines(), strict=True):
        board, expected = chess.Board.from_epd(line)
        assert (position.fen(), plain(operations)) == (board.fen(), plain(expected))
        assert position.epd(operations) == board.epd(expected)


@pytest.mark.parametrize("name", ["standard", "special-moves", "double-checks", "chess960"])
def test_a_perft_file_gives_its_counters_and_counts(name):
    path, chess960 = shared_data(f"perft/{name}.epd"), name == "chess960"
    lines = path.read_text().splitlines()
    for (position, operations), line in zip(epd.read(path, chess960=chess960), lines, strict=True):
        fen, *counts = line.split(";")
        assert position.fen() == chess.Board(fen, chess960=chess960).fen()
        assert operations == {depth: int(nodes) for depth, nodes in map(str.split, counts)}


@pytest.mark.parametrize("chess960", [False, True])
def test_every_kind_of_operand_goes_both_ways_as_in_python_chess(chess960):
    rng = Random(1)
    board = chess.Board.from_chess960_pos(rng.randrange(960)) if chess960 else chess.Board()
    while board.ply() < 60 and (moves := list(board.legal_moves)):
        ahead = board.copy(stack=False)
        while len(ahead.move_stack) < 3 and (replies := list(ahead.legal_moves)):
            ahead.push(rng.choice(replies))
        given = (
            {
                "bm": sorted(moves[:3], key=board.san),
                "am": [],
                "pv": ahead.move_stack,
                "sm": moves[0],
                "played": moves[-1],
                "noop": None,
            }
            | {"ce": rng.randint(-999, 999), "share": rng.random() ** 20, "hmvc": 7, "fmvn": board.fullmove_number}
            | {"c0": "".join(rng.choices('an "\\;\n\r\té“', k=rng.randrange(9))), "id": "12"}
        )
        line = board.epd(given)
        position, operations = Position.from_epd(line, chess960)
        assert (position.fen(), plain(operations)) == (f"{board.epd()} 7 {board.fullmove_number}", plain(given))
        assert position.epd(operations) == line
        board.push(ahead.move_stack[0])


@pytest.mark.parametrize(
    ("typed", "operations"),
    [
        ("", {}),
        (";D1 20;;", {"D1": 20}),
        (" 0 1 bm e4", {"bm": [("e2e4",)]}),
        ("\tbm  e2e4!, Ng1-f3 ;", {"bm": [("e2e4",), ("g1f3",)]}),
        (' bm "e4";', {"bm": [("e2e4",)]}),
        (" pv 1.e4 1... e5 2. Nf3;", {"pv": [("e2e4",), ("e7e5",), ("g1f3",)]}),
        (" id WAC 1; c0 e4; eco B20; ce +M3;", {"id": "WAC 1", "c0": "e4", "eco": "B20", "ce": "+M3"}),
        (' id “a; b”; c0"C:\\games" acd 3', {"id": "a; b", "c0": "C:\\games", "acd": 3}),
    ],
)
def test_a_line_is_read_as_people_type_it(typed, operations):
    position, found = Position.from_epd(START + typed)
    assert (position, plain(found)) == (Position(), operations)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("8/8 w", "does not begin with the first four fields"),
        (f"{START} bm e5;", "in bm, e5 is not legal here"),
        (f"{START} pv e4 e4;", "in pv, e4 is not legal here"),
        (f"{START} sm e4 d4;", "sm takes one move, not 2"),
        (f'{START} id "open;', "with its quotes and semicolon"),
        (f'{START} acd 5 id "x";', "with its quotes and semicolon"),
        (f"{START} hmvc soon;", "the halfmove clock is a whole number"),
        (f"{START} hmvc 1 2;", "the halfmove clock is a whole number"),
        (START + " " * 70_000, "longer than 65536 characters"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_line_names_its_fault(line, fault):
    with pytest.raises(ValueError, match=fault):
        Position.from_epd(line)
    with pytest.raises(ValueError, match=f"line 3: .*{fault}"):
        list(epd.read(io.StringIO(CLEAN + line)))


def test_moves_are_written_from_their_text_too():
    written = Position().epd({"id": "e4"}, bm=["e2e4", "Nf3"], pv="e4 e5", sm="g1f3")
    assert written == f'{START} id "e4"; bm Nf3 e4; pv e4 e5; sm Nf3;'


@pytest.mark.parametrize(
    ("operations", "fault"),
    [
        ({"bm": ["e5"]}, "in bm, e5 is not legal here"),
        ({"bm": 3}, "bm takes moves"),
        ({"a; b": 1}, "is not an opcode"),
        ({"ce": float("nan")}, "a finite number"),
        ({"c0": ["a"]}, "c0 takes text"),
    ],
)
def test_what_could_not_be_read_back_is_not_written(operations, fault):
    with pytest.raises(ValueError, match=fault):
        Position().epd(operations)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode() + b"\x1a",
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace(" ", "\xa0").encode(),
        b"".join(line.encode("utf-8-sig") for line in CLEAN.splitlines(keepends=True)),
        f"# Openings\n\n  {CLEAN}\n// the end".encode(),
    ],
)
def test_a_file_is_read_however_it_was_saved(saved, tmp_path):
    path = tmp_path / "suite.epd"
    path.write_bytes(saved)
    assert "".join(position.epd(operations) + "\n" for position, operations in epd.read(path)) == CLEAN


def test_utf_16_is_read_once_it_is_named(tmp_path):
    path = tmp_path / "suite.epd"
    path.write_text(CLEAN, encoding="utf-16")
    with pytest.raises(ValueError, match=r"line 1: .* name its encoding"):
        list(epd.read(path))
    assert list(epd.read(path, "utf-16")) == list(epd.read(io.StringIO(CLEAN)))
