import lzma
import runpy
import shutil
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.fixture
def run(monkeypatch, capsys):
    def run(name, *arguments):
        monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
        runpy.run_path(str(EXAMPLES / name))
        return capsys.readouterr()

    return run


def test_blunders_are_found_for_either_side_and_a_bad_game_is_passed_over(run, tmp_path):
    if not (shutil.which("stockfish") or Path("/usr/games/stockfish").exists()):
        pytest.skip("stockfish is not installed")
    path = tmp_path / "games.pgn"
    path.write_text(
        '[White "Ann"]\n[Black "Bo"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n'
        '[White "Cy"]\n\n1. e5 *\n\n'
        '[White "Di"]\n[FEN "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"]\n\n1. Qg6 1/2-1/2\n'
    )
    lines = run("blunders.py", path, 2000).out.splitlines()
    starts = ["Ann - Bo", "  3... Nf6??", "Cy - ?", "  not read: line", "Di - ?", "  1. Qg6?? loses 10.0; Qg7# was"]
    assert len(lines) == len(starts)
    assert [line[: len(start)] for line, start in zip(lines, starts, strict=True)] == starts


@pytest.mark.parametrize("lost_bytes", [0, 8])
def test_openings_are_counted_by_family_even_in_a_download_cut_short(run, tmp_path, lost_bytes):
    games = [
        ('[ECO "C00"]', "0-1"),
        ('[Opening "Sicilian Defense: Najdorf Variation"]', "1-0"),
        ('[Opening "Sicilian Defense"]', "1/2-1/2"),
        ('[Opening "Sicilian Defense"]', "*"),
    ]
    packed = lzma.compress("".join(f'{tag}\n[Result "{end}"]\n\n1. e4 {end}\n\n' for tag, end in games).encode())
    path = tmp_path / "dump.pgn.xz"
    path.write_bytes(packed[: len(packed) - lost_bytes])
    out, err = run("openings.py", path)
    assert out.splitlines() == [
        "    Games White  Draw Black  Opening",
        "        2   50%   50%    0%  Sicilian Defense",
        "        1    0%    0%  100%  C00",
    ]
    assert err.startswith("Stopped early") == bool(lost_bytes)
