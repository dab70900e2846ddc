import io
import random

import pytest

from kibitz.games.chess import pgn
from tests.support.data import shared_data

GAME = '[Event "E"]\n[White "W"]\n[Result "1-0"]\n\n1. e4 { a comment } e5\n2. Nf3 ( 2. d4 ) Nc6 1-0\n\n'
SLIPS = [
    *'{}()[]"\\;%*-/:.1”\n ',
    *["\n\n", "\n\n1. d4 ", "\n.\n1 d4 ", " 0-1 ", " 1 - 0 ", " 1/2 ", "\\}", "{ {", "\r", " O-O ", " -- ", "\ufeff"],
    *['[Event "F"]\n', '[result "0-1"]\n', '[Variant "frc"]\n', '[FEN "4k3/8/8/8/8/8/4P3/4K3 w KQ - 0 1"]\n'],
]


def test_every_public_file_is_parted_and_decoded_as_read_does():
    paths = sorted(shared_data("pgn").rglob("*.pgn"))
    assert paths
    for path in paths:
        assert list(pgn.scan(path)) == [record.tags for record in pgn.read(path)], path


def test_so_is_text_with_slips_in_it():
    chance = random.Random(17)
    for _ in range(3000):
        text = GAME * 3
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(SLIPS) + text[at + chance.choice([0, 0, 1, 4]) :]
        assert list(pgn.scan(io.StringIO(text))) == [record.tags for record in pgn.read(io.StringIO(text))], text


def test_a_file_that_is_not_text_is_refused():
    with pytest.raises(ValueError, match="name its encoding"):
        list(pgn.scan(io.BytesIO(GAME.encode("utf-16"))))
