"""Starting a game, and importing the library."""

import subprocess
import sys

import pytest

from kibitz import GAME_NAMES, new_game
from kibitz.games.catalogue import describe
from tests.support.other_games import OTHER_GAMES, other_games_on_offer


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("go", {}, "no game 'go': choose from chess"),
        ("chess", {"size": 8}, "no option 'size': it takes fen, odds"),
        ("chess", {"fen": 5}, "fen must be str"),
        ("connect4", {"name": "x"}, "no option 'name': it takes none"),
        ("tictactoe", {"size": 2}, "size must be from 3 to 1000"),
        ("tictactoe", {"size": 1001}, "size must be from 3 to 1000"),
        ("tictactoe", {"size": "3"}, "size must be int"),
        ("tictactoe", {"size": 3.0}, "size must be int"),
        ("line", {"rows": True}, "rows must be int"),
        ("line", {"rows": 0}, "rows must be from 1 to 1000"),
        ("line", {"cols": 1001}, "cols must be from 1 to 1000"),
        ("line", {"k": 1}, "k must be at least 2"),
        ("line", {"rows": 3, "cols": 4, "k": 5}, "fit on a board of 3 by 4"),
        ("line", {"seats": 1}, "seats must be from 2 to 6"),
        ("line", {"seats": 7}, "seats must be from 2 to 6"),
        ("line", {"gravity": 1}, "gravity must be bool"),
    ],
)
def test_a_bad_name_or_option_is_named(name, options, cause):
    with pytest.raises(ValueError, match=cause):
        new_game(name, **options)


def test_only_chess_is_rated_by_speed_and_only_it_and_chess960_are_pgn():
    with other_games_on_offer():
        games = [describe(name) for name in [*GAME_NAMES, *OTHER_GAMES]]
    assert [game.name for game in games if game.rated_by_speed] == ["chess"]
    assert {game.name: game.record_format for game in games if game.record_format} == {
        "chess": "pgn",
        "chess960": "pgn",
    }


@pytest.mark.parametrize(
    ("name", "options", "chooses"),
    [
        ("chess", {"fen": "4k3/8/8/8/8/8/8/R3K3 w"}, True),
        ("chess", {"fen": None}, False),
        ("chess960", {"number": 0}, True),
        ("chess960", {}, False),
        ("line", {"rows": 5}, False),
        ("reeds", {"fen": "Wicken"}, False),
    ],
)
def test_each_game_says_which_options_choose_its_start(name, options, chooses):
    with other_games_on_offer():
        assert describe(name).chooses_start(options) is chooses


def test_the_default_options_are_the_makers():
    assert describe("tictactoe").default_options == {"size": 3}


def test_importing_kibitz_loads_the_rules_alone():
    program = "import sys, kibitz; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert {name.split(".")[1] for name in modules if name.startswith("kibitz.")} == {"games"}
    assert not {"asyncio", "chess", "fastapi", "pydantic", "rich", "sqlalchemy", "typer"} & set(modules)
