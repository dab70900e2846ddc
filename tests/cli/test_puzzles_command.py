import csv
import io

from typer.testing import CliRunner

from kibitz.cli import app
from kibitz.computer.puzzles import judge, read_file

MATE = '[Site "{}"]\n[FEN "{} b - - 0 1"]\n\n1... Ra2 2. Re8# 1-0\n\n'


def test_puzzles_are_printed_once_each_past_a_bad_game_and_can_be_read_back(tmp_path):
    first = MATE.format("https://example.org/1", "r5k1/5ppp/8/8/8/8/5PPP/4R1K1")
    second = MATE.format("=1+1", "r6k/6pp/8/8/8/8/6PP/4R2K")
    (tmp_path / "games.pgn").write_text(first + "1. e5 *\n\n" + second + first)
    result = CliRunner().invoke(app, ["pgn", "puzzles", str(tmp_path / "games.pgn")])
    assert result.exit_code == 1
    assert "game 2, line 6" in result.stderr
    assert [(row["FEN"], row["Moves"], row["GameUrl"]) for row in csv.DictReader(io.StringIO(result.stdout))] == [
        ("r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1", "a8a2 e1e8", "https://example.org/1"),
        ("r6k/6pp/8/8/8/8/6PP/4R2K b - - 0 1", "a8a2 e1e8", ""),
    ]
    assert [judge(puzzle, ["Re8"]).result for puzzle in read_file(io.BytesIO(result.stdout_bytes))] == ["solved"] * 2
