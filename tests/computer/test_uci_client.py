"""`UciEngine` with real engines."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from pathlib import Path

import pytest

from kibitz import new_game
from kibitz.computer import UciEngine, analyse
from kibitz.computer.uci_process import EngineError
from kibitz.games.chess import ChessGame, Position
from kibitz.games.errors import GameOverError
from tests.support.server import KIBITZ


@pytest.fixture(scope="module")
def stockfish():
    if not (shutil.which("stockfish") or Path("/usr/games/stockfish").exists()):
        pytest.skip("stockfish is not installed")
    with UciEngine("stockfish", {"Hash": 1}, timeout=60) as engine:
        yield engine


@pytest.fixture(scope="module")
def kibitz():
    with UciEngine([KIBITZ, "uci"], timeout=60) as engine:
        yield engine


@pytest.fixture(params=["stockfish", "kibitz"])
def engine(request):
    return request.getfixturevalue(request.param)


def game_after(moves, **options):
    game = new_game("chess", **options)
    for move in moves.split():
        game.play(move)
    return game


def test_it_knows_the_name_and_options(engine):
    assert engine.name.split()[0] in ("Stockfish", "Kibitz")
    option = engine.options["MultiPV"]
    assert (option.type, option.default, option.min) == ("spin", 1, 1)


@pytest.mark.parametrize("limit", [{"nodes": 700}, {"nodes": 3000}, {"seconds": 0.05}, {"depth": 3}])
def test_lines_are_distinct_legal_and_best_first(engine, limit):
    game = game_after("e4 e5 Nf3")
    lines = engine.analyse(game, lines=3, **limit)
    firsts, scores = [line.moves[0] for line in lines], [line.score_cp for line in lines]
    assert len(set(firsts)) == len(firsts)
    assert len(firsts) == 3 or "depth" not in limit
    assert scores == sorted(scores, reverse=True)
    for line in lines:
        trial = game_after("e4 e5 Nf3")
        for move in line.moves:
            assert move in trial.legal_moves()
            trial.play(move)
    assert game.ply == 3


def test_scores_are_the_movers(engine):
    ahead, behind = (Position.from_fen(f"3qk3/pppp4/8/8/8/8/PPPP4/4K3 {side}") for side in "bw")
    assert engine.analyse(ahead, depth=2)[0].score_cp > 300
    assert analyse(behind, nodes=1000, engine=engine)[0].score_cp < -300


def test_mates_are_counted_for_either_side(engine):
    game = game_after("", fen="7k/8/6K1/8/8/8/8/R7 b")
    [only] = engine.analyse(game, depth=5)
    assert (only.moves[0], only.score_cp, only.mate) == ("h8g8", None, -1)
    assert engine.analyse(game_after("f3 e5 g4"), lines=1, depth=2)[0].mate == 1


def test_castling_is_spelt_as_our_legal_moves_are(engine):
    for chess960, castling in [(True, "e1h1"), (False, "e1g1")]:
        game = ChessGame(Position.from_fen("r3k3/p7/8/8/8/8/7P/4K2R w Kq", chess960))
        assert castling in game.legal_moves()
        for move in ["O-O", "O-O-O", None]:
            assert {line.moves[0] for line in engine.analyse(game, lines=999, depth=1)} == set(game.legal_moves())
            if move:
                game.play(move)


def test_the_history_lets_a_lost_side_find_a_repetition(engine):
    game = game_after("Kg8 Qb2 Kh8 Qb1 Kg8 Qb2 Kh8 Qb1", fen="7k/6pp/8/8/8/8/6PP/1Q4K1 b")
    [line] = engine.analyse(game, lines=1, depth=4)
    assert (line.moves[0], line.mate, abs(line.score_cp) < 50) == ("h8g8", None, True)


def test_a_node_limit_is_repeatable_even_for_threads_that_share_an_engine(stockfish):
    games = [game_after(move) for move in ["e4", "d4", "c4"]] * 2
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(lambda game: stockfish.analyse(game, nodes=2000), games))
    assert results[:3] == results[3:]


def test_options_take_effect(kibitz):
    kibitz.configure({"level": 1})
    assert kibitz.analyse(Position(), depth=4)[0].depth == 1
    kibitz.configure({"Level": 8})
    assert kibitz.analyse(Position(), depth=2)[0].depth == 2


def test_the_callers_mistakes_leave_it_running(engine):
    with pytest.raises(ValueError, match="only chess"):
        engine.analyse(new_game("connect4"))
    assert engine.analyse(game_after("f3 e5 g4 Qh4")) == []
    with pytest.raises(GameOverError):
        engine.choose_move(game_after("f3 e5 g4 Qh4"))
    for limit in [{"lines": 0}, {"nodes": -1}, {"seconds": float("nan")}, {"seconds": float("inf")}, {"depth": 0}]:
        with pytest.raises(ValueError, match="more than 0"):
            engine.analyse(Position(), **limit)
    assert engine.choose_move(game_after("f3 e5 g4"), depth=2) == "d8h4"


def test_a_closed_engine_says_so():
    with UciEngine(f"{KIBITZ}-uci", timeout=60) as engine:
        engine.close()
    with pytest.raises(EngineError, match="has been closed"):
        engine.choose_move(Position())


def test_it_refuses_to_be_copied(kibitz):
    with pytest.raises(TypeError, match="start another"):
        copy(kibitz)
