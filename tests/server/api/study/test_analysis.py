import sys

import httpx
import psutil
import pytest

from kibitz import GAME_NAMES
from kibitz.club.study.analysis.thinking import think
from kibitz.club.study.lines import replay
from kibitz.computer.budget import Budget
from tests.support.client import Caller, Guest, refusal
from tests.support.server import Server
from tests.support.waiting import eventually

BACK_RANK = {"fen": "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"}

# It likes the rook's pawn, exits after any move, and hangs for good on a set-up position.
ODD_ENGINE = """
import sys, time
for line in sys.stdin:
    if line.startswith("position fen"): time.sleep(600)
    if line.startswith("position startpos moves"): sys.exit(3)
    print({"uci": "uciok", "isready": "readyok", "go": "info depth 9 score cp 777 pv a2a3\\nbestmove a2a3"}
          .get(line.split()[0], ""), flush=True)
"""


def analyse(caller, game="chess", effort=1, **body):
    return caller.post("/v1/analysis", game=game, effort=effort, **body)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_anyone_gets_lines_in_every_game(server, game):
    lines = analyse(Caller(server), game, lines=2).raise_for_status().json()["lines"]
    assert len({line["moves"][0] for line in lines}) == 2
    assert all(len(line["moves"]) == len(line["notation"]) for line in lines)


def test_a_line_has_its_notation_and_the_movers_score(server):
    best = analyse(Guest(server), options=BACK_RANK).json()["lines"][0]
    assert (best["moves"], best["notation"], best["mate"], best["score_cp"]) == (["a1a8"], ["Ra8#"], 1, None)
    assert analyse(Guest(server), options=BACK_RANK, moves=["Ra8"]).json()["lines"] == []


@pytest.mark.parametrize(
    "body",
    [
        {"game": "go"},
        {"moves": ["e5"]},
        {"options": {"fen": "x"}},
        {"lines": 0},
        {"lines": True},
        {"effort": 5},
        {"game": "line", "options": {"rows": 900, "cols": 900}},
    ],
    ids=str,
)
def test_a_bad_question_is_refused(server, body):
    assert refusal(analyse(Caller(server), **body))[0] == 422


def test_an_opening_is_named_by_its_latest_known_position_in_any_move_order(server):
    def opening(moves, game="chess"):
        return Caller(server).post("/v1/opening", game=game, moves=moves.split()).json()["opening"]

    najdorf = opening("Nf3 c5 e4 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Ke2 Kd7")
    assert "Najdorf" in najdorf["name"]
    assert najdorf["ply"] == 10
    assert opening("") is opening("4", "connect4") is None


@pytest.fixture
def odd_engine(tmp_path):
    program = tmp_path / "engine"
    program.write_text(f"#!{sys.executable}{ODD_ENGINE}")
    program.chmod(0o755)
    return program


def test_our_engine_stands_in_for_one_that_fails(odd_engine, caplog):
    def best(moves):
        return think(str(odd_engine), replay("chess", None, moves), 1, 0.05, Budget(seconds=0.05))[0]

    assert best([]).score_cp == 777
    assert best(["f3", "e5", "g4"]).notation == ["Qh4#"]
    assert "exited with status 3" in caplog.text


def test_a_uci_engine_analyses_only_chess_and_ends_with_the_server_even_if_hung(tmp_path, odd_engine):
    with Server(tmp_path, engine=odd_engine) as server:
        assert analyse(Caller(server)).json()["lines"][0]["score_cp"] == 777
        assert len(analyse(Caller(server), "connect4").json()["lines"]) == 3
        [engine] = [each for each in psutil.Process(server.pid).children(True) if str(odd_engine) in each.cmdline()]
        with pytest.raises(httpx.TimeoutException):
            httpx.post(f"{server.url}/v1/analysis", json={"game": "chess", "options": BACK_RANK}, timeout=1)
    eventually(lambda: not engine.is_running())
