import os
import subprocess
from itertools import takewhile

import chess
import pytest
from chess.engine import INFO_ALL, Limit, Mate, SimpleEngine

from kibitz.computer.pacing import most_seconds_for_move, seconds_for_move
from kibitz.computer.uci_thinking import _read_clock, _read_limits
from tests.support.server import KIBITZ


@pytest.fixture(scope="module")
def engine():
    with SimpleEngine.popen_uci([KIBITZ, "uci"], timeout=60) as engine:
        yield engine
        engine.quit()
        assert engine.returncode.result(60) == 0


def board_after(moves):
    board = chess.Board()
    for move in moves.split():
        board.push_san(move)
    return board


def replies_to(script):
    result = subprocess.run([KIBITZ, "uci"], input=script, capture_output=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, b"")
    return result.stdout.decode().splitlines()


@pytest.mark.parametrize(
    "limit",
    [
        Limit(time=0.05),
        Limit(white_clock=1000, black_clock=0.5, white_inc=100, black_inc=0.01),
        Limit(white_clock=1, black_clock=0, remaining_moves=5),
    ],
)
def test_a_timed_search_gives_a_move_with_its_score_and_line(engine, limit):
    played = engine.play(board_after("e4"), limit, info=INFO_ALL)
    assert played.move == played.info["pv"][0]
    assert not played.info["score"].is_mate()  # How near it is to the truth depends on how far the search got.


def test_an_even_position_has_a_small_score(engine):
    assert abs(engine.analyse(board_after("e4"), Limit(depth=3))["score"].relative.score()) < 200


def test_depth_and_nodes_are_kept_to(engine):
    assert engine.analyse(chess.Board(), Limit(depth=3))["depth"] == 3
    assert engine.analyse(chess.Board(), Limit(nodes=500))["nodes"] in range(500, 550)


def test_what_it_learns_is_kept_until_a_new_game(engine):
    board = chess.Board("8/8/4k3/8/8/4K3/4P3/8 w - - 0 1")
    first, again, afresh = (engine.analyse(board, Limit(depth=4), game=game)["nodes"] for game in "aab")
    assert again < 0.85 * min(first, afresh)


def test_a_mate_is_counted_in_moves_for_either_side(engine):
    board = chess.Board("7k/8/6K1/8/8/8/8/6R1 w - - 0 1")
    for mate in (Mate(2), Mate(-1), Mate(1)):
        played = engine.play(board, Limit(depth=6), info=INFO_ALL)
        assert played.info["score"].relative == mate
        board.push(played.move)
    assert engine.play(board, Limit(depth=1)).move == chess.Move.null()


def test_an_endless_search_goes_on_until_it_is_stopped(engine):
    with engine.analysis(chess.Board()) as analysis:
        assert any(info["depth"] == 4 for info in analysis)
        analysis.stop()
        assert analysis.wait().move in chess.Board().legal_moves


@pytest.mark.parametrize("moves", ["e2e4", "f2f3 e7e5 g2g4"], ids=["still searching", "mate found"])
@pytest.mark.parametrize("go", ["infinite", "ponder movetime 1"])
def test_it_answers_isready_during_an_endless_search_and_holds_its_move(moves, go):
    with subprocess.Popen([KIBITZ, "uci"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def lines_before(reply, command):
            print(command, file=process.stdin, flush=True)
            return list(takewhile(lambda line: not line.startswith(reply), process.stdout))

        early = lines_before("info", f"position startpos moves {moves}\ngo {go}") + lines_before("readyok", "isready")
        assert all(line.startswith("info") for line in early)
        assert lines_before("readyok", "stop\nisready")[-1].startswith("bestmove")


def test_pondering_ends_with_a_hit_or_a_miss(engine, caplog):
    board, limit = chess.Board(), Limit(depth=3, white_clock=600, black_clock=600)
    with caplog.at_level("DEBUG", "chess.engine"):
        for is_hit in (True, False, True):
            played = engine.play(board, limit, ponder=True)
            board.push(played.move)
            assert played.ponder in board.legal_moves
            board.push(next(move for move in board.legal_moves if (move == played.ponder) == is_hit))
        engine.ping()
    assert caplog.text.count("<< ponderhit") == 1


def test_a_ponder_hit_starts_the_clock():
    with subprocess.Popen([f"{KIBITZ}-uci"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        print("ponderhit\ngo ponder wtime 1 btime 1", file=process.stdin, flush=True)
        assert any(line.startswith("info depth 4") for line in process.stdout)
        print("ponderhit\nponderhit", file=process.stdin, flush=True)
        assert next(line for line in process.stdout if line.startswith("bestmove")).split()[2] == "ponder"


def test_several_lines_are_ranked(engine):
    board = chess.Board("4k3/8/8/2q1r3/3P4/8/8/7K w - - 0 1")
    infos = engine.analyse(board, Limit(depth=3), multipv=3)
    assert [info["pv"][0].uci() for info in infos[:2]] == ["d4c5", "d4e5"]
    assert infos[0]["score"].relative > infos[1]["score"].relative >= infos[2]["score"].relative
    moves = [chess.Move.from_uci(move) for move in ("h1h2", "d4e5")]
    assert [info["pv"][0] for info in engine.analyse(board, Limit(depth=2), multipv=3, root_moves=moves)] == moves[::-1]


def test_a_search_for_mate_ends_whether_or_not_there_is_one(engine):
    assert engine.analyse(chess.Board("7k/8/6K1/8/8/8/8/6R1 w"), Limit(mate=2))["score"].relative == Mate(2)
    assert not engine.analyse(chess.Board(), Limit(mate=1))["score"].is_mate()


def test_a_search_for_mate_finds_one_by_zugzwang(engine):
    found = engine.analyse(chess.Board("kbK5/pp6/1P6/8/8/8/8/R7 w"), Limit(mate=2))
    assert (found["score"].relative, found["pv"][0].uci()) == (Mate(2), "a1a6")


def test_setting_the_hash_size_empties_the_table(engine):
    board = chess.Board("8/8/4k3/8/8/4K3/4P3/8 w - - 0 1")
    _, again, resized = (engine.analyse(board, Limit(depth=4), options={"Hash": size})["nodes"] for size in (1, 1, 2))
    assert again < 0.85 * resized


def test_the_nearer_the_time_control_the_more_of_the_clock_a_move_gets():
    clocks = [_read_clock(_read_limits(["wtime", "60000", "movestogo", moves]), 0) for moves in ["1", "5", "20", "0"]]
    shares_s = [seconds_for_move(*clock) for clock in clocks]
    assert shares_s[0] > shares_s[1] > shares_s[2] > shares_s[3]
    assert most_seconds_for_move(*clocks[0]) < 60


def test_the_level_limits_its_sight(engine):
    assert engine.analyse(chess.Board(), Limit(depth=4), options={"Level": 1})["depth"] == 1


def test_only_the_moves_asked_about_are_searched(engine):
    move = chess.Move.from_uci("a2a3")
    assert engine.play(chess.Board(), Limit(depth=2), root_moves=[move]).move == move


@pytest.mark.parametrize(("chess960", "castling"), [(False, "e1g1"), (True, "e1h1")])
def test_castling_is_written_as_the_variant_asks(engine, chess960, castling):
    board = chess.Board("4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1", chess960=chess960)
    move = board.parse_uci(castling)
    assert engine.play(board, Limit(depth=2), root_moves=[move]).move.uci() == castling


def test_it_plays_on_past_a_fivefold_repetition_and_in_a_dead_position(engine):
    for board in (board_after("Nf3 Nf6 Ng1 Ng8 " * 30), chess.Board("4k3/8/8/8/8/8/8/4KB2 w - - 0 1")):
        assert engine.play(board, Limit(depth=2)).move in board.legal_moves


def test_bad_input_is_reported_and_changes_nothing():
    faults = [
        b"castle \xff\xfe",
        b"setoption name Level value 9",
        b"setoption name Hash value 0",
        b"setoption name Threads value 2",
        b"setoption",
        b"go depth x",
    ]
    replies = replies_to(b"\n".join([b"", b"position fen 7k/8/8/8/8/8/8/K5R1 b - - 0 1", *faults, b"quit"]))
    assert sum(line.startswith("info string") for line in replies) == len(faults)
    assert replies[-1] == "bestmove h8h7"


def test_the_end_of_input_ends_a_search():
    assert replies_to(b"go infinite\n")[-1].startswith("bestmove")


@pytest.mark.parametrize("position", [b"", b"fen 8/8 w", b"startpos moves e2e4 e2e4"])
def test_a_refused_position_gets_no_move(position):
    reason, answer = replies_to(b"position " + position + b"\ngo depth 2\n")
    assert (reason.startswith("info string"), answer) == (True, "bestmove 0000")


def test_impossible_castling_rights_are_ignored():
    script = b"position fen 6k1/5ppp/8/8/8/8/8/R5K1 w KQkq - 0 1\ngo depth 2 searchmoves a1a8\n"
    assert replies_to(script)[-1] == "bestmove a1a8"


def test_unknown_tokens_are_skipped():
    script = b"joho isready\nx position x startpos x moves e2e4\nx go x depth 1 searchmoves a7a6\nx quit\nisready\n"
    assert [line for line in replies_to(script) if not line.startswith("info depth")] == ["readyok", "bestmove a7a6"]


def test_the_bare_executable_loads_nothing_of_the_command_line():
    listing_imports = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    ran = subprocess.run([f"{KIBITZ}-uci"], input=b"isready\n", capture_output=True, timeout=60, env=listing_imports)
    assert ran.stdout.split() == [b"readyok"]
    assert (b"uci_server" in ran.stderr, b"typer" in ran.stderr) == (True, False)
