import gzip
from contextlib import closing

import pytest
from typer.testing import CliRunner

from kibitz.cli import app
from kibitz.storage.database import Database
from kibitz.storage.sqlite import sqlite_engine


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.pgn").write_text("1. e4 e5 *")
    (tmp_path / "bad.pgn").write_text("1. e4 *\n\n1. d4 d4 *\n\n1. c4")
    (tmp_path / "wide.pgn").write_text("1. e4 e5 *", "utf-16")


def check(*arguments, **environment):
    return CliRunner().invoke(app, ["pgn", "check", *arguments], env=environment)


def test_a_sound_file_gets_a_summary_alone():
    result = check("good.pgn")
    assert (result.exit_code, result.output) == (0, "good.pgn: 1 game, 2 half-moves, 0 faults\n")


def test_a_compressed_file_is_checked_as_far_as_it_goes(tmp_path):
    (tmp_path / "cut.PGN.GZ").write_bytes(gzip.compress(b"1. e4 e5 *\n")[:-4])
    result = check("cut.PGN.GZ")
    assert result.exit_code == 1
    assert "game 2, the compressed file is cut short" in result.output
    assert "2 half-moves, 1 fault" in result.output


def test_each_fault_and_warning_has_its_file_line_and_cause():
    result = check("bad.pgn")
    assert result.exit_code == 1
    assert result.output.splitlines() == [
        "bad.pgn: game 2, line 3: d4 is not legal here",
        "bad.pgn: game 3, line 5: the moves stop with no result, so the game may be cut short (a warning)",
        "bad.pgn: 3 games, 3 half-moves, 1 fault",
    ]


def test_a_missing_file_is_one_line_and_the_rest_are_still_checked():
    result = check("lost.pgn", "good.pgn")
    assert (result.exit_code, result.stderr) == (1, "kibitz: cannot read lost.pgn: No such file or directory\n")
    assert "good.pgn: 1 game" in result.stdout


@pytest.mark.parametrize(
    ("encoding", "code", "words"),
    [("utf-16", 0, "0 faults"), ("utf-8", 1, "it is not utf-8"), ("runes", 1, "'runes' is not a text encoding")],
)
def test_an_encoding_can_be_named(encoding, code, words):
    result = check("wide.pgn", "--encoding", encoding)
    assert result.exit_code == code
    assert words in result.output


def test_a_terminal_shows_progress():
    assert "100%" in check("good.pgn", TTY_COMPATIBLE="1", TERM="xterm").output


def test_a_fault_is_shown_in_any_locale(tmp_path):
    (tmp_path / "figurine.pgn").write_text("1. ♘f6 *", "utf-8")
    result = CliRunner(charset="ascii").invoke(app, ["pgn", "check", "figurine.pgn"])
    assert "line 1: \\u2658f6 is not legal here" in result.stdout


@pytest.mark.parametrize("command", [["check"], ["import", "--data", "club"]])
def test_a_file_that_is_not_utf_8_is_said_to_be_so_even_if_its_game_is_refused(tmp_path, command):
    (tmp_path / "club").mkdir()
    with closing(Database(sqlite_engine(tmp_path / "club" / "kibitz.db"))) as database:
        database.migrate()
    (tmp_path / "old.pgn").write_text('[White "Нина"] 1. e5 *', "cp1251")
    assert "game 1, line 1: the file is not UTF-8" in CliRunner().invoke(app, ["pgn", *command, "old.pgn"]).output
