import io
from itertools import islice

import chess.engine
import chess.pgn
import pytest

from kibitz import new_game
from kibitz.games.chess import pgn
from kibitz.games.chess.game import ChessGame
from kibitz.games.chess.position import Position
from kibitz.games.outcome import Outcome, Reason
from tests.support.data import shared_data

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


def record_of(text):
    (record,) = pgn.read(io.StringIO(text))
    return record


def moves_of(record):
    return " ".join(pgn.dumps(record).split("\n\n")[1].split())


def assert_agrees_with_python_chess(record, text):
    nodes = chess.pgn.read_game(io.StringIO(text)).mainline()
    for step, node in zip(record.walk(), nodes, strict=True):
        score = node.eval() and node.eval().white()
        assert step.eval == (score and pgn.Evaluation(score.score(), score.mate(), node.eval_depth()))
        assert step.clock == pytest.approx(node.clock())
        assert [*step.circles, *step.arrows] == [arrow.pgn() for arrow in node.arrows()]


@pytest.mark.parametrize("name", ["lichess-db-clocks.pgn", "chesscom-clocks.pgn"])
def test_real_values_are_read_as_python_chess_reads_them(name):
    records = list(islice(pgn.read(shared_data("pgn") / name), 40))
    assert any(step.clock for step in records[0].walk())
    for record in records:
        assert_agrees_with_python_chess(record, pgn.dumps(record))


def test_values_are_written_apart_from_the_words_and_python_chess_reads_them():
    record = record_of("1. e4 {Good [%clk 0:01:00] move [%emt 0:00:02]} (1. d4) {really} e5 (1... c5) 2. Nf3 *")
    first, second, third = record.walk()
    first.clock, first.eval, first.circles, first.arrows = 3599.9996, pgn.Evaluation(-7, depth=20), ["Re4"], ["g1f3"]
    second.clock, second.eval, second.nags = 60.25, pgn.Evaluation(mate=-3), [2]
    third.clock, third.eval = 0, pgn.Evaluation(0)
    assert (first.comment, first.clock, first.arrows, third.clock) == ("Good move really", 3600, ("Gg1f3",), 0)
    first.comment = "Best"
    assert (first.comment, first.circles, second.nags) == ("Best", ("Re4",), (2,))
    assert "[%emt 0:00:02]" in pgn.dumps(record)
    assert record_of(pgn.dumps(record)) == record
    assert_agrees_with_python_chess(record, pgn.dumps(record))
    third.clock = third.eval = None
    assert 3 not in record.main.notes


@pytest.mark.parametrize(
    ("name", "value"),
    [("clock", -1), ("arrows", ["e4"]), ("circles", ["e4] }"]), ("eval", 30), ("nags", "!?"), ("clock", "0:01:00")],
)
def test_a_bad_value_changes_nothing(name, value):
    record = record_of("1. e4 *")
    with pytest.raises((ValueError, TypeError)):
        setattr(next(record.walk()), name, value)
    assert not record.main.notes


def test_a_walk_visits_variations_in_written_order_with_their_positions():
    steps = list(record_of("1. e4 e5 (1... c5 2. Nf3 (2. c3) --) 2. d4 *").walk(variations=True))
    assert " ".join(f"{step.san}:{step.depth}" for step in steps) == "e4:0 e5:0 c5:1 Nf3:1 c3:2 --:1 d4:0"
    assert (steps[4].before, steps[6].before) == (steps[2].after, steps[1].after)


def test_variations_are_added_promoted_with_their_notes_and_removed():
    record = record_of("1. e4 e5 {a} (1... c5 $1 2. Nf3 {b} (2. c3)) 2. d4 {c} *")
    step = list(record.walk())[1]
    french = step.add_variation("e6 d4")
    with pytest.raises(ValueError, match="not legal"):
        step.add_variation("d5 d5")
    demoted = step.promote(step.variations[0])
    assert moves_of(record) == "1. e4 c5 $1 ( 1... e5 { a } 2. d4 { c } ) ( 1... e6 2. d4 ) 2. Nf3 { b } ( 2. c3 ) *"
    step.promote(demoted)
    step.remove_variation(french)
    assert record == record_of("1. e4 e5 {a} (1... c5 $1 2. Nf3 {b} (2. c3)) 2. d4 {c} *")
    with pytest.raises(ValueError, match="not one of"):
        step.promote(french)


@pytest.mark.parametrize(
    ("start", "moves", "end"),
    [
        (Position(), "e4", lambda game: None),
        (Position(), "f3 e5 g4 Qh4", lambda game: None),
        (Position(), SHUFFLE * 4, lambda game: None),
        (Position(), SHUFFLE * 2, ChessGame.claim_draw),
        (Position(), "e4", lambda game: game.withdraw(1, "resignation")),
        (Position.from_fen("4k3/8/8/8/8/8/4P3/4K3 b - - 3 40"), "Kd7", lambda game: game.withdraw(0, "timeout")),
        (Position.from_fen("1r4kr/8/8/8/8/8/8/1R4KR w KQkq - 0 1", True), "O-O", lambda game: None),
    ],
)
def test_a_game_is_written_and_comes_back(start, moves, end):
    game = ChessGame(start)
    for move in moves.split():
        game.play(move)
    end(game)
    assert record_of(pgn.dumps(game)).to_game() == game
    assert chess.pgn.read_game(io.StringIO(pgn.dumps(game))).end().board().board_fen() in game.position.fen()


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        (SHUFFLE * 5 + "e4 *", None),
        (SHUFFLE * 5 + "0-1", Outcome(1, Reason.RECORDED)),
        ('[Termination "Ann won by resignation"] 1. e4 1-0', Outcome(0, Reason.RESIGNATION)),
        ('[Result "-:+"]', Outcome(1, Reason.FORFEIT)),
    ],
)
def test_a_record_becomes_a_game_with_its_own_ending_and_back(text, outcome):
    game = record_of(text).to_game()
    assert (game.outcome, pgn.Record.from_game(game).main) == (outcome, record_of(text).main)
    assert pgn.Record.from_game(game).to_game() == game


def test_what_cannot_be_converted_is_named():
    with pytest.raises(TypeError, match="only games of chess"):
        pgn.dumps(new_game("connect4"))
    for text, cause in {"1. e4 -- *": "null move", "1. e5 *": "not read whole"}.items():
        with pytest.raises(ValueError, match=cause):
            record_of(text).to_game()


@pytest.mark.parametrize("nothing", [None, ""])
def test_none_or_an_empty_value_erases(nothing):
    record = record_of("1. e4 $1 { Good [%cal Ge2e4] [%csl Re4] } *")
    [step] = record.walk()
    step.comment = step.nags = step.arrows = step.circles = nothing
    assert not record.main.notes


def test_marks_are_taken_as_a_picture_takes_them():
    [step] = record_of("1. e4 *").walk()
    step.arrows, step.circles = [step.move, ("d2", "d4"), "Ra7a8q"], "Re4,d5"
    assert (step.arrows, step.circles) == (("Ge2e4", "Gd2d4", "Ra7a8"), ("Re4", "Gd5"))
    assert step.before.svg(arrows=step.move, squares=None) == step.before.svg(arrows=[["e2", "e4"]])


def test_a_variation_is_added_from_one_move_or_from_numbered_text():
    record = record_of("1. e4 e5 *")
    _, step = record.walk()
    step.add_variation(step.before.parse("e6"))
    step.add_variation(step.before.variation_san(["c5", "Nf3"]))
    assert moves_of(record) == "1. e4 e5 ( 1... e6 ) ( 1... c5 2. Nf3 ) *"


def test_a_position_is_written_as_a_game_with_no_moves():
    position = Position().play("e4")
    assert record_of(pgn.dumps(position)).end() == position


def test_a_value_of_the_wrong_kind_is_told_what_to_be():
    with pytest.raises(TypeError, match="WhiteElo must be text"):
        pgn.dumps(pgn.Record({"WhiteElo": 1500}))
    with pytest.raises(TypeError, match="from_fen"):
        ChessGame(Position().fen())
    for text in ("1. e4 e5 *", '[Event "?"]\n\n1. e4 *\n\n' * 50):
        with pytest.raises(FileNotFoundError, match="StringIO"):
            next(pgn.read(text))
