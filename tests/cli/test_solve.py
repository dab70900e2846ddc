import pytest
from typer.testing import CliRunner

from kibitz.cli import app


def solve(arguments):
    return CliRunner().invoke(app, ["solve", *arguments.split()])


@pytest.mark.parametrize(
    ("arguments", "answer"),
    [
        ("tictactoe", "It is a draw."),
        ("tictactoe b2 b1", "X wins on move 7."),
        ("connect4 4,4,3,3", "X wins on move 7.\nX to move: play "),
        ("connect4 44335", "X wins on move 7.\nO to move"),
        ("line --rows 3 --cols 4 --k 3", "X wins"),
    ],
)
def test_a_position_is_solved(arguments, answer):
    assert answer in solve(arguments).output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "line game"),
        ("connect4 48", "move 2: there is no column 8"),
        ("connect4 1212121", "ended"),
        ("gomoku --nodes 1000", "beyond the budget"),
    ],
)
def test_what_cannot_be_solved_is_one_clear_line(arguments, cause):
    result = solve(arguments)
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert cause in result.output
