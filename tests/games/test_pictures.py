import random
import re
import subprocess
import sys
from xml.etree import ElementTree

import chess
import pytest

from kibitz import GAME_NAMES, MoveError, new_game
from kibitz.games.chess import ChessGame, Position
from tests.support.other_games import CUTS, ForcedCapture, Reeds, other_games_on_offer

SVG = "{http://www.w3.org/2000/svg}"


def played(name, moves="", **options):
    game = new_game(name, **options)
    for move in moves.split():
        game.play(move)
    return game


def parts(picture, name):
    return [part for part in ElementTree.fromstring(picture).iter() if part.get("class") == name]


def texts(picture, tag="text"):
    return [part.text for part in ElementTree.fromstring(picture).iter(SVG + tag)]


def square_at(picture, x, y):
    """Reads a point's name off the picture's own coordinates."""
    labels = [(int(t.get("x")), int(t.get("y")), t.text) for t in ElementTree.fromstring(picture).iter(SVG + "text")]
    column = min((abs(at - float(x)), text) for at, down, text in labels if at > 0 and down > 0)[1]
    row = min([(abs(down - float(y)), text) for at, down, text in labels if at < 0], default=(0, ""))[1]
    return column + row


def stamps(picture, name):
    path = parts(picture, name)[0].get("d")
    return {square_at(picture, x, y) for x, y in re.findall(r"M(\d+) (\d+)", path)}


def pieces(picture):
    found = {}
    for piece in map(chess.Piece.from_symbol, "KQRBNPkqrbnp"):
        for part in parts(picture, f"{chess.COLOR_NAMES[piece.color]} {chess.piece_name(piece.piece_type)}"):
            x, y = map(int, re.findall(r"\d+", part.get("transform")))
            found[chess.parse_square(square_at(picture, x + 50, y + 50))] = piece
    return found


def rings(picture):
    return {square_at(picture, ring.get("cx"), ring.get("cy")): ring.get("stroke") for ring in parts(picture, "mark")}


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_game_has_a_picture_of_each_ply_that_can_share_a_page(name):
    game, chance, pictures = new_game(name), random.Random(1), []
    while not game.outcome and game.ply < 12:
        pictures.append(game._repr_svg_())
        before = str(game)
        game.play(chance.choice(game.legal_moves()))
        assert str(game) != before
    assert [game.svg(ply) for ply in range(game.ply)] == pictures
    assert len(set(pictures)) == len(pictures)
    for part in ElementTree.fromstring(game.svg(arrows=["a1b2"], squares=["c3"])).iter():
        assert part.tag.removeprefix(SVG) in {"svg", "title", "desc", "g", "rect", "path", "circle", "text"}
        assert not {"id", "style", "href"} & set(part.attrib)


@pytest.mark.parametrize("flipped", [False, True])
def test_chess_pieces_stand_where_python_chess_has_them(flipped):
    game, chance = new_game("chess960", number=77), random.Random(2)
    for _ in range(60):
        game.play(chance.choice(game.position.legal_moves()))
    for ply in range(0, 61, 12):
        board = chess.Board(game.position_at(ply).fen(), chess960=True)
        assert pieces(game.svg(ply, flipped=flipped)) == board.piece_map()
    assert texts(game.svg(flipped=flipped))[0] == "ah"[flipped]


def test_the_last_move_and_a_check_are_shown_and_told():
    game = played("chess", "f3 e5 g4 Qh4")
    picture = game.svg(flipped=True)
    tinted = [square_at(picture, int(t.get("x")) + 50, int(t.get("y")) + 50) for t in parts(picture, "last-move")]
    glow = parts(picture, "check")[0][0]
    assert (tinted, square_at(picture, glow.get("cx"), glow.get("cy"))) == (["d8", "h4"], "e1")
    assert texts(picture, "title") == ["Chess position, White to move, after d8 to h4, in check"]
    assert "black queen h4" in texts(picture, "desc")[0]
    assert not parts(game.svg(3), "check")


def test_marks_are_read_as_pgn_moves_or_pairs():
    game = new_game("chess")
    picture = game.svg(arrows=["Gg1f3"], squares=["d5", "Re4", "Ya1", "Bb2"])
    assert picture == game.svg(arrows=[("g1", "f3")], squares="Gd5,Re4, Ya1,Bb2")
    assert game.svg(arrows=[game.position.parse("Nf3")]) == game.svg(arrows="g1f3") != game.svg(arrows="Rg1f3")
    assert game.svg(arrows=["a7a8q"]) == game.svg(arrows=["a7a8"])
    assert (list(rings(picture)), len(set(rings(picture).values()))) == (["d5", "e4", "a1", "b2"], 4)
    assert parts(picture, "arrow")[0].get("transform") == "translate(650 750) rotate(-116.57)"


def test_a_column_is_marked_where_a_stone_would_land():
    game = played("connect4", "4 4")
    assert game.svg(arrows=["4"]) == game.svg(squares=["4"]) == game.svg(squares=["d3"]) != game.svg()


@pytest.mark.parametrize("name", ["chess", "tictactoe", "connect4"])
@pytest.mark.parametrize(
    ("asked", "told"),
    [
        ({"squares": ["z9"]}, "cannot mark z9"),
        ({"squares": ["0"]}, "cannot mark 0"),
        ({"arrows": ["a1a0"]}, "cannot mark a0"),
        ({"arrows": ['a1b2"/><script>']}, "cannot read"),
        ({"squares": ["Pa1"]}, "colours are"),
        ({"size": 0}, "size is"),
        ({"size": '1" onload="'}, "size is"),
        ({"ply": 1}, "no ply 1"),
    ],
)
def test_what_cannot_be_drawn_is_refused(name, asked, told):
    with pytest.raises(ValueError, match=told):
        new_game(name).svg(**asked)


def test_size_is_the_longer_side():
    root = ElementTree.fromstring(new_game("line", rows=4, cols=12).svg(size=250))
    assert (root.get("width"), int(root.get("height")) < 125) == ("250", True)


def test_stones_and_both_lines_of_a_double_win_are_shown():
    picture = played("tictactoe", "a1 b2 a2 b3 b1 c2").svg()
    assert (stamps(picture, "seat-0"), stamps(picture, "last-move")) == ({"a1", "a2", "b1"}, {"c2"})
    assert not parts(picture, "winning-line")
    picture = played("tictactoe", "a2 b2 a3 b3 b1 c2 c1 c3 a1").svg()
    assert stamps(picture, "winning-stones") == {"a1", "a2", "a3", "b1", "c1"}
    assert len(parts(picture, "winning-line")) == 2


@pytest.mark.parametrize("options", [{}, {"k": 5}, {"gravity": True}])
def test_six_seats_have_six_looks(options):
    game = new_game("line", seats=6, **options)
    for _ in range(6):
        game.play(game.legal_moves()[0])
    looks = {tuple(part.get("stroke") for part in parts(game.svg(), f"seat-{seat}")) for seat in range(6)}
    assert len(looks) == 6


def test_a_huge_board_is_shown_where_the_play_is():
    game = played("line", "sf500 sg501 sm490", rows=1000, cols=1000)
    assert (stamps(game.svg(), "seat-0"), stamps(game.svg(), "seat-1")) == ({"sf500", "sm490"}, {"sg501"})
    assert (str(game).count("X"), str(game).count("O")) == (2, 1)
    game.play("all1000")
    for shown in (str(game), game.svg()):
        assert "Part of a board of 1000 by 1000" in shown
        assert len(shown) < 20_000
    assert re.search("^1000 .* O$", str(game), re.MULTILINE)
    assert len(rings(game.svg(squares=["a1"]))) == 1


def test_any_text_stays_text():
    words = '</title><script>alert("&")</script> Zoë'
    for game in (new_game("chess"), new_game("gomoku"), Reeds(3)):
        assert texts(game.svg(title=words + "\0\ud800"), "title") == [words + "\ufffd\ufffd"]
    assert f"fen: {words}" in texts(Reeds(3, fen=words).svg())


def test_a_game_with_no_picture_is_shown_as_its_text():
    game = Reeds(5)
    game.play(CUTS[1])
    assert str(game).splitlines() == texts(game.svg()) == ["Reeds at ply 1", "fen: The fen", "reeds: 3"]
    with other_games_on_offer():
        assert (str(game), texts(game.svg(0))) == ("The fen: |||", ["The fen: |||||"])
    with pytest.raises(ValueError, match="no squares to mark"):
        game.svg(squares=["a1"])
    assert len(str(Reeds(5, fen=["." * 1000] * 1000))) < 30_000


def test_a_game_s_own_text_is_its_picture():
    class Counted(Reeds):
        def __str__(self):
            return "a few\nreeds"

    assert texts(Counted(3).svg()) == ["a few", "reeds"]


def test_a_subclass_is_shown_as_its_base_is_whatever_its_view():
    class Secretive(ChessGame):
        def _view(self, ply):
            return {}

    with other_games_on_offer():
        for game in (ForcedCapture(Position()), Secretive(Position())):
            assert (game.svg(), str(game)) == (new_game("chess").svg(), str(Position()))


def test_a_move_is_played_as_its_text_is_and_only_in_chess():
    game = new_game("chess")
    move = game.position.parse("Nf3")
    game.play(move)
    assert game == played("chess", "Nf3")
    for refusing, refused in ((game, move), (game, 7), (new_game("gomoku"), move)):
        with pytest.raises(MoveError):
            refusing.play(refused)
    assert game.history == ["Nf3"]


def test_an_editor_knows_each_game_s_class(tmp_path):
    games = {name: type(new_game(name)).__name__ for name in GAME_NAMES}
    (tmp_path / "use.py").write_text(
        "from typing import assert_type\n"
        "from kibitz import Game, new_game\n"
        "from kibitz.games.chess import ChessGame\n"
        "from kibitz.games.line import LineGame\n"
        "from kibitz.games.mini import MiniGame\n"
        "assert_type(new_game(input()), Game)\n"
        "new_game('chess').play(new_game('chess').position.parse('e4'))\n"
        + "".join(f"assert_type(new_game({name!r}), {rules})\n" for name, rules in games.items())
    )
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", "use.py"]
    checked = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert checked.returncode == 0, checked.stdout


def test_a_position_is_drawn_as_its_game_is():
    game = played("chess", "e4 f5 Qh5")
    asked = {"arrows": ["Rg7g6"], "squares": ["e8"], "flipped": True, "size": 200}
    assert game.position.svg(last_move="d1h5", **asked) == game.svg(**asked)
    assert Position()._repr_svg_() == game.svg(0)
