"""Positions, and chapters to and from PGN."""

import gzip
import io
from itertools import islice

import pytest

from kibitz.club.refusals import Malformed
from kibitz.club.study import chapter_pgn
from kibitz.games.chess import pgn
from tests.support import archive
from tests.support.client import Account, Caller, Match, refusal
from tests.support.data import shared_data

SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"]
ANNOTATED = """[White "Réti"]
[Black "Tartakower"]
[Result "1-0"]

{ Vienna } 1. e4 $1 { Sharp [%csl Re4] [%cal Ge2e4,Bg1f3] [%clk 0:04:58] [%eval 0.3] }
1... c6 ( { Or } 1... c5 2. Nf3 ( 2. c3 ) ) ( 1... e5 ) 2. d4 1-0
"""


def meaning(record):
    """Each path of moves in a record, with what is noted at its end."""

    def noted(at):
        return at.comment.split(), at.nags, at.clock, at.eval, at.arrows, at.circles

    def paths(line, before):
        for ply, move in enumerate(line.moves, 1):
            yield (*before, move), noted(pgn.Annotations(line, ply))
            for other in line.notes.get(ply, []):
                if isinstance(other, pgn.Variation):
                    yield before, noted(pgn.Annotations(other, 0))
                    yield from paths(other, before)
            before = (*before, move)

    return record.tags, noted(pgn.Annotations(record.main, 0)), list(paths(record.main, ()))


def test_positions_come_from_a_ply_on_with_each_move_spelt_both_ways(server):
    def ask(**body):
        return Caller(server).post("/v1/positions", **body).raise_for_status().json()

    line = ask(game="chess", moves=["f3", "e7e5", "g4", "Qh4"], from_ply=0)["positions"]
    assert [each["move"] for each in line] == [None, "f2f3", "e7e5", "g2g4", "d8h4"]
    assert (line[-1]["notation"], line[-1]["legal_moves"], line[-1]["outcome"]["winner"]) == ("Qh4#", [], 1)
    assert ask(game="chess", moves=["f3", "e5", "g4", "Qh4"], from_ply=3)["positions"] == line[3:]
    drawn = ask(game="chess960")
    assert ask(game="chess960", options=drawn["options"]) == drawn
    past_fivefold = ask(game="chess", moves=[*SHUFFLE * 100, "e4"], from_ply=16)["positions"]
    assert past_fivefold[0]["outcome"]["reason"] == "fivefold_repetition"
    assert (past_fivefold[-1]["move"], past_fivefold[-1]["outcome"]) == ("e2e4", None)


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "go"}, "bad_options"),
        ({"game": "chess", "options": {"fen": "8/8"}}, "bad_options"),
        ({"game": "chess", "moves": ["e5"]}, "illegal_move"),
        ({"game": "chess", "moves": [*SHUFFLE * 80, "e5"]}, "illegal_move"),
        ({"game": "chess", "moves": SHUFFLE * 751}, "malformed"),
        ({"game": "connect4", "moves": list("12121212")}, "game_over"),
    ],
)
def test_a_bad_line_is_refused(server, body, code):
    assert refusal(Caller(server).post("/v1/positions", **body))[1] == code


def test_pgn_becomes_a_tree_and_comes_back(server):
    [chapter] = Caller(server).post("/v1/chapters", text=ANNOTATED).json()["chapters"]
    root, e4, *rest = chapter["nodes"]
    assert (chapter["name"], root["comment"]) == ("Réti \N{EN DASH} Tartakower", "Vienna")
    assert (e4["comment"], e4["signs"], e4["commands"]) == ("Sharp", [1], ["[%clk 0:04:58]", "[%eval 0.3]"])
    assert e4["marks"][:2] == [
        {"from": "e4", "to": None, "colour": "red"},
        {"from": "e2", "to": "e4", "colour": "green"},
    ]
    assert [node["notation"] for node in rest if node["parent"] == 1] == ["c6", "c5", "e5"]
    assert Caller(server).post("/v1/chapters/pgn", **chapter).text.split() == ANNOTATED.split()


@pytest.mark.parametrize("name", ["hartwig", "lichess-db-clocks", "chesscom-clocks-with-960"])
def test_real_games_lose_nothing_on_a_round_trip(name):
    for record in islice(pgn.read(shared_data(f"pgn/{name}.pgn")), 12):
        [chapter] = chapter_pgn.read(pgn.dumps(record)).chapters
        assert meaning(next(pgn.read(io.StringIO(chapter_pgn.write(chapter))))) == meaning(record)


def test_text_stays_text_and_cannot_move_the_start():
    [chapter] = chapter_pgn.read(' "4k3/8/8/8/8/8/4P3/4K3 b - - 0 9"\r\n').chapters
    attack = '"] } 1-0\n\n[Event "x"]\n\n1. d4 {'
    root = chapter.nodes[0].model_copy(update={"comment": attack})
    tags = {"White": attack, '"]\n': "odd", "fen": "nonsense", "Variant": "Atomic"}
    [back] = chapter_pgn.read(chapter_pgn.write(chapter.model_copy(update={"nodes": [root], "tags": tags}))).chapters
    assert (back.options, len(back.nodes)) == ({"fen": "4k3/8/8/8/8/8/4P3/4K3 b - - 0 9"}, 1)
    assert "1. d4" in back.nodes[0].comment


def test_a_null_moves_line_is_kept_in_words():
    found = chapter_pgn.read("1. e4 e5 (1... -- 2. Qh5 {a threat}) 2. Nf3 *")
    assert found.chapters[0].nodes[1].comment == "(1... -- 2. Qh5 a threat)"
    assert "null move" in found.warnings[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no PGN or FEN"),
        ("1. e4 *\n\n1. e4 e4 *", "game 2: .*e4 is not legal"),
        ("8/8/8/8/8/8/8/8 w - - 0 1", "king"),
        ("1. e4 *\n\n" * 65, "64 chapters"),
        (f"1. e4 {{{'x' * 20_001}}} *", "comment: .*20000"),
        (gzip.compress(b" " * 2**21), "unpacks to more than 1 MiB"),
    ],
    ids=range(6),
)
def test_unreadable_text_is_refused_with_its_cause(text, words):
    with pytest.raises(Malformed, match=words):
        chapter_pgn.read(text)


def test_a_table_is_a_chapter_once_it_is_over(server):
    match = Match(server, "connect4")
    match.play("1 2 1 2 1 2")
    assert refusal(Caller(server).get(f"{match.path}/chapter")) == (409, "not_allowed")
    match.play("1")
    chapter = Caller(server).read(f"{match.path}/chapter")
    assert [node["seat"] for node in chapter["nodes"]] == [None, 0, 1, 0, 1, 0, 1, 0]
    assert refusal(Caller(server).post("/v1/chapters/pgn", **chapter)) == (409, "not_allowed")


def test_an_imports_comments_show_only_to_those_who_may_read_them(server):
    ada = Account(server)
    path = f"/v1/tables/{archive.upload(ada, ANNOTATED.replace('Vienna', ada.name))[-1]['last_id']}/chapter"
    assert [node["comment"] for node in ada.read(path)["nodes"][:2]] == [ada.name, "Sharp"]
    hidden = Account(server).get(path)
    assert len(hidden.json()["nodes"]) == 4
    assert not any(word in hidden.text for word in (ada.name, "Sharp", "Réti"))
