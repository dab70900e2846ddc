import io

import chess.engine
import chess.pgn
import pytest
from typer.testing import CliRunner

from kibitz.cli import app

GAME = """[White "Réti"]
[FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 1"]

1... Kh8 $14 { Hiding [%clk 0:01:00] [%eval -3] } ( 1... g6 { Air } ) 2. Ra8# $2 { [%eval 0.1] } 1-0
"""


@pytest.fixture
def review(tmp_path, monkeypatch):
    monkeypatch.setattr("kibitz.computer.reviewing.reviewer._NODES_A_POSITION", 2_000)

    def run(text, *arguments):
        (tmp_path / "games.pgn").write_text(text, "utf-8")
        return CliRunner().invoke(app, ["pgn", "review", str(tmp_path / "games.pgn"), *arguments])

    return run


def test_python_chess_reads_the_fresh_review_beside_the_old_notes(review):
    result = review(GAME)
    game = chess.pgn.read_game(io.StringIO(result.stdout))
    assert (result.exit_code, game.errors, game.headers["White"]) == (0, [], "Réti")
    hiding, air, better = game.variations
    assert (hiding.eval().white(), hiding.clock(), air.comments) == (chess.engine.Mate(1), 60, ["Air"])
    assert hiding.comments[0].startswith("Hiding")
    assert 14 in hiding.nags
    assert len(hiding.nags & {2, 4, 6}) == 1
    assert "This allows mate in 1." in better.starting_comments[0]
    assert (hiding.next().nags, hiding.next().comments) == (set(), [])


def test_a_second_review_changes_nothing(review):
    once = review(GAME).stdout
    assert review(once).stdout == once


def test_a_better_line_that_somebody_has_added_to_is_kept(review):
    before, after = review(GAME).stdout.rsplit(")", 1)
    assert "Mine" in review(f"{before} {{ Mine }} ){after}").stdout


def test_bad_games_are_reported_and_the_rest_go_on(review):
    result = review(f"1. d4 d4 *\n\n1. e4 -- *\n\n{GAME}")
    assert result.exit_code == 1
    assert "game 1, line 1: d4 is not legal here" in result.stderr
    assert "game 2, " in result.stderr
    assert "1. e4 -- *" in result.stdout
    assert "[%eval #1]" in result.stdout


def test_an_empty_file_is_said_to_be(review):
    assert "has no games" in review("").stderr


def test_a_missing_engine_or_file_is_one_clear_line(review, tmp_path):
    no_engine = review(GAME, "--engine", str(tmp_path / "absent"))
    no_file = CliRunner().invoke(app, ["pgn", "review", str(tmp_path / "absent")])
    for result, words in ((no_engine, "cannot start the engine"), (no_file, "cannot read")):
        assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
        assert words in result.stderr
