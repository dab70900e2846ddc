from copy import copy
from itertools import islice
from random import Random

import pytest

from kibitz import GAME_NAMES, MoveError, new_game
from kibitz.computer import analyse, choose_move, solve
from kibitz.computer.analyser import Recall, merit
from kibitz.computer.analysis import analyse_within
from kibitz.computer.budget import Budget
from kibitz.computer.chess.lines import deepening
from kibitz.computer.chess.memory import Memory
from kibitz.games.chess import ChessGame, Position, is_compiled, pgn
from tests.computer.test_any_game import POISONED_PAWN, Misere
from tests.computer.test_solve import played, results_by_brute_force
from tests.support.data import shared_data
from tests.support.other_games import CUTS, ForcedCapture, Reeds

PLENTY = 10**8


def checked(game, lines=3, **limits):
    """The analysis, once all that is promised of every analysis has been checked."""
    before = copy(game)
    found = analyse(game, lines, **limits)
    assert game == before
    assert len({line.moves[0] for line in found}) == len(found) == min(lines, len(game.legal_moves()))
    assert found == sorted(found, key=merit, reverse=True)
    for line in found:
        assert (line.score_cp is None) != (line.mate is None)
        assert line.mate != 0
        end = ended(game, line)
        if end.outcome and end.outcome.winner is not None and line.mate:
            assert (end.outcome.winner == game.turn) == (line.mate > 0)
    return found


def ended(game, line):
    game = copy(game)
    for move in line.moves:
        assert move in game.legal_moves()
        game.play(move)
    return game


def after_random_moves(game, plies, rng):
    for _ in range(plies):
        if game.play(rng.choice(game.legal_moves())):
            game.undo()
    return game


GAMES = [(name, {"number": 7} if name == "chess960" else {}) for name in GAME_NAMES] + [
    ("line", {"rows": 5, "cols": 5, "k": 3, "seats": 3}),
    ("line", {"rows": 6, "cols": 8, "k": 4, "seats": 4, "gravity": True}),
    ("line", {"rows": 7, "cols": 7, "k": 4, "exact": True}),
    ("line", {"rows": 7, "cols": 9, "k": 5, "gravity": True}),
    ("line", {"rows": 1, "cols": 40, "k": 3}),
    ("line", {"rows": 40, "cols": 40, "k": 4, "gravity": True}),
]


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_every_game_gives_legal_lines_repeatably_on_any_budget(name, options):
    rng, nodes = Random(1), 3000 if is_compiled() else 300
    for plies in (0, 5, 12, 25) if is_compiled() else (8,):
        game = after_random_moves(new_game(name, **options), plies, rng)
        checked(game, nodes=1)
        assert checked(game, 4, nodes=nodes) == analyse(game, 4, nodes=nodes)


@pytest.mark.parametrize(
    ("options", "plies", "nodes"),
    [
        ({"rows": 3, "cols": 3, "k": 3}, 0, 1),
        ({"rows": 3, "cols": 3, "k": 3}, 3, 1),
        ({"rows": 3, "cols": 3, "k": 3}, 8, 1),
        ({"rows": 3, "cols": 4, "k": 3, "exact": True}, 4, PLENTY),
        ({"rows": 3, "cols": 4, "k": 3, "gravity": True}, 2, PLENTY),
        ({"rows": 4, "cols": 4, "k": 4, "gravity": True}, 6, PLENTY),
        ({"rows": 4, "cols": 4, "k": 4, "gravity": True}, 15, PLENTY),
    ],
)
def test_every_line_of_a_small_game_is_exact_and_runs_to_the_end(options, plies, nodes):
    for seed in range(4 if plies else 1):
        game = after_random_moves(new_game("line", **options), plies, Random(seed))
        truth = results_by_brute_force(game)
        lines = checked(game, 20, nodes=nodes)
        for line in lines:
            value, length = truth[line.moves[0]]
            assert (line.score_cp, line.mate) == ((None, value * ((length + 1) // 2)) if value else (0, None))
            assert line.exact
            assert len(line.moves) == length
            assert ended(game, line).outcome.winner == {1: game.turn, 0: None, -1: 1 - game.turn}[value]
        assert list(map(merit, analyse(game, 2, nodes=nodes))) == list(map(merit, lines[:2]))


def mate_of(score, plies):
    """From the benchmark's score, which is 22 less the winner's stones at the end."""
    if score > 0:
        return 22 - score - plies // 2
    return -(22 + score - (plies + 1) // 2) if score else None


@pytest.mark.parametrize("name", ["Test_L3_R1", "Test_L2_R1"])
def test_connect_four_agrees_with_the_published_scores(name):
    for row in shared_data(f"connect4/{name}").read_text().splitlines()[: 20 if is_compiled() else 2]:
        moves, score = row.split()
        game = played(moves)
        lines = checked(game, 2, nodes=PLENTY)
        assert lines[0].mate == mate_of(int(score), len(moves))
        assert all(line.exact and ended(game, line).outcome for line in lines)


def test_the_book_says_who_wins_connect_four_where_the_solver_cannot():
    best, second, _ = checked(played(""), nodes=5000)
    assert (best.moves[0], best.mate, best.exact, second.mate) == ("4", 21, False, None)
    assert {line.mate for line in checked(played("4"), nodes=5000)} == {-20}


def test_a_forced_result_short_of_exact_is_never_wrong():
    forced = 0
    for row in shared_data("connect4/Test_L2_R1").read_text().splitlines()[: 20 if is_compiled() else 4]:
        game = played(row.split()[0])
        guesses = checked(game, 7, nodes=600)
        for line in [line for line in guesses if line.mate]:
            [truth] = analyse_within(game, 1, Budget(), among=line.moves[:1])
            assert 0 < truth.mate / line.mate <= 1
            forced += 1
    assert forced


@pytest.mark.parametrize("side", [15, 60])
def test_fours_are_followed_to_the_win_and_a_threat_must_be_met(side):
    game = played(["h8", "a1", "i8", "a3", "j8", "a5"], "line", rows=side, cols=side, k=5)
    first, second, _ = checked(game, nodes=2000)
    assert {(line.moves[0], line.mate) for line in (first, second)} == {("g8", 2), ("k8", 2)}
    assert ended(game, first).outcome.winner == 0
    game.undo()
    lines = checked(game, 6, nodes=2000)
    assert {line.moves[0] for line in lines if line.mate is None} == {"g8", "k8"}
    assert {line.mate for line in lines[2:]} == {-2}


def test_a_huge_board_keeps_to_its_budget_and_sees_a_far_win():
    game = played(["c5", "zz900", "d5", "zz800", "e5", "zz700", "f5", "zz600"], "line", rows=1000, cols=1000, k=5)
    budget = Budget(2000)
    lines = analyse_within(game, 3, budget)
    assert {(line.moves[0], line.mate) for line in lines[:2]} == {("b5", 1), ("g5", 1)}
    assert len(lines) == 3
    assert budget.spent < 3000


@pytest.mark.parametrize("moves", [2, 3] if is_compiled() else [2])
def test_a_mate_is_shown_to_its_end(moves):
    for record in islice(pgn.read(shared_data(f"tactics/mate_in_{moves}.pgn")), 8 if is_compiled() else 1):
        game = ChessGame(record.start())
        [line] = checked(game, 1, nodes=200_000)
        assert (line.mate, len(line.moves)) == (moves, 2 * moves - 1)
        assert ended(game, line).outcome.winner == game.turn
        game.play(line.moves[0])
        assert analyse(game, 1, nodes=200_000)[0].mate == 1 - moves


def test_a_mate_by_zugzwang_is_not_pruned_away():
    best, second = checked(new_game("chess", fen="kbK5/pp6/1P6/8/8/8/8/R7 w"), 2, nodes=10_000)
    assert (best.moves[0], best.mate) == ("a1a6", 2)
    assert second.mate != 2


def test_a_line_shows_why_a_move_wins_material():
    fork = Position.from_fen("q3k3/6pp/8/3N4/8/8/5PPP/6K1 w")
    best, second = analyse(fork, 2, nodes=3000)
    assert best.moves[0::2][:2] == ["d5c7", "c7a8"]
    assert best.score_cp > 100 > -300 > second.score_cp


def test_only_a_third_occurrence_saves_a_lost_game():
    game = new_game("chess", fen="6nk/8/8/8/8/8/R7/KQ6 w")
    for move in ["Ra3", "Nf6", "Ra2"]:
        game.play(move)
    assert merit(analyse(game, 1, nodes=3000)[0]) < (0, -300)
    for move in ["Ng8", "Ra3", "Nf6", "Ra2"]:
        game.play(move)
    [line] = analyse(game, 1, nodes=3000)
    assert (line.moves[0], line.score_cp) == ("f6g8", 0)


def test_a_game_of_ones_own_is_searched_by_its_own_rules():
    lines = checked(Reeds(6), nodes=PLENTY)
    assert [(line.moves[0], line.mate, line.exact) for line in lines[:1]] == [(CUTS[1], 2, True)]
    assert [line.mate for line in lines[1:]] == [-2, -1]
    assert [line.moves[0] for line in checked(ForcedCapture(POISONED_PAWN), nodes=1000)] == ["d1d5"]
    assert not any(line.exact for line in checked(Reeds(90), nodes=1))


def test_a_game_of_ones_own_has_proved_draws_and_moves_that_lose_at_once():
    game = Misere(rows=3, cols=3, k=3)
    for move in ["b2", "a1", "c3", "a2", "c2", "b1"]:
        game.play(move)
    lines = {line.moves[0]: (line.score_cp, line.mate, line.exact) for line in checked(game, nodes=PLENTY)}
    assert lines == {"c1": (None, -1, True), "a3": (None, -1, True), "b3": (None, 1, True)}
    game.undo(4)
    assert (0, True) in [(line.score_cp, line.exact) for line in checked(game, nodes=PLENTY)]


@pytest.mark.parametrize(
    ("game", "among"),
    [
        (new_game("chess"), ["a2a3", "g2g4"]),
        (played("4433"), ["1", "7"]),
        (played(["h8"], "gomoku"), ["a1", "o15"]),
        (played(["h8"], "line", rows=99, cols=99), ["a1", "cc90"]),
        (Reeds(9), CUTS[1:]),
    ],
)
def test_chosen_moves_can_be_scored_alone(game, among):
    assert {line.moves[0] for line in analyse_within(game, 3, Budget(2000), among)} == set(among)


def test_a_recall_saves_the_solver_work():
    game, recall, first, second = played("52753311433677442422121"), Recall(), Budget(), Budget()
    [cold], [warm] = (analyse_within(game, 1, budget, recall=recall) for budget in (first, second))
    assert cold.mate == warm.mate
    assert second.spent < first.spent / 2


def test_a_recall_saves_the_chess_search_work():
    game, recall = new_game("chess"), Recall()
    [line] = analyse_within(game, 1, Budget(20_000 if is_compiled() else 1500), recall=recall)

    def nodes_to_match(memory):
        budget = Budget()
        depths = deepening([game.position], game.position.legal_moves(), 1, budget, memory)
        assert len(list(islice(depths, line.depth))) == line.depth
        return budget.spent

    assert nodes_to_match(recall.of(Memory)) < nodes_to_match(Memory())


def test_a_position_is_taken_for_a_game():
    position = Position.from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w")
    assert choose_move(position, nodes=1000) == "a1a8"
    mated = position.play("Ra8")
    assert analyse(mated) == []
    with pytest.raises(MoveError):
        choose_move(mated)
    with pytest.raises(ValueError, match="only line games"):
        solve(position)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"lines": 0}, ValueError),
        ({"lines": 1.5}, TypeError),
        ({"seconds": float("nan")}, ValueError),
        ({"seconds": "1"}, TypeError),
        ({"nodes": -1}, ValueError),
        ({"engine": "stockfish"}, TypeError),
        ({"game": "chess"}, TypeError),
    ],
)
def test_a_bad_argument_is_named(arguments, error):
    with pytest.raises(error, match=f"^{next(iter(arguments))} must be"):
        analyse(**{"game": new_game("tictactoe")} | arguments)
