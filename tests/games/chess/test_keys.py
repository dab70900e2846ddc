import pytest

from kibitz.games.chess import Position
from kibitz.games.chess.keys import position_key


@pytest.mark.parametrize(
    ("fen", "key"),
    [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 607627004033678434),
        ("rnbqkb1r/ppp1pppp/5n2/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6", 2243319214212800777),
        ("7k/8/8/8/8/8/8/K1Q5 b - -", -169288896467436704),
    ],
)
def test_keys_are_those_that_existing_databases_hold(fen, key):
    assert position_key(Position.from_fen(fen)) == key
