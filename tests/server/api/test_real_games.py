import csv

import chess.pgn
import pytest

from tests.support.client import Match
from tests.support.data import shared_data

FIVEFOLD = {("world_matches.pgn", 259), ("world_matches.pgn", 267)}


def games_of(file, numbers):
    with shared_data("pgn/expected.tsv").open() as table:
        rows = {int(row["game"]): row for row in csv.DictReader(table, delimiter="\t") if row["file"] == file}
    with shared_data(f"pgn/{file}").open(encoding="latin-1") as source:
        for number in range(1, max(numbers) + 1):
            if number in numbers:
                yield number, [move.uci() for move in chess.pgn.read_game(source).mainline_moves()], rows[number]
            else:
                chess.pgn.skip_game(source)


def play_until_over(match, moves):
    with match.players[0].socket(match.id) as white, match.players[1].socket(match.id) as black:
        for ply, move in enumerate(moves):
            socket = (white, black)[ply % 2]
            socket.send(type="move", move=move, version=ply, request_id=ply)
            reply = socket.receive("ack", "error")
            if reply["type"] == "error":
                assert reply["code"] == "game_over"
                break
    return match.snapshot()


@pytest.mark.parametrize(
    ("file", "numbers"),
    [
        ("world_matches.pgn", [*range(1, 600, 60), 259, 267]),
        ("twic-232games.pgn", range(1, 232, 25)),
        ("isle-of-man-2019.pgn", range(1, 11)),
    ],
)
def test_tournament_games_reach_their_final_position_or_an_automatic_ending_first(server, file, numbers):
    for number, moves, expected in games_of(file, numbers):
        table = play_until_over(Match(server), moves)
        if (file, number) in FIVEFOLD:
            assert table["outcome"] == {"winner": None, "reason": "fivefold_repetition"}
            assert len(table["moves"]) < len(moves)
        else:
            assert table["view"]["fen"] == expected["final_fen"]
