import subprocess
import sys

import pytest
from typer.testing import CliRunner

from kibitz.cli import app
from kibitz.games.catalogue import describe
from kibitz.games.chess import board
from tests.support.other_games import CUTS


def play(arguments, typed="", **environment):
    return CliRunner().invoke(app, ["play", *arguments.split()], input=typed.replace(",", "\n"), env=environment)


@pytest.mark.parametrize(
    ("arguments", "typed", "shown"),
    [
        ("chess", "f3,e5,g4,Qh4", "Black played Qh4#\nBlack wins by checkmate."),
        ("chess", "f3,e5,g4,Qh4,undo 2,d4,Bb4", "Black played Bb4+\nCheck."),
        ("chess", "Nf3,Nf6,Ng1,Ng8," * 2 + "claim", "Drawn by threefold repetition."),
        ("chess960 --number 0", "", "1  B  B  Q  N  N  R  K  R"),
        ("tictactoe", "a1,b1,A2,b2, a3 ", "3 X . .\n2 X O .\n1 X O .\n  a b c\nX played a3\nX wins by a line."),
        ("connect4", "4,moves", "1 2 3 4 5 6 7\nO to move"),
        ("line --seats 3 --gravity", "1,resign,2", "A played 2"),
        ("connect4 --computer 1", "4", "O played"),
        ("chess --computer 1 --seat 1", "", "White played"),
        ("tictactoe", "a1,b1,a2,b2,hint", "Try a3."),
    ],
)
def test_a_game_is_played_at_the_keyboard(arguments, typed, shown):
    result = play(arguments, typed)
    assert result.exit_code == 0
    assert shown in result.output


@pytest.mark.parametrize(
    ("arguments", "typed", "shown"),
    [
        (
            "reeds --fen Wicken --size 5 --number two --no-last-wins",
            f"{CUTS[0]},{CUTS[1]}",
            ["Wicken two: |||||\nCutter to move", "Wicken two: ||\nThatcher played cut 2", "Cutter to move"],
        ),
        ("reeds --size 1 --no-last-wins", CUTS[0], ["Thatcher wins"]),
        ("forced_capture --computer 8 --fen 3qk3/8/8/3p4/8/8/8/3QK3 --seat 1", "", ["White played Qxd5"]),
        ("chess960 --number 0", "", ["1  B  B  Q  N  N  R  K  R"]),
    ],
)
def test_a_game_added_to_the_catalogue_is_started_with_its_options_and_drawn(arguments, typed, shown):
    command = [sys.executable, "-m", "tests.support.other_games", "play", *arguments.split()]
    output = subprocess.run(command, input=typed.replace(",", "\n"), capture_output=True, text=True, check=True).stdout
    assert [text for text in shown if text not in output] == []


def test_undo_takes_back_the_computers_reply_too():
    assert play("chess --computer 1", "e4,undo,e4").output.count("White played e4") == 2


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("e5", "e5 is not legal here"), ("[/red]", "cannot read '[/red]'"), ("undo", "cannot undo"), ("claim", "no draw")],
)
def test_a_mistake_is_explained_and_the_game_goes_on(typed, advice):
    output = play("chess", f"{typed},e4").output
    assert advice in output
    assert "White played e4" in output


@pytest.mark.parametrize(("arguments", "cause"), [("go", "choose from chess"), ("gomoku --size 9", "no option 'size'")])
def test_a_bad_game_is_one_clear_line(arguments, cause):
    result = play(arguments)
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert cause in result.output


def test_a_terminal_gets_a_coloured_board():
    output = play("chess", FORCE_COLOR="1", TERM="xterm-256color", NO_COLOR=None).output
    assert "\x1b[" in output
    assert "♞" in output


def test_the_version_says_whether_the_core_is_compiled():
    mode = "interpreted" if board.__file__.endswith(".py") else "compiled"
    assert CliRunner().invoke(app, ["--version"]).output.endswith(f"({mode})\n")


def test_the_help_gives_the_ratings_of_the_chess_levels():
    assert ", ".join(map(str, describe("chess").level_ratings)) in play("--help", COLUMNS="400").output
