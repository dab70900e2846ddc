import copy
import io
import pickle

import chess.pgn
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kibitz.games.chess import Position, pgn

E4 = Position().parse("e4")
PIECES = ["{", "}", "\n", "\r", "\\", '"', "]", '[Event "x"]', " ", ";", "%", "1-0", "*", "1.", "e4", "(", ")", "é"]
AWKWARD = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


def read(text):
    return list(pgn.read(io.StringIO(text)))


@settings(derandomize=True, max_examples=200, deadline=None, suppress_health_check=[HealthCheck.too_slow])
@given(AWKWARD, AWKWARD)
def test_tags_and_comments_stay_text(name, comment):
    text = pgn.dumps(pgn.Record({"White": name}, pgn.Variation([E4], {1: [comment]})))
    first, second = read(text * 2)
    assert first == second
    assert (first.error, first.mainline()) == (None, [E4])
    assert first.tags == {"White": name.replace("\n", " ").replace("\r", " "), "Result": "*"}
    assert first.main.notes[1][0].split() == comment.replace("}", "\uff5d").split()
    assert [move.uci() for move in chess.pgn.read_game(io.StringIO(text)).mainline_moves()] == ["e2e4"]


@settings(derandomize=True, max_examples=300, deadline=None, suppress_health_check=[HealthCheck.too_slow])
@given(AWKWARD)
def test_whatever_reads_whole_survives_a_round_trip(text):
    whole = [record for record in read(text) if not record.error]
    assert read("".join(map(pgn.dumps, whole))) == whole


def test_notes_keep_their_places_and_order():
    movetext = "{ a } 1. e4 $1 { b } ( { c } 1. d4 ( 1. c4 ) 1... -- ) { d } { e } 1... e5 *"
    assert pgn.dumps(*read(movetext)) == f'[Result "*"]\n\n{movetext}\n\n'


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (pgn.Record({'A "b"]': "c"}), "cannot name a tag"),
        (pgn.Record(main=pgn.Variation([E4, E4])), "not legal"),
        (pgn.Record(main=pgn.Variation([E4], {2: ["lost"]})), "notes after 2 moves"),
        (pgn.Record(main=pgn.Variation([E4], {0: [pgn.Variation([E4])]})), "must follow the move"),
        (pgn.Record(main=pgn.Variation([E4], {1: [1000]})), "not a NAG"),
        (pgn.Record(main=pgn.Variation([E4], {1: [-1]})), "not a NAG"),
        (pgn.Record({"Fen": "8/8"}), "would be read as FEN"),
    ],
)
def test_a_record_that_pgn_cannot_hold_is_refused(record, cause):
    with pytest.raises(ValueError, match=cause):
        pgn.dumps(record)


def test_a_long_and_deep_record_pickles_copies_and_compares():
    [record] = read("Nf3 Nf6 Ng1 Ng8 " * 500 + "e4 " + "(d4 " * 64 + ")" * 64 + " -- *")
    assert (record.error, len(record.mainline())) == (None, 2002)
    twin = copy.deepcopy(record)
    assert record == twin == pickle.loads(pickle.dumps(record)) == read(pgn.dumps(record))[0]
    twin.main.moves.pop()
    assert record != twin


def test_notes_that_other_programs_refuse_move_to_where_they_take_them():
    assert "1. e4 { aside } ( 1. d4 $142 ) *" in pgn.dumps(*read("1. e4 ({aside}) () ($142 1. d4) *"))
