import copy
import json
import pickle
import re
import shutil
from pathlib import Path
from random import Random

import pytest

from kibitz import new_game
from kibitz.computer import Line, UciEngine, review, solve
from kibitz.computer.chess.explainer import explain_chess
from kibitz.computer.reviewing.reasons import SENTENCES
from kibitz.computer.reviewing.reviewer import Reviewer
from kibitz.computer.reviewing.scoring import accuracy_of, judgement_of, winning_chance
from tests.support.other_games import CUTS, Reeds

SCHOLARS_MATE = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#"
CATALOGUE = Path(__file__).parents[2] / "web/src/text/en/review-reasons.json"


def played(name, moves, **options):
    game = new_game(name, **options)
    for move in moves.split():
        game.play(move)
    return game


def line(moves, score):
    """A score such as "#2" is a mate."""
    return Line(moves.split(), *((None, int(score[1:])) if isinstance(score, str) else (score, None)))


def test_the_published_formulas():
    assert [round(winning_chance(cp), 1) for cp in (0, 100, -300, 1000, 5000)] == [50, 59.1, 24.9, 97.5, 97.5]
    assert [round(accuracy_of(lost), 1) for lost in (0, 10, 100)] == [100, 63.6, 0]


@pytest.mark.parametrize(
    ("best", "made", "judgement"),
    [
        (0, -54, None),
        (0, -55, "inaccuracy"),
        (0, -111, "mistake"),
        (0, -169, "blunder"),
        (3000, 1000, None),
        ("#1", "#9", None),
        ("#-9", "#-1", None),
        ("#2", 1000, "inaccuracy"),
        ("#2", 701, "mistake"),
        ("#2", 700, "blunder"),
        ("#2", "#-1", "blunder"),
        (-1000, "#-1", "inaccuracy"),
        (-701, "#-1", "mistake"),
        (-700, "#-1", "blunder"),
    ],
)
def test_judgements(best, made, judgement):
    assert judgement_of(line("a", best), line("b", made)) == judgement


def check_scholars_mate(report):
    *_, blunder, mate = report.moves
    assert (blunder.move, blunder.seat, blunder.judgement, blunder.mate) == ("g8f6", 1, "blunder", -1)
    assert (blunder.refutation, blunder.reason.text) == (["h5f7"], "This allows mate in 1.")
    assert blunder.line[0] == blunder.best != "g8f6"
    assert (mate.judgement, mate.best, mate.lost, mate.mate) == (None, "h5f7", 0, 1)
    assert report.accuracy[0] > report.accuracy[1]
    assert (len(report.chances), report.chances[-1]) == (8, 100)


def test_a_review_is_repeatable_and_leaves_the_game_alone():
    game = played("chess", SCHOLARS_MATE)
    report = review(game, nodes=3_000)
    check_scholars_mate(report)
    assert game == played("chess", SCHOLARS_MATE)
    assert review(game, nodes=3_000) == report


def test_another_engine_can_do_the_work():
    if not (shutil.which("stockfish") or Path("/usr/games/stockfish").exists()):
        pytest.skip("stockfish is not installed")
    with UciEngine("stockfish", {"Hash": 1}, timeout=60) as engine:
        check_scholars_mate(review(played("chess", SCHOLARS_MATE), nodes=3_000, engine=engine))


def test_each_brief_step_shows_progress_and_they_come_to_the_same_verdict():
    reviewer, percents = Reviewer(played("chess", SCHOLARS_MATE), nodes=3_000), []
    while not reviewer.is_done:
        reviewer.step(brief=True)
        percents.append(int(100 * reviewer.share_done))
    assert len(percents) > 8
    assert percents == sorted(set(percents))
    check_scholars_mate(reviewer.report())


def test_steps_survive_pickling_and_keep_to_the_nodes():
    game = played("chess", SCHOLARS_MATE)
    reviewer, shares = Reviewer(game, nodes=3_000), []
    with pytest.raises(ValueError, match="steps left"):
        reviewer.report()
    while not reviewer.is_done:
        reviewer.step()
        reviewer = pickle.loads(pickle.dumps(reviewer))
        shares.append(reviewer.share_done)
    assert 0 < shares[0] < 0.1 < 1 == shares[-1]
    assert shares == sorted(shares)
    assert reviewer._spent < 1.1 * 3_000 * 8
    assert reviewer.report() == review(game, nodes=3_000)


@pytest.mark.parametrize(("nodes", "error"), [(0, ValueError), (float("nan"), ValueError), ("9", TypeError)])
def test_bad_nodes_are_refused(nodes, error):
    with pytest.raises(error, match="nodes"):
        review(new_game("chess"), nodes=nodes)


def test_a_forced_move_is_never_faulted():
    [move] = review(played("chess", "Kg8", fen="7k/8/6K1/8/8/8/8/1R5R b"), nodes=1).moves
    assert (move.judgement, move.lost, move.best) == (None, 0, "h8g8")


def test_a_game_without_moves():
    report = review(new_game("tictactoe"))
    assert (report.moves, report.accuracy, report.chances) == ([], [None, None], [50])


def test_a_resignation_does_not_change_what_the_moves_were_worth():
    game = played("chess960", "e4", number=0)
    unfinished = review(game, nodes=500)
    game.withdraw(0, "resignation")
    assert review(game, nodes=500) == unfinished


def test_three_seats_and_a_withdrawal():
    game = played("line", "a1 e5 c3", rows=5, cols=5, k=3, seats=3)
    game.withdraw(0, "resignation")
    for move in ["e4", "c2", "a5", "c1"]:
        game.play(move)
    report = review(game, nodes=2_000)
    assert [move.seat for move in report.moves] == game.movers
    assert (report.moves[5].best, report.moves[5].reason.key) == ("e3", "missed_line")
    assert report.chances[0] > 0
    assert report.chances[3:] == [0] * 5
    assert len(report.accuracy) == 3


def test_a_new_game_is_reviewed_exactly():
    game = Reeds(6)
    game.play(CUTS[0])
    [move] = review(game).moves
    assert (move.best, move.reason.text) == (CUTS[1], "This turned a win into a loss.")


def value_after(game, move):
    trial = copy.copy(game)
    outcome = trial.play(move)
    return (outcome.winner is not None) if outcome else -solve(trial).value


@pytest.mark.parametrize("seed", range(12))
def test_tic_tac_toe_is_faulted_exactly_where_the_result_changes(seed):
    game, rng = new_game("tictactoe"), Random(seed)
    while not game.outcome:
        game.play(rng.choice(game.legal_moves()))
    check_against_the_solver(game, review(game, nodes=1), since=0)


def test_so_is_connect_four_where_only_the_result_can_be_proved():
    game = played("connect4", "4 4 4 4 3 5 2 1 5 3 3 6 6 5 2 2 7 1")
    check_against_the_solver(game, review(game, nodes=4_000), since=14)


def check_against_the_solver(game, report, since):
    for move in reversed(report.moves[since:]):
        game.undo()
        value = solve(game).value
        assert value_after(game, move.best) == value
        is_fault = value_after(game, move.move) < value
        assert (move.judgement, bool(move.reason)) == ("blunder" if is_fault else None, is_fault)


@pytest.mark.parametrize(
    ("name", "moves", "key"),
    [
        ("tictactoe", "b2 b1", "draw_to_loss"),
        ("tictactoe", "b2 b1 b3", "win_to_draw"),
        ("tictactoe", "a1 b2 a2 c1", "missed_block"),
        ("tictactoe", "a1 b1 a2 b2 c3", "missed_line"),
        ("gomoku", "h8 h7 h9 a1 h10 a3 h11 a5", "missed_block"),
    ],
)
def test_reasons_in_line_games(name, moves, key):
    assert review(played(name, moves), nodes=1_000).moves[-1].reason.key == key


@pytest.mark.parametrize(
    ("fen", "move", "text"),
    [
        ("7k/8/5K2/8/8/8/8/6Q1 w", "Qg6", "This is stalemate, so the game is a draw."),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ke2", "You had mate in 1."),
        ("6k1/pp2bppp/5n2/8/8/8/PP3PPP/2B1R1K1 b", "h6", "This leaves the bishop on e7 undefended."),
        ("6k1/pp3ppp/4p3/8/8/2N5/PP3PPP/6K1 w", "Nd5", "This leaves the knight on d5 undefended."),
        ("6k1/pp3ppp/4p3/8/4P3/2N5/PP3PPP/6K1 w", "Nd5", "This lets your opponent win the knight on d5."),
        ("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w", "h3", "You could have won the rook with a fork."),
        ("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b", "h6", "This loses the rook to a fork."),
        ("2r2k2/pp3ppp/8/3n4/8/8/PP3PPP/3R1K2 w", "h3", "You could have taken the knight on d5 for free."),
        ("4k3/pp3ppp/2q5/8/P7/8/1P3PPP/3R1BK1 w", "h3", "You could have won the queen with a pin."),
        ("8/pp6/8/q3k3/8/8/1P3PP1/6KR w", "g3", "You could have won the queen with a skewer."),
    ],
)
def test_reasons_in_chess(fen, move, text):
    assert review(played("chess", move, fen=fen), nodes=10_000).moves[0].reason.text == text


@pytest.mark.parametrize(
    ("best", "made"),
    [
        (line("g1f3", 30), line("d1h5 g7g6", "#-1")),  # a mate that the line does not show
        (line("e4d5 d8d5", 30), line("g1f3 d5e4 f3g5 g8f6 b1c3 b8c6 g5e4", -200)),  # a pawn that is won back
        (line("e4d5", 100), line("a2a3 e7e6", -100)),  # a capture whose answer the line leaves out
        (line("e4d5 d8d5", 30), line("a2a3 d5e4 b1c3", -900)),  # a pawn, which cannot be the whole story
    ],
)
def test_nothing_is_claimed_that_the_line_does_not_bear_out(best, made):
    assert explain_chess(played("chess", "e4 d5"), best, made) is None


def test_a_move_is_not_blamed_for_a_piece_that_the_best_line_loses_too():
    game = new_game("chess", fen="r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b")
    best, made = line("h7h6 d5c7 e8d7 c7a8 d7c8 g1f1 c8b8 a8b6 a7b6", -200), line("h7h5 d5c7 e8f8 c7a8 g7g6", -500)
    assert explain_chess(game, best, made).key == "loses_material"


def test_the_catalogue_has_every_sentence():
    def plain(message):
        return re.sub(r"\{(\w+), (number|select,( \w+ \{\w+\})+)\}", r"{\1}", message)

    catalogue = json.loads(CATALOGUE.read_text())
    assert {key: plain(message) for key, message in catalogue.items()} == {
        f"reason.{key}": sentence for key, sentence in SENTENCES.items()
    }
