"""Every refusal that a server's client can meet is one whole sentence with a key, so that it can be translated."""

import ast
import pickle
import re
from collections import defaultdict
from pathlib import Path
from string import Formatter

import pytest

from kibitz import games, new_game

FOLDER = Path(games.__file__).parent
# Only a program's own mistake makes these raise, or anything raise a TypeError.
LIBRARY_ONLY = {"undo", "outcome_without", "place", "read_piece_map", "checked_move", "_side"}
# The server reads no EPD or book, and asks for pictures with no marks or size.
LIBRARY_ONLY_MODULES = {
    "pgn",
    "epd.py",
    "operations.py",
    "squares.py",
    "polyglot.py",
    "svg.py",
    "picture.py",
    "showing.py",
}
KINGS = "4k3/8/8/8/8/8/8/4K3"


def errors_made():
    for path in FOLDER.rglob("*.py"):
        if LIBRARY_ONLY_MODULES.isdisjoint(path.relative_to(FOLDER).parts):
            for function in ast.walk(ast.parse(path.read_text())):
                if isinstance(function, ast.FunctionDef) and function.name not in LIBRARY_ONLY:
                    calls = [node for node in ast.walk(function) if isinstance(node, ast.Call)]
                    yield from (call for call in calls if re.search(r"(?<!Type)Error$", ast.unparse(call.func)))


def test_each_key_names_one_literal_sentence_whose_marks_are_its_parameters():
    sentences = defaultdict(set)
    for call in errors_made():
        params = {keyword.arg: keyword.value for keyword in call.keywords}
        assert "key" in params, ast.unparse(call)
        key, sentence = ast.literal_eval(params.pop("key")), ast.literal_eval(call.args[0])
        assert re.fullmatch(r"[a-z][a-z0-9_]*", key)
        assert {part[1:] for part in Formatter().parse(sentence) if part[1]} == {(name, "", None) for name in params}
        sentences[key].add(sentence)
    assert sentences["cell_taken"] == {"{cell} is taken"}
    assert [key for key, found in sentences.items() if len(found) > 1] == []


@pytest.mark.parametrize(
    ("name", "options", "moves", "key", "params", "message"),
    [
        ("tictactoe", {}, ["a1", " a1 "], "cell_taken", {"cell": "a1"}, "a1 is taken"),
        ("tictactoe", {}, ["a1", "b1", "a2", "b2", "a3", "c1"], "game_over", {}, "the game has ended"),
        (
            "tictactoe",
            {"size": 2},
            [],
            "option_out_of_range",
            {"option": "size", "least": 3, "most": 1000, "value": 2},
            "size must be from 3 to 1000, not 2",
        ),
        (
            "chess",
            {},
            ["{text}"],
            "unreadable_chess_move",
            {"text": "'{text}'"},
            "cannot read '{text}' as a move: write it like Nf3 or g1f3",
        ),
        (
            "chess",
            {"fen": "4k3/8/8/8/8/5N2/8/1N2KN2 w"},
            ["Nd2"],
            "move_is_ambiguous",
            {"move": "Nd2", "others": "Nbd2, Nf1d2", "last": "N3d2"},
            "Nd2 is ambiguous: it could be Nbd2 or Nf1d2 or N3d2",
        ),
        (
            "chess",
            {"fen": f"{KINGS} b - e6"},
            [],
            "fen_en_passant_for_black",
            {"text": "'e6'"},
            "bad FEN: 'e6' is not an en passant square with Black to move",
        ),
    ],
)
def test_a_refusal_has_its_key_parameters_and_message_even_once_pickled(name, options, moves, key, params, message):
    with pytest.raises(ValueError) as caught:
        game = new_game(name, **options)
        for move in moves:
            game.play(move)
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (type(error), error.key, error.params, str(error)) == (caught.type, key, params, message)
