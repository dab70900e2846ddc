"""`UciEngine` with shell scripts that say just what a test needs, or misbehave."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from kibitz.computer import UciEngine
from kibitz.computer.uci_process import EngineError
from kibitz.games.chess import ChessGame, Position
from tests.support.waiting import eventually

OPTIONS = """
option name MultiPV type spin default 1 min 1 max 2
option name Skill Level type spin default 20 min 0 max 20
option name Own Book type check default true
option name Style type combo default Very solid var Very solid var Wild
option name Book File type string default <empty>
option name Clear Hash type button
option name Odd type dial
"""
SCRIPT = """#!/bin/sh
cd "$(dirname "$0")"
sleep 600 </dev/null >/dev/null 2>&1 &
echo $$ $! > pids
while read -r line; do
    echo "$line" >> heard
    case "$line" in
        uci) {uci};;
        isready) {isready};;
        go*) {go};;
        stop) {stop};;
        quit) {quit};;
    esac
done
"""
HANG = "sleep 600"


def saying(*lines):
    return "; ".join(f"echo '{line}'" for line in lines)


GOOD = {
    "uci": r"printf 'id name Caf\351\r\n'; " + saying(OPTIONS, "uciok"),
    "isready": "echo readyok",
    "go": saying("info depth 1 score cp 5 pv e2e4", "bestmove e2e4"),
    "stop": ":",
    "quit": "exit",
}


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout.strip()
    return state[:1] not in ("", "Z")


class Script:
    """It always starts a child, as a wrapper would."""

    def __init__(self, folder):
        self.path = folder / "my engine"

    def written(self, **replies):
        self.path.write_text(SCRIPT.format_map(GOOD | replies))
        self.path.chmod(0o755)
        return self.path

    def heard(self):
        return self.path.with_name("heard").read_text().splitlines()

    def assert_gone(self):
        pids = self.path.with_name("pids").read_text().split()
        assert len(pids) >= 2
        eventually(lambda: not any(map(is_running, pids)))


@pytest.fixture
def script(tmp_path):
    return Script(tmp_path)


def impatient(path):
    """Start-up gets its usual time, so that a busy machine cannot fail it."""
    engine = UciEngine(path)
    engine._timeout_s = 0.5
    return engine


def test_a_program_that_cannot_start_is_named_with_the_cause(tmp_path):
    for name, mode in [("plain", 0o644), ("text", 0o755)]:
        (tmp_path / name).write_text("hello")
        (tmp_path / name).chmod(mode)
    for command, cause in [
        ("no-such-engine", "no such program"),
        ("no-such-engine --uci", "is a list"),
        ([], "no such program"),
        (tmp_path, "not an executable"),
        (tmp_path / "plain", "not an executable"),
        (tmp_path / "text", "cannot run it"),
        (["sh", "-c", "echo no network >&2; exit 3"], "status 3.*no network"),
    ]:
        with pytest.raises(EngineError, match=cause):
            UciEngine(command)


def test_a_path_may_be_relative(script, monkeypatch):
    monkeypatch.chdir(script.written().parent)
    for command in ["./my engine", Path("my engine"), ["sh", Path("my engine")]]:
        with UciEngine(command) as engine:
            assert engine.name == "Caf\ufffd"


def test_another_kind_of_program_is_given_up_on():
    with pytest.raises(EngineError, match="may not be a UCI engine"):
        UciEngine("cat", timeout=0.1)


@pytest.mark.parametrize(
    ("replies", "cause"),
    [
        ({"uci": "yes option name A type button"}, "10,000 lines"),
        ({"uci": "cat /dev/zero"}, "line of over 64 KB"),
        ({"isready": "exit 1"}, "status 1"),
        ({"go": "kill -9 $$"}, "signal 9"),
        ({"go": f"timeout 600 {HANG} & echo $! >> pids; exit 2"}, "status 2"),
        ({"go": "exec >&-"}, "closed its output"),
        ({"go": saying("bestmove e2e5")}, "illegal move e2e5"),
        ({"go": saying("bestmove (none)")}, "no move"),
        ({"go": saying("bestmove")}, "no move"),
        ({"go": saying("bestmove e2e4")}, "no score"),
        ({"go": r"printf 'bestmove \377\376\n'"}, "as a move"),
        ({"go": saying("info depth 1 score cp 1 pv e2e4 e2e4")}, "illegal move e2e4"),
        ({"go": saying("info depth 1 score cp lots pv e2e4")}, "'lots' as its cp"),
    ],
)
def test_a_fault_is_named_and_leaves_no_process(script, replies, cause):
    with pytest.raises(EngineError, match=cause) as kept:
        UciEngine(script.written(**replies)).analyse(Position(), nodes=100)
    script.assert_gone()
    assert "my engine" in str(kept.value)


@pytest.mark.parametrize(
    ("replies", "limit", "cause"),
    [
        ({"isready": f"[ -e once ] && {HANG}; touch once; echo readyok"}, {}, "did not answer `isready`"),
        ({"go": HANG}, {"nodes": 10**9}, "stopped making progress"),
        ({"go": "yes info depth 1 nodes 1"}, {"depth": 9}, "stopped making progress"),
        ({"go": "yes >&2"}, {"nodes": 9}, "stopped making progress"),
        ({"go": ":"}, {"seconds": 0.01}, "gave no move in"),
    ],
)
def test_an_engine_that_hangs_is_killed(script, replies, limit, cause):
    engine = impatient(script.written(**replies))
    with pytest.raises(EngineError, match=cause):
        engine.analyse(Position(), **limit)
    script.assert_gone()
    with pytest.raises(EngineError, match="has been closed"):
        engine.analyse(Position())


def test_an_engine_that_stops_reading_cannot_block_a_long_command(script):
    engine = impatient(script.written(isready=f"echo readyok; {HANG}"))
    with pytest.raises(EngineError, match="did not answer"):
        engine.configure({"Book File": "x" * 1_000_000})
    script.assert_gone()


@pytest.mark.parametrize("limit", [{"seconds": 0.01}, {"nodes": 100}])
def test_an_engine_that_overruns_its_limit_is_told_to_stop(script, limit):
    with UciEngine(script.written(go=saying("info nodes 50000"), stop=GOOD["go"])) as engine:
        assert engine.choose_move(Position(), **limit) == "e2e4"


def test_chatter_on_either_stream_is_passed_over(script):
    chatter = "head -c 1000000 /dev/zero >&2; yes hello | head -n 2000; echo 'info string pv is cp nonsense'; "
    with UciEngine(script.written(go=chatter + GOOD["go"])) as engine:
        assert engine.analyse(Position())[0].score_cp == 5


def test_an_engine_that_ignores_quit_is_killed(script):
    with UciEngine(script.written(quit=f"trap '' TERM; {HANG}")) as engine:
        assert engine.name
    script.assert_gone()


def test_a_dropped_engine_is_killed(script):
    UciEngine(script.written())
    script.assert_gone()


def test_ctrl_c_kills_it(script):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        engine = UciEngine(script.written(go=f"kill -INT {os.getpid()}; {HANG}"))
        with pytest.raises(KeyboardInterrupt):
            engine.analyse(Position())
    finally:
        signal.signal(signal.SIGINT, before)
    script.assert_gone()


def test_it_outlives_a_fork_but_not_the_interpreter(script):
    program = """
import os, sys, kibitz.computer
engine = kibitz.computer.UciEngine(sys.argv[1])
if not os.fork():
    sys.exit()
os.wait()
print(engine.choose_move(kibitz.new_game("chess")))
"""
    ran = subprocess.run([sys.executable, "-Wignore", "-c", program, script.written()], capture_output=True, timeout=60)
    assert (ran.stdout, ran.stderr) == (b"e2e4\n", b"")
    script.assert_gone()


def test_options_are_read_and_sent(script):
    options = {"skill level": 3, "Own Book": False, "Style": "wild", "Book File": Path("a b"), "Clear Hash": None}
    with UciEngine(script.written(), options) as engine:
        assert [option.default for option in engine.options.values()] == [1, 20, True, "Very solid", "", None]
        assert engine.options["Style"].var == ("Very solid", "Wild")
    assert [line.removeprefix("setoption name ") for line in script.heard()[1:-2]] == [
        "Skill Level value 3",
        "Own Book value false",
        "Style value Wild",
        "Book File value a b",
        "Clear Hash",
    ]


def test_a_refused_option_sends_nothing(script):
    with UciEngine(script.written()) as engine:
        for name, value, cause in [
            ("Skil", 1, "no option 'Skil'.*Skill Level"),
            ("Style\nquit", "Wild", "no option"),
            ("MultiPV", 2, "`lines`"),
            ("Own Book", "maybe", "True or False"),
            ("Style", "Wild\nquit", "one of Very solid, Wild"),
            ("Clear Hash", "\nquit", "button"),
            *(("Skill Level", value, "from 0 to 20") for value in [21, -1, 1.5, True, None, "1\n"]),
            *(("Book File", f"a{mark}quit", "line break") for mark in "\n\r\0\x1a\x85\u2028"),
        ]:
            with pytest.raises(ValueError, match=cause):
                engine.configure({"Own Book": True, name: value})
        with pytest.raises(ValueError, match="does not play Chess960"):
            engine.analyse(Position.from_fen(Position().fen(), chess960=True))
    assert script.heard() == ["uci", "isready", "quit"]


FIRST_DEPTH = ["depth 1 multipv 1 score cp 30 pv e2e4", "depth 1 multipv 2 score cp 20 pv d2d4"]


@pytest.mark.parametrize(
    ("later", "chosen", "expected"),
    [
        (["depth 2 score cp 900 lowerbound pv e2e4"], "e2e4", [("e2e4", 30), ("d2d4", 20)]),
        (["depth 2 score cp -900 upperbound pv e2e4"], "e2e4", [("e2e4", 30), ("d2d4", 20)]),
        (["depth 2 score cp 90 lowerbound pv c2c4"], "c2c4", [("c2c4", 90), ("e2e4", 30)]),
        (["depth 2 multipv 1 score cp 40 pv d2d4"], "d2d4", [("d2d4", 40), ("e2e4", 30)]),
        (["depth 2 multipv 1 score cp -50 pv e2e4"], "e2e4", [("e2e4", 30), ("d2d4", 20)]),
        (["pv e2e4 e7e5 depth 2 score cp 35 wdl 1 2 3", "currmove a2a3"], "e2e4", [("e2e4", 35), ("d2d4", 20)]),
        (["depth 1 multipv 3 score cp 10 pv a2a3"], "e2e4", [("e2e4", 30), ("d2d4", 20)]),
    ],
)
def test_bounds_and_unfinished_depths(script, later, chosen, expected):
    go = saying(*(f"info {info}" for info in FIRST_DEPTH + later), f"bestmove {chosen}")
    with UciEngine(script.written(go=go)) as engine:
        assert [(line.moves[0], line.score_cp) for line in engine.analyse(Position())] == expected


def test_the_whole_game_is_sent_and_a_line_ends_with_it(script):
    game = ChessGame(Position.from_fen("4k3/8/8/8/8/8/3r4/4K3 b - - 3 9"))
    game.play("Ke7")
    with UciEngine(script.written(go=saying("info score cp 0 pv e1d2 e7e6", "bestmove e1d2"))) as engine:
        assert list(engine.analyse(game, seconds=1, nodes=1e3)[0].moves) == ["e1d2"]
    assert script.heard()[-3:-1] == [
        "position fen 4k3/8/8/8/8/8/3r4/4K3 b - - 3 9 moves e8e7",
        "go movetime 1000 nodes 1000",
    ]
