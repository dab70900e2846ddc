from collections import Counter
from itertools import islice
from random import Random

import chess
import pytest

from benchmarks.ladder import share
from kibitz import new_game
from kibitz.computer import choose_move
from kibitz.computer.chess.evaluation import Network
from kibitz.computer.chess.exchange import exchange
from kibitz.computer.chess.move_queue import UNSOUND, MoveQueue
from kibitz.computer.chess.ordering import Ordering
from kibitz.computer.chess.transposition_table import NO_MOVE, code_of, key_of
from kibitz.computer.strategy import LEVELS
from kibitz.games.chess import Position, is_compiled, pgn
from kibitz.games.chess.move import NULL_MOVE
from tests.support.data import shared_data

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
SPECIAL_MOVES = "1n2k3/P7/8/3pP3/8/8/8/RK5R w HA d6 0 1"


def game_from(fen, moves=""):
    game = new_game("chess", fen=fen)
    for move in moves.split():
        game.play(move)
    return game


def played_out(game, plies, **limits):
    while not game.outcome and game.ply < plies:
        game.play(choose_move(game, seed=game.ply, **limits))
    return game


def random_positions(games):
    for seed in range(games):
        position, rng = Position(), Random(seed)
        while (moves := position.legal_moves()) and position.move_number < 120:
            yield position
            position = position.play(rng.choice(moves))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("nodes", [1, 150])
def test_every_level_plays_chess960_legally_and_repeatably(level, nodes):
    first, second = (played_out(new_game("chess960", number=100 * level), 16, level=level, nodes=nodes) for _ in "12")
    assert first == second
    assert first.ply == 16 or first.outcome


def test_a_seed_and_nodes_give_the_same_game_compiled_and_interpreted():
    """Any change to the search or the evaluation shows here. If it was meant, record the new moves."""
    game = played_out(game_from(KIWIPETE), 12, nodes=1000)
    assert " ".join(game.history) == "Bxa6 bxc3 Bxc3 exd5 Ng4 d4 Bxd4 hxg2 Qxg2 Kf8 O-O-O Nxg4"


@pytest.mark.parametrize("level", [1, 4, 8])
def test_seeds_vary_the_play(level):
    assert len({choose_move(new_game("chess"), level, nodes=300, seed=seed) for seed in range(12)}) > 1


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_free_queen_and_a_mate_in_one(level):
    assert choose_move(game_from(None, "e4 e5 Nf3 Qh4"), level, nodes=500, seed=0) == "f3h4"
    assert choose_move(game_from(None, "f3 e5 g4"), level, nodes=500, seed=0) == "d8h4"


def test_only_level_1_overlooks_an_attack_on_its_queen():
    game = game_from(None, "e4 d5 exd5 Qxd5 Nc3")

    def rescues(level):
        return sum(choose_move(game, level, nodes=2000, seed=seed).startswith("d5") for seed in range(8))

    assert rescues(1) < rescues(2) == 8


def choices(moves, level, seeds=30):
    return {choose_move(game_from(None, moves), level, nodes=300, seed=seed) for seed in range(seeds)}


def test_a_weak_level_sometimes_misses_a_threat_or_grabs_a_defended_pawn_and_a_strong_one_does_not():
    threat, bait = "e4 e5 Bc4 Nc6 Qh5", "e4 e5 Nf3 Nc6"
    defences = {"g7g6", "d8e7", "d8f6", "g8h6", "d7d5"}
    assert choices(threat, 7, seeds=5) <= defences
    assert choices(threat, 1) - defences
    assert "f3e5" in choices(bait, 1) - choices(bait, 7, seeds=5)


def test_level_1_neither_grabs_with_its_queen_nor_unpins_her_nor_shuffles():
    assert choices("e4 e5 Qh5 Nc6", 1).isdisjoint({"h5e5", "h5f7", "h5h7", "h5d1"})
    assert not any(move.startswith("f3") for move in choices("e4 d6 Nf3 e5 d3 Bg4", 1))


@pytest.mark.parametrize("level", LEVELS)
def test_a_man_goes_straight_back_if_that_saves_the_queen(level):
    game = game_from("r5k1/5ppp/8/8/8/8/1PQ2PPP/5BK1 w", "Bc4 Ra1+")
    assert choose_move(game, level, nodes=300, seed=0) == "c4f1"


@pytest.mark.parametrize("level", [1, 8])
@pytest.mark.parametrize(
    "fen",
    [
        "8/8/8/4k3/8/8/8/KQ6 w - - 0 1",
        "7r/8/8/3K4/8/8/8/k7 b - - 0 1",
    ],
)
def test_a_queen_or_a_rook_mates_a_bare_king(fen, level):
    assert played_out(game_from(fen), 70, level=level, nodes=1500).outcome.reason == "checkmate"


@pytest.mark.parametrize("seed", range(4))
def test_a_move_it_likes_is_given_up_once_it_would_repeat(seed):
    game = game_from("6k1/5ppp/8/8/8/1N6/r4PPP/2R3K1 b - - 0 1", "h6 h3 Kh7")
    liked = choose_move(game, nodes=2000, seed=seed)
    for move in (liked, "h7g8", liked[2:] + liked[:2], "g8h7"):
        game.play(move)
    assert choose_move(game, nodes=2000, seed=seed) != liked


def test_it_repeats_when_behind():
    game = game_from("1n4k1/5ppp/8/8/8/8/Q4PPP/6K1 w - - 0 1", "Qb2 Nc6 Qa2 Nb8 Qb2 Nc6 Qa2")
    assert choose_move(game, nodes=2000, seed=0) == "c6b8"


@pytest.mark.parametrize(
    ("fen", "moves"),
    [
        pytest.param("8/8/8/4k3/8/8/P7/KR6 w - - 99 90", "a2a3 a2a4", id="a pawn move before the fiftieth move"),
        pytest.param("7k/8/6K1/8/8/8/P7/R7 w - - 97 90", "a1b1 a1c1 a1d1 a1e1 a1f1", id="mate on the fiftieth move"),
        pytest.param("8/k1P5/2K5/8/8/8/8/8 w - - 0 1", "c7c8r", id="a rook where a queen would stalemate"),
        pytest.param("2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", "b1a1", id="mate by Chess960 castling"),
    ],
)
def test_it_knows_the_rarer_rules(fen, moves):
    assert choose_move(game_from(fen), nodes=3000, seed=0) in moves.split()


def test_a_board_full_of_queens_is_searched_within_its_budget():
    game = game_from("nkn5/ppp5/qqqqqqq1/8/8/QQQQQQQ1/PPP5/NKN5 w - - 0 1")
    assert choose_move(game, nodes=2000, seed=0) in game.legal_moves()


def test_published_mates_in_two_are_given():
    for record in islice(pgn.read(shared_data("tactics/mate_in_2.pgn")), 40 if is_compiled() else 3):
        game = played_out(game_from(record.start().fen()), 3, nodes=30_000)
        assert game.outcome.winner == record.start().turn


def test_most_of_win_at_chess_is_solved_on_a_small_budget():
    lines = shared_data("tactics/wac.epd").read_text().splitlines()[:: 3 if is_compiled() else 100]
    solved = sum(
        board.parse_uci(choose_move(game_from(board.fen()), nodes=10_000, seed=0)) in labels["bm"]
        for board, labels in map(chess.Board.from_epd, lines)
    )
    assert solved >= 0.6 * len(lines)


@pytest.mark.parametrize("level", [2, 3, 4] if is_compiled() else [2])
def test_a_low_level_beats_the_one_below(level):
    assert share("chess", level, level - 1, 100 if is_compiled() else 4, 1_000) >= 0.6


def test_the_evaluation_favours_neither_colour():
    evaluate = Network().evaluate
    for position in random_positions(3):
        mirrored = Position.from_fen(chess.Board(position.fen()).mirror().fen())
        assert evaluate(position._board) == evaluate(mirrored._board), position


def test_the_evaluation_favours_neither_wing():
    evaluate = Network().evaluate
    for position in random_positions(3):
        board = chess.Board(position.fen())
        board.castling_rights = chess.BB_EMPTY
        one, other = (Position.from_fen(each.fen())._board for each in (board, board.transform(chess.flip_horizontal)))
        assert evaluate(one) == evaluate(other), position


def test_the_evaluation_does_not_depend_on_the_boards_before():
    network, positions = Network(), list(random_positions(1))
    for position in positions + Random(0).sample(positions, 40):
        assert network.evaluate(position._board) == Network().evaluate(position._board), position


def test_a_queue_hands_out_each_legal_move_once_whatever_it_is_hinted():
    ordering, hint = Ordering(), NO_MOVE
    for position in [Position.from_fen(KIWIPETE), Position.from_fen(SPECIAL_MOVES), *random_positions(4)]:
        moves = position.legal_moves()
        ordering.learn(position._board, moves[0], [], 1, 0)
        for each in (hint, hint := code_of(moves[-1])):
            queue = MoveQueue(ordering, position._board, 0, each, UNSOUND)
            assert Counter(iter(queue.take, NULL_MOVE)) == Counter(moves), position


def test_keys_are_equal_exactly_when_positions_repeat():
    near = [position.play(move) for position in random_positions(3) for move in position.legal_moves()]
    pairs = {(position, key_of(position._board)) for position in near}
    assert len(pairs) == len(set(near)) == len({key for _, key in pairs}) < len(near)


@pytest.mark.parametrize(
    ("fen", "move", "won"),
    [
        ("4k3/8/8/3p4/8/8/8/3RK3 w - - 0 1", "Rxd5", 100),
        ("4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 1", "Rxd5", -420),
        ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1", "Rxd5", 100),
        ("8/8/4k3/3p4/8/8/3R4/3RK3 w - - 0 1", "Rxd5", 100),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", "exd6", 100),
        ("7r/P3k3/8/8/8/8/8/4K3 w - - 0 1", "a8=Q", -100),
    ],
)
def test_an_exchange_goes_on_only_while_it_pays(fen, move, won):
    position = Position.from_fen(fen)
    assert exchange(position._board, position.parse(move)) == won
