"""Starting a game, and importing the library."""

import subprocess
import sys

import pytest

from kibitz import new_game


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("go", {}, "no game 'go': choose from chess"),
        ("chess", {"size": 8}, "no option 'size': it takes fen"),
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


def test_importing_kibitz_loads_the_rules_alone():
    program = "import sys, kibitz; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert {name.split(".")[1] for name in modules if name.startswith("kibitz.")} == {"games"}
    assert not {"asyncio", "chess", "fastapi", "pydantic", "sqlalchemy", "typer"} & set(modules)
