"""`kibitz-uci`: the chess engine, speaking the Universal Chess Interface. It is outside `cli`, to start quickly."""

import re
import sys
from collections.abc import Callable
from importlib.metadata import version
from itertools import dropwhile, pairwise, takewhile
from random import Random
from reprlib import repr as brief
from threading import Event, Thread
from time import monotonic

from kibitz.computer.budget import Budget
from kibitz.computer.chess.levels import Analysis, analyse
from kibitz.computer.chess.search import Memory
from kibitz.computer.choose import DEFAULT_SECONDS
from kibitz.computer.pacing import most_seconds_for_move, seconds_for_move
from kibitz.computer.strategy import LEVELS
from kibitz.games.chess import Move, Position
from kibitz.games.chess.fen import without_stale_rights

_COMMANDS = (
    "uci",
    "debug",
    "isready",
    "setoption",
    "register",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "quit",
)
_LIMITS = ("wtime", "btime", "winc", "binc", "movetime", "nodes", "depth")
_NUMBER = re.compile(r"-?[0-9]{1,18}")
_OPTION = re.compile(r"name (.+?) value (\S+)")


def main() -> None:
    engine = _Engine()
    try:
        for line in sys.stdin.buffer:
            sent = line.decode("utf-8-sig", "replace").split()
            words = list(dropwhile(lambda word: word not in _COMMANDS, sent))  # as the protocol asks
            if words[:1] == ["quit"]:
                break
            try:
                engine.obey(words or sent)
            except ValueError as fault:
                _say(f"info string {fault}")
    finally:
        engine.stop()


def _say(line: str) -> None:
    """In one write, since two threads speak."""
    sys.stdout.buffer.write(f"{line}\n".encode())
    sys.stdout.buffer.flush()


class _Engine:
    """Its options, the game and what it has learnt of it, and any search under way."""

    def __init__(self) -> None:
        self._level = LEVELS[-1]
        self._chess960 = False
        self._positions = [Position()]
        self._memory = Memory()
        self._thinking: _Thinking | None = None

    def obey(self, words: list[str]) -> None:
        match words:
            case ["uci", *_]:
                _say(f"id name Kibitz {version('kibitz')}")
                _say("id author the Kibitz authors")
                _say(f"option name Level type spin default {LEVELS[-1]} min {LEVELS[0]} max {LEVELS[-1]}")
                _say("option name UCI_Chess960 type check default false")
                _say("uciok")
            case ["isready", *_]:
                _say("readyok")
            case ["ucinewgame", *_]:
                self._positions = _read_position(["startpos"], self._chess960)
                self._memory = Memory()
            case ["setoption", *rest]:
                self._set_option(" ".join(rest))
            case ["position", *rest]:
                self._positions = []  # if this one is refused, a move for the one before would be wrong
                self._positions = _read_position(rest, self._chess960)
            case ["go", *_] if not self._positions:
                self.stop()
                _say("bestmove 0000")
            case ["go", *rest]:
                self.stop()
                memory = self._memory if self._level == LEVELS[-1] else Memory()  # others must not see further
                self._thinking = _Thinking(self._positions, self._level, memory, rest)
                self._thinking.start()
            case ["stop", *_]:
                self.stop()
            case [] | ["debug" | "register" | "ponderhit", *_]:
                pass
            case _:
                raise ValueError(f"unknown command {brief(words[0])}")

    def stop(self) -> None:
        """Returns once any search has given its move."""
        if self._thinking:
            self._thinking.stopped.set()
            self._thinking.join()
            self._thinking = None

    def _set_option(self, text: str) -> None:
        option = _OPTION.search(text.lower())
        match option.groups() if option else None:
            case ("level", value) if value in map(str, LEVELS):
                self._level = int(value)
            case ("uci_chess960", "true" | "false" as value):
                self._chess960 = value == "true"
            case _:
                raise ValueError(f"the options are Level, {LEVELS[0]} to {LEVELS[-1]}, and UCI_Chess960, true or false")


class _Thinking(Thread):
    """Answers one `go`, always with a `bestmove`: the other program waits for it, so a bad limit is only reported."""

    def __init__(self, positions: list[Position], level: int, memory: Memory, words: list[str]) -> None:
        super().__init__()
        self.stopped = Event()
        self._positions = positions
        self._level = level
        self._memory = memory
        self._started_s = monotonic()
        self._is_endless = "infinite" in words
        self._limits = _read_limits(words)
        self._clock = _read_clock(self._limits, positions[-1].turn)
        self._moves = _read_candidates(words, positions[-1])
        # Compiled code lets the reading thread run only when it calls back into Python, as it does for `is_set`.
        self._budget = self._budget_for(self.stopped.is_set)

    def run(self) -> None:
        if self._moves:
            best = self._search().uci
        else:
            best = "0000"
            _say(f"info depth 0 score {'mate' if self._positions[-1].is_check() else 'cp'} 0")
        if self._is_endless:
            self.stopped.wait()
        _say(f"bestmove {best}")

    def _search(self) -> Move:
        analyses = []
        for analysis in analyse(self._positions, self._moves, self._level, self._budget, Random(), self._memory):
            self._report(analysis)
            analyses.append(analysis)
            if self._should_save_time(analyses) or analysis.depth >= self._limits.get("depth", sys.maxsize):
                break
        return analysis.line[0]

    def _should_save_time(self, analyses: list[Analysis]) -> bool:
        """On the clock, another ply is begun only early, or later if the last few changed the move or lost ground."""
        if self._clock is None:
            return False
        *earlier, latest = analyses[-3:]
        is_in_doubt = any(old.line[0] != latest.line[0] or old.score > latest.score + 25 for old in earlier)
        enough_s = seconds_for_move(*self._clock) * (1.2 if is_in_doubt else 0.65)
        return len(self._moves) == 1 or monotonic() - self._started_s > enough_s

    def _report(self, analysis: Analysis) -> None:
        score = f"cp {analysis.score}" if analysis.mate_in is None else f"mate {analysis.mate_in}"
        time_ms = round(1000 * (monotonic() - self._started_s))
        line = " ".join(map(str, analysis.line))
        _say(f"info depth {analysis.depth} score {score} nodes {self._budget.spent} time {time_ms} pv {line}")

    def _budget_for(self, interrupted: Callable[[], bool]) -> Budget:
        limits = self._limits
        allowances_s = [limits["movetime"] / 1000] if "movetime" in limits else []
        if self._clock:
            allowances_s.append(most_seconds_for_move(*self._clock))
        is_bounded = self._is_endless or "nodes" in limits or "depth" in limits
        seconds = min(allowances_s, default=None if is_bounded else DEFAULT_SECONDS)
        return Budget(limits.get("nodes"), seconds, interrupted)


def _read_position(words: list[str], chess960: bool) -> list[Position]:
    """Every position of the game. Whether it has been drawn is for the other program to say."""
    start = list(takewhile(lambda word: word != "moves", words))
    match list(dropwhile(lambda word: word not in ("startpos", "fen"), start)):
        case ["startpos", *_]:
            positions = [Position.from_fen(Position().fen(), chess960)]
        case ["fen", *fields]:
            positions = [Position.from_fen(without_stale_rights(" ".join(fields[:6]), chess960), chess960)]
        case _:
            raise ValueError("a position is startpos or fen FEN, and then any moves")
    for text in words[len(start) + 1 :]:
        positions.append(positions[-1].play(positions[-1].parse(text)))
    return positions


def _read_limits(words: list[str]) -> dict[str, int]:
    """Each is at least 1, since a clock that has run out may be sent as negative."""
    limits = {}
    for name, value in pairwise([*words, ""]):
        if name in _LIMITS and _NUMBER.fullmatch(value):
            limits[name] = max(1, int(value))
        elif name in _LIMITS:
            _say(f"info string {name} needs a whole number, not {brief(value)}")
    return limits


def _read_clock(limits: dict[str, int], turn: int) -> tuple[float, float] | None:
    """The mover's time left and increment, in seconds."""
    side = "wb"[turn]
    return (limits[f"{side}time"] / 1000, limits.get(f"{side}inc", 0) / 1000) if f"{side}time" in limits else None


def _read_candidates(words: list[str], position: Position) -> list[Move]:
    """The legal moves among those after `searchmoves`, or else all of them."""
    named = words[words.index("searchmoves") :] if "searchmoves" in words else []
    return [move for move in position.legal_moves() if move.uci in named] or position.legal_moves()
