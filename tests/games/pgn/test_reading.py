import io

import pytest

import kibitz
from kibitz.games.chess import Position, pgn

GOOD = '[Event "Good"]\n[Site "?"]\n\n1. d4 {solid} d5 1-0\n'


def read(text):
    return list(pgn.read(io.StringIO(text)))


def outline(text):
    return [record.error or " ".join(map(str, record.mainline())) for record in read(text)]


@pytest.mark.parametrize(
    "text",
    [
        "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.0-0*",
        "1 e2-e4, e7\u2013e5 2 ♘f3 ♞c6 3 Bf1c4 3… f8c5 4 O-O 1/2",
        "e4! e5?! Nf3+= Nc6± Bc4 N Bc5 $14 e1g1 ½-½",
        "Club night, 1-0 to us (at last\n\n1. e4 e5\r\n\r\n2. Nf3 ; so {\r2... Nc6\n% aside\n3. Bc4 Bc5 4. O-O 0 - 1",
    ],
)
def test_everyday_spellings_give_the_same_game(text):
    assert outline(text) == ["e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1"]


@pytest.mark.parametrize("capture", ["exd6e.p.", "exd6 e.p.+", "exd6 ep", "e5:d6"])
@pytest.mark.parametrize("promotion", ["a8Q", "a8=Q", "a8(Q)", "a7a8q"])
def test_en_passant_and_promotion_are_read_however_marked(capture, promotion):
    assert outline(f'[FEN "8/P6k/8/3pP3/8/8/8/K7 w - d6"] {capture} Kh6 {promotion} *') == ["e5d6 h7h6 a7a8q"]


@pytest.mark.parametrize(
    ("bad", "error"),
    [
        ("1. e4 e4 2. d4 *", "line 3: e4 is not legal"),
        ("1. e4\n(1. d5) *", "line 4: d5 is not legal"),
        ("1. e4 {oops\ne5 *", "line 3: a comment opens here"),
        ("{oops", "line 3: a comment opens here"),
        ("1. e4 (1. d4\nd5 *", "line 3: a variation opens here"),
        ("1. e4 (1. d4", "line 3: a variation opens here"),
        ("1. e4 ) *", "line 3: a ) closes no variation"),
        ("1. e4 e5\n1. d4 d5 *", "line 4: the moves start again"),
        ("12. e4 *", "line 3: this text does not begin at move 1"),
        ("1. e4 f5 2. Qh5+ -- *", "line 3: a null move is not legal"),
        ('[White "A\nB"]\n[Black "C"]\n\n1. e4 *', "line 3: cannot read the tag"),
        ('[Variant "Atomic"]\n\n1. e4 *', "line 3: the variant 'Atomic' is not supported"),
        ('[FEN "8/8"]', "line 3: bad FEN"),
        ('[Fen "8/8"]', "line 3: bad FEN"),
        ('[variant "Atomic"]\n\n1. e4 *', "line 3: the variant 'Atomic' is not supported"),
        ("1. e4 e5 {oops 2. Nf3 Nc6 {ok} 3. Bc4 Bc5 1-0", "line 3: move 3 comes where move 2 is due"),
        ("1. e4 e5 2. Nf3 Nc6 5. d3 d6 6. c3 *", "line 3: move 5 comes where move 3 is due"),
        ("1 e4 e5 3 d3 *", "line 3: move 3 comes where move 2 is due"),
        ('[FEN "k7/8/8/8/8/8/8/K6R w - - 0 30"] 1. Rh2 Kb8 3. Rh3 *', "line 3: move 3 comes where move 2 is due"),
        ("1 e4 e5\n1 d4 d5 *", "line 4: the moves start again"),
        pytest.param("1. e4 " + "(1. d4 " * 65 + ")" * 65 + " *", "line 3: variations are nested past", id="deep"),
        pytest.param("1. e4 {" + "x" * 5_000_000 + "} *", "line 3: the game is longer than", id="long comment"),
        pytest.param('[Site "' + "x" * 5_000_000 + '"]\n[Date "?"]', "line 3: the game is longer than", id="long tag"),
    ],
)
def test_a_bad_game_names_its_line_and_cause_and_spoils_no_other(bad, error):
    first, second = read(f'[Event "Bad"]\n\n{bad}\n\n{GOOD}')
    assert first.error.startswith(error)
    assert [second] == read(GOOD)
    with pytest.raises(ValueError, match="not read whole"):
        pgn.dumps(first)


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("", []),
        ('[Event "A"]\n1. e4\n' + GOOD, ["e2e4", "d2d4 d7d5"]),
        ('[Event "A"]\n[Site "B"]\n' + GOOD, ["", "d2d4 d7d5"]),
        ('[Site "A"]\n\n' + GOOD, ["", "d2d4 d7d5"]),
        ('[White "A"]\n\n' + GOOD, ["d2d4 d7d5"]),
        (GOOD + "1. e4 * c4 *", ["d2d4 d7d5", "e2e4", "c2c4"]),
        ("1. e4 e5\n\n1. d4 d5", ["e2e4 e7e5", "d2d4 d7d5"]),
        ("1 e4 e5\n\n1 d4 d5 1-0", ["e2e4 e7e5", "d2d4 d7d5"]),
        ("1. e5 e6\n\n1. d4 d5", ["line 1: e5 is not legal here", "d2d4 d7d5"]),
        ("1. e4 {oops *\n\n1. d4 {fine} *", ["line 1: a comment opens here and is never closed", "d2d4"]),
        (f"\ufeff{GOOD}\ufeff{GOOD}\x1a", ["d2d4 d7d5"] * 2),
        (GOOD + "\n{The end}\n", ["d2d4 d7d5"]),
        (GOOD + "1-0", ["d2d4 d7d5", "line 5: the result 1-0 belongs to no game"]),
        ('1. e4 {compare\n[Event "Other"]\n1. d4} e5 (1... c5 0-1) *', ["e2e4 e7e5"]),
    ],
)
def test_games_are_neither_merged_nor_split(text, games):
    assert outline(text) == games


@pytest.mark.parametrize("game", [GOOD, "1. d4 d5 *\n"])
def test_text_between_games_is_reported_on_its_own(game):
    first, between, last = read(f"{game}Round two\n{game}")
    assert "'Round'" in between.error
    assert first == last


@pytest.mark.parametrize(
    ("text", "warning", "result"),
    [
        ('[Result "1-0"]\n1. e4 0-1', "line 2: the moves end in 0-1", "1-0"),
        ('[Result "1-0"]\n1. e4\n\n', "line 2: the moves stop with no result", "1-0"),
        ('[Result "1-0"]\n[Result "0-1"]\n1. e4 *', "line 2: a second Result tag replaces '1-0'", "0-1"),
        ("1. e4 e5 {or 2. f4} 3. Nf3 Nc6 4. d4 *", "line 1: move 2 is numbered 3", "*"),
        ("1. e4 e5 22. Nf3 Nc6 3. d4 *", "line 1: move 2 is numbered 22", "*"),
        ("1. e4 e5 2. Nf3 Nc6 2. d4 d6 3. c3 *", "line 1: move 3 is numbered 2", "*"),
        ('[fen "k7/8/8/8/8/8/8/K6R w - - 0 1"] 30. Rh2 Kb8 31. Rh3 *', "line 1: move 1, counting from the FEN", "*"),
        ("1. e4 e5 {oops 2. Nf3 {ok} 1-0", "line 1: this comment holds a {", "1-0"),
    ],
)
def test_a_slip_that_leaves_a_whole_game_is_a_warning(text, warning, result):
    [record] = read(text)
    assert (record.error, record.tags["Result"]) == (None, result)
    assert [text[: len(warning)] for text in record.warnings] == [warning]


@pytest.mark.parametrize("heading", ["", "Club games\n\n"])
@pytest.mark.parametrize(
    "game",
    [
        "1.\te4\te5",
        "{Club\nnight} 1. e4 e5",
        "1. {best} e4 e5",
        "1.\xa0e4 e5",
        "Smith - Jones: 1. e4 e5",
        "Smith - Jones: e4 e5",
        "1) e4 e5",
        "1. nf3 nf6",
        "1. P-K4 P-K4",
        "[White Smith]\n\n1. e4 e5",
        "[FEN '8/8']\n[Site \"?\"]\n\n1. e4 e5",
    ],
)
def test_a_first_game_is_read_or_reported_just_as_a_later_one(heading, game):
    first, good, later = read(f"{heading}{game} 1-0\n\n{GOOD}\n{game} 1-0")
    assert (first.main, first.tags, bool(first.error)) == (later.main, later.tags, bool(later.error))
    assert first.error or len(first.mainline()) == 2
    assert [good] == read(GOOD)


@pytest.mark.parametrize("game", [GOOD, "1. d4 d5 *"])
@pytest.mark.parametrize(
    "heading",
    [
        "Best games with 1. e4",
        "12.03.2024\n1. Round",
        "From: Ann <a1@example.org>\nDate: Mon, 1 Jan 2024 10:01:00 +0100\nSubject: [club] games",
        "1. Smith 2100 +w2 +b3 =b4 2.5\n2. Jones * 1 0 ½\n3 Lee - Kim 1-0",
        "[Sent by Ann]",
    ],
)
def test_prose_above_the_first_game_is_skipped(heading, game):
    assert read(f"{heading}\n\n{game}") == read(game)


@pytest.mark.parametrize("game", [GOOD, "1. d4 d5 *"])
@pytest.mark.parametrize("text", ["(time)", "(1. d4)", "on time", "{oops"])
def test_text_after_a_result_spoils_no_game(text, game):
    first, stray, *rest = read(f"1. e4 1-0 {text}\n\n{GOOD}{game}")
    assert stray.error.startswith("line 1")
    assert [first, *rest] == read(f"1. e4 1-0\n\n{GOOD}{game}")


@pytest.mark.parametrize(
    ("between", "notes"),
    [
        ('\n{time}\n\n[Event "B"]', [{1: ["time"]}, {}]),
        ('\n{time}\n[Event "B"]', [{1: ["time"]}, {}]),
        ("\n{on}\n{time}\n\n", [{1: ["on", "time"]}, {}]),
        (' +-\n\n[Event "B"]', [{1: [18]}, {}]),
        ("\n{next} ", [{}, {0: ["next"]}]),
        ('\n\n{next}\n[Event "B"]', [{}, {0: ["next"]}]),
    ],
)
def test_a_note_between_games_goes_to_the_nearer(between, notes):
    assert [record.main.notes for record in read(f"1. e4 1-0{between}1. d4 *")] == notes


def test_bytes_are_refused_with_the_fix():
    with pytest.raises(TypeError, match="a path or a stream"):
        list(pgn.read(b"1. e4 *"))


def test_lines_are_counted_through_a_file_of_many_windows():
    game = "1. e4 {" + "words\r\n" * 50_000 + "} *\r\n"
    assert outline(game * 12 + "1. e5 *") == ["e2e4"] * 12 + ["line 600013: e5 is not legal here"]


@pytest.mark.parametrize(
    ("saved", "named"), [("utf-8", None), ("utf-8-sig", None), ("cp1252", None), ("utf-16", "utf-16")]
)
def test_names_survive_each_encoding(tmp_path, saved, named):
    path = tmp_path / "game.pgn"
    path.write_text('[White "Réti Žižka"] *', saved)
    assert [record.tags["White"] for record in pgn.read(str(path), named)] == ["Réti Žižka"]


def test_one_file_may_mix_encodings():
    upload = io.BytesIO('[White "Réti"] *\n'.encode() + '[White "Réti"] *'.encode("cp1252"))
    assert [record.tags["White"] for record in pgn.read(pgn.decode(upload))] == ["Réti", "Réti"]


def test_unnamed_utf_16_is_one_error_that_gives_the_fix():
    [record] = pgn.read(pgn.decode(io.BytesIO(GOOD.encode("utf-16"))))
    assert "name its encoding, such as utf-16" in record.error


def test_a_null_move_is_played_in_pgn_alone():
    [record] = read("1. e4 -- 2. d4 *")
    assert record.mainline()[1] is pgn.NULL_MOVE
    assert record.end().fen() == "rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2"
    with pytest.raises(kibitz.MoveError):
        Position().play(pgn.NULL_MOVE)
    for text in ("--", "Z0", "0000"):
        with pytest.raises(kibitz.MoveError):
            kibitz.new_game("chess").play(text)
