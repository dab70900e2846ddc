import pickle
import random
from copy import copy

import pytest

from kibitz import new_game
from kibitz.computer import review, solve
from kibitz.computer.puzzles import Finder, Puzzle, Verdict, find, first_rating, from_line, judge
from kibitz.games.errors import InvalidValueError, MoveError

BACK_RANK = "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1"


def played(name, moves, **options):
    game = new_game(name, **options)
    for move in moves.split():
        game.play(move)
    return game


def found_in(game):
    return find(game, review(game, nodes=8_000))


def chess_puzzle(fen, line):
    return from_line("chess", {"fen": fen}, [], line.split())


@pytest.mark.parametrize(
    ("fen", "moves", "solution", "theme"),
    [
        (None, "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7", "g8f6 h5f7", "mateIn1"),
        (None, "e4 e5 Nf3 Qh4 a3", "d8h4 f3h4", "hangingPiece"),
        ("3r2k1/2q2ppp/8/8/8/8/P3RPPP/4R1K1 b", "Qa5", "c7a5 e2e8 d8e8 e1e8", "backRankMate"),
        ("r5k1/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b", "Rc8", "a8c8 d5e7 g8f8 e7c8", "fork"),
    ],
)
def test_a_mistake_gives_a_puzzle_that_ends_at_mate_or_at_the_gain(fen, moves, solution, theme):
    game = played("chess", moves, fen=fen)
    before = copy(game)
    [found] = found_in(game)
    puzzle = found.puzzle("chess", {"fen": fen})
    assert (puzzle.solution, game) == (solution.split(), before)
    assert theme in puzzle.themes
    assert puzzle.position().view() == game.view(found.ply + 1)


@pytest.mark.parametrize(
    ("fen", "moves"),
    [
        pytest.param(None, "e4 e5 Qh5 Nc6 Qxe5", id="a plain recapture"),
        pytest.param("3q2k1/pp3ppp/8/8/8/1N3N2/PP3PPP/6K1 b", "Qd4", id="two moves win"),
        pytest.param("3n2k1/pp3ppp/8/8/8/8/PP3PPP/RQ2R1K1 b", "Ne6", id="won already"),
    ],
)
def test_what_is_no_puzzle(fen, moves):
    assert found_in(played("chess", moves, fen=fen)) == []


def test_a_chance_that_is_overlooked_twice_is_one_puzzle():
    found = found_in(played("chess", "e4 e5 Qh5 Nc6 Bc4 a6 a3 a5"))
    assert [each.solution[1] for each in found] == ["h5f7"]


def test_steps_survive_pickling():
    game = played("chess", "f3 e5 g4 a6 a3 Qh4")
    report = review(game, nodes=2_000)
    finder = Finder(game, report)
    while not finder.is_done:
        finder.step()
        finder = pickle.loads(pickle.dumps(finder))
    assert finder.found() == find(game, report) != []


def winning_moves(game):
    def wins(move):
        after = copy(game)
        outcome = after.play(move)
        return outcome.winner is not None if outcome else solve(after).value < 0

    return [move for move in game.legal_moves() if wins(move)]


@pytest.mark.parametrize(
    ("name", "options"), [("tictactoe", {}), ("line", {"rows": 4, "cols": 5, "k": 4, "gravity": True})]
)
def test_in_a_line_game_just_one_move_wins_at_each_step(name, options):
    chance, lengths = random.Random(1), set()
    for _ in range(25):
        game = new_game(name, **options)
        while not game.outcome:
            game.play(chance.choice(game.legal_moves()))
        for found in found_in(game):
            puzzle = found.puzzle(name, options)
            position = puzzle.position()
            for ply, move in enumerate(puzzle.answer[:-1]):
                assert ply % 2 or winning_moves(position) == [move]
                position.play(move)
            assert position.play(puzzle.answer[-1]).winner == puzzle.position().turn
            lengths.add(puzzle.themes[0])
    assert {"winIn1", "winIn2"} <= lengths


def test_three_seats_give_wins_in_one():
    [found] = found_in(played("line", "a1 a3 a5 b1 d4 e2 c1", rows=5, cols=5, k=3, seats=3))
    assert (found.solution, found.themes) == (["e2", "c1"], ["winIn1", "oneMove"])


def test_an_attempt_is_judged_move_by_move_in_any_spelling():
    puzzle = chess_puzzle(f"{BACK_RANK} b", "Rb8 Re8+ Rxe8 Rxe8#")
    assert (puzzle.lead_in, puzzle.answer) == ("a8b8", ["e2e8", "b8e8", "e1e8"])
    assert judge(puzzle, []) == Verdict("go_on")
    assert judge(puzzle, ["Re8"]) == judge(puzzle, ["e2e8"]) == Verdict("go_on", "b8e8")
    assert judge(puzzle, ["Re8", "Rxe8"]) == Verdict("solved")
    assert judge(puzzle, ["Re8", "h3"]) == judge(puzzle, ["Re7", "Re8"]) == Verdict("wrong")
    with pytest.raises(MoveError):
        judge(puzzle, ["Qe8"])


def test_any_win_in_one_is_accepted():
    assert judge(chess_puzzle("6k1/5ppp/8/8/8/8/8/RR4K1 w", "Ra8#"), ["Rb8"]) == Verdict("solved")
    puzzle = Puzzle("connect4", {}, ["3", "3", "4", "4", "5"], ["5", "6"], [])
    assert [judge(puzzle, [move]).result for move in "261"] == ["solved", "solved", "wrong"]


def test_a_line_takes_its_lead_in_from_the_moves_before_it_and_drops_a_last_reply():
    puzzle = from_line("chess", {}, ["e4", "e5", "Nf3", "Qh4"], ["Nxh4", "d6"])
    assert (puzzle.moves, puzzle.solution) == (["e2e4", "e7e5", "g1f3"], ["d8h4", "f3h4"])
    assert from_line("chess", {}, [], ["e4"]).solver_starts


@pytest.mark.parametrize(("line", "key"), [("", "puzzle_without_moves"), ("Nf3 Nf6 Ng1 Ng8 " * 11, "puzzle_too_long")])
def test_a_line_that_makes_no_puzzle_says_why(line, key):
    with pytest.raises(InvalidValueError) as refusal:
        from_line("chess", {}, [], line.split())
    assert refusal.value.key == key


@pytest.mark.parametrize(
    ("fen", "line", "themes"),
    [
        (f"{BACK_RANK} w", "Re8 Rxe8 Rxe8", "backRankMate mate mateIn2 short"),
        ("4r2k/6pp/7N/3Q4/8/8/8/6K1 w", "Qg8 Rxg8 Nf7", "sacrifice smotheredMate mate mateIn2 short"),
        ("8/8/q3k3/8/8/8/8/1K5R w", "Rh6 Kd5 Rxa6", "skewer short"),
        ("4k3/8/4q3/8/8/8/8/R4K2 w", "Re1 Kd7 Rxe6", "pin quietMove short"),
        ("3q2k1/6pp/8/8/8/3B4/8/3R2K1 w", "Bxh7 Kxh7 Rxd8", "discoveredAttack sacrifice short"),
        ("8/2q1P1k1/8/8/8/8/7P/7K w", "e8=N Kf7 Nxc7", "fork promotion underPromotion short"),
    ],
)
def test_themes_are_read_from_the_board(fen, line, themes):
    assert set(chess_puzzle(fen, line).themes) == {*themes.split(), "endgame"}


def test_a_longer_puzzle_starts_with_a_higher_rating():
    short, long = chess_puzzle("6k1/5ppp/8/8/8/8/8/R5K1 w", "Ra8"), chess_puzzle(f"{BACK_RANK} w", "Re8 Rxe8 Rxe8")
    assert first_rating(short) < first_rating(long)
