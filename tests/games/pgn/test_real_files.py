import csv
import io
import os
import shutil
import subprocess
from functools import cache

import chess.pgn
import pytest

from kibitz.games.chess import pgn
from tests.support.data import shared_data

# The games with a fault, by number. Every other game of these files reads whole.
FAULTS = {
    "immortal_games": [1, 17, 25, 34],
    "antichess": [1, 2],
    "antichess-programfox": [1, 2],
    "horde": [1],
    "knightvuillaume-jannlee-zh-lichess": [1],
    "saturs-jannlee-zh-lichess": [1],
    "optional-kings": [1, 2, 3],
    "linebreak-linux": [1],
    "linebreak-mac": [1],
    "linebreak-windows": [1],
    "semantic-error": [1, 2, 3, 4, 5, 6, 7],
    "syntactic-error-1": [1, 3, 4, 5, 7, 9, 12, 13, 14, 15, 17, 18, 19, 20, 21],
    **{f"syntactic-error-{number}": [1] for number in (2, 3, 4, 5)},
}


@cache
def files():
    paths = [*shared_data("pgn").rglob("*.pgn"), *shared_data("tactics").glob("*.pgn")]
    return {path.stem: list(pgn.read(path)) for path in sorted(paths)}


@cache
def written():
    """Each whole game with its text, up to 40 a file."""
    whole = [record for records in files().values() for record in records[:40] if not record.error]
    return [(record, pgn.dumps(record)) for record in whole]


def test_every_game_ends_as_expected():
    with shared_data("pgn/expected.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    for row in rows:
        record = files()[row["file"].removesuffix(".pgn")][int(row["game"]) - 1]
        assert (record.tags["Result"], bool(record.error)) == (row["result"], bool(row["error"])), row
        if not record.error:
            assert (len(record.mainline()), record.end().fen()) == (int(row["mainline_plies"]), row["final_fen"]), row
    assert sum(len(files()[name.removesuffix(".pgn")]) for name in {row["file"] for row in rows}) == len(rows)


def test_only_the_bad_games_have_faults():
    found = {name: [n for n, record in enumerate(records, 1) if record.error] for name, records in files().items()}
    assert {name: numbers for name, numbers in found.items() if numbers} == FAULTS


def test_odd_layouts_hold_the_right_number_of_games():
    counts = {"lichess-broadcast-headers-only": 20, "barnes-horton": 1, "chessbase-empty-line": 1, "empty": 0}
    assert {name: len(files()[name]) for name in counts} == counts


def test_a_round_trip_loses_nothing():
    records, texts = zip(*written(), strict=True)
    assert tuple(pgn.read(io.StringIO("".join(texts)))) == records


def test_python_chess_reads_what_we_write():
    for record, text in written():
        game = chess.pgn.read_game(io.StringIO(text))
        assert (game.errors, game.end().board().fen()) == ([], record.end().fen()), text


def test_pgn_extract_reads_what_we_write():
    program = shutil.which("pgn-extract", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if not program:
        pytest.skip("pgn-extract is not installed")
    records, texts = zip(*written(), strict=True)
    done = subprocess.run([program, "-s", "--allownullmoves"], input="".join(texts).encode(), capture_output=True)
    again = pgn.read(pgn.decode(io.BytesIO(done.stdout)))
    assert [record.mainline() for record in again] == [record.mainline() for record in records], done.stderr
