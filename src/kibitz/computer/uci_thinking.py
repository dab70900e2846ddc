"""How `kibitz-uci` answers one `go`."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import inf
from random import Random
from reprlib import repr as brief
from threading import Event, Thread
from time import monotonic

from kibitz.computer.arguments import DEFAULT_SECONDS
from kibitz.computer.budget import Budget
from kibitz.computer.chess.levels import Analysis, analyse
from kibitz.computer.chess.lines import deepening, short_mates
from kibitz.computer.chess.memory import Memory
from kibitz.computer.pacing import most_seconds_for_move, seconds_for_move
from kibitz.computer.strategy import LEVELS
from kibitz.computer.uci_options import WHOLE_NUMBER
from kibitz.games.chess import Move, Position

_LIMITS = ("wtime", "btime", "winc", "binc", "movestogo", "movetime", "nodes", "depth", "mate")
_PLIES_PER_MATING_MOVE = 4  # twice the mate's own, since reductions can hide it


@dataclass(frozen=True, slots=True)
class Settings:
    level: int
    lines: int
    may_ponder: bool


def say(line: str) -> None:
    """In one write, since two threads speak."""
    sys.stdout.buffer.write(f"{line}\n".encode())
    sys.stdout.buffer.flush()


class Thinking(Thread):
    """It always ends with a `bestmove`: the other program waits for it, so a bad limit is only reported."""

    def __init__(self, positions: list[Position], settings: Settings, memory: Memory, words: list[str]) -> None:
        super().__init__()
        self._positions = positions
        self._settings = settings
        self._memory = memory
        self._started_s = monotonic()
        self._is_endless = "infinite" in words
        self._is_pondering = "ponder" in words
        self._offers_reply = settings.may_ponder or self._is_pondering
        self._limits = _read_limits(words)
        self._clock = _read_clock(self._limits, positions[-1].turn)
        self._moves = _read_candidates(words, positions[-1])
        self._deadline_s = inf
        self._may_answer = Event()
        # Compiled code lets the reading thread run only when it calls back into Python, as it does for this.
        self._budget = Budget(self._limits.get("nodes"), None, lambda: monotonic() >= self._deadline_s)
        if not self._is_pondering:
            self._start_clock()

    def ponder_hit(self) -> None:
        """The expected move was played, so the search goes on as an ordinary one."""
        if self._is_pondering:
            self._is_pondering = False
            self._start_clock()

    def stop(self) -> None:
        """Returns once it has given its move."""
        self._deadline_s = -inf
        self._may_answer.set()
        self.join()

    def run(self) -> None:
        if self._moves:
            best, *later = self._search().line
            answer = f"{best} ponder {later[0]}" if later and self._offers_reply else best.uci
        else:
            answer = "0000"
            say(f"info depth 0 score {'mate' if self._positions[-1].is_check() else 'cp'} 0")
        self._may_answer.wait()
        say(f"bestmove {answer}")

    def _start_clock(self) -> None:
        limits = self._limits
        allowances_s = [limits["movetime"] / 1000] if "movetime" in limits else []
        if self._clock:
            allowances_s.append(most_seconds_for_move(*self._clock))
        is_bounded = self._is_endless or any(name in limits for name in ("nodes", "depth", "mate"))
        self._deadline_s = monotonic() + min(allowances_s, default=inf if is_bounded else DEFAULT_SECONDS)
        if not self._is_endless:
            self._may_answer.set()

    def _search(self) -> Analysis:
        bests = []
        for lines in self._depths():
            self._report(lines)
            bests.append(lines[0])
            if self._should_save_time(bests) or self._is_far_enough(lines[0]):
                break
        return bests[-1]

    def _depths(self) -> Iterator[list[Analysis]]:
        """A weakened level has an opinion of only its own move."""
        level, count = self._settings.level, self._settings.lines
        within = self._limits.get("mate", 0) if level == LEVELS[-1] else 0
        if mates := short_mates(self._positions, self._moves, count, self._budget, within):
            return iter([mates])
        if count > 1 and level == LEVELS[-1]:
            return deepening(self._positions, self._moves, count, self._budget, self._memory)
        return ([best] for best in analyse(self._positions, self._moves, level, self._budget, Random(), self._memory))

    def _is_far_enough(self, best: Analysis) -> bool:
        mate = self._limits.get("mate")
        if mate and (0 < (best.mate_in or 0) <= mate or best.depth >= _PLIES_PER_MATING_MOVE * mate):
            return True
        return best.depth >= self._limits.get("depth", inf)

    def _should_save_time(self, analyses: list[Analysis]) -> bool:
        """On the clock, another ply is begun only early, or later if the last few changed the move or lost ground."""
        if self._clock is None or self._is_pondering:
            return False
        *earlier, latest = analyses[-3:]
        is_in_doubt = any(old.line[0] != latest.line[0] or old.score > latest.score + 25 for old in earlier)
        enough_s = seconds_for_move(*self._clock) * (1.2 if is_in_doubt else 0.65)
        return len(self._moves) == 1 or monotonic() - self._started_s > enough_s

    def _report(self, lines: list[Analysis]) -> None:
        work = f"nodes {self._budget.spent} time {round(1000 * (monotonic() - self._started_s))}"
        for rank, analysis in enumerate(lines, 1):
            place = f" multipv {rank}" if self._settings.lines > 1 else ""
            score = f"cp {analysis.score}" if analysis.mate_in is None else f"mate {analysis.mate_in}"
            say(f"info depth {analysis.depth}{place} score {score} {work} pv {' '.join(map(str, analysis.line))}")


def _read_limits(words: list[str]) -> dict[str, int]:
    """Each is at least 1, since a clock that has run out may be sent as negative."""
    limits = {}
    for name, value in pairwise([*words, ""]):
        if name in _LIMITS and not WHOLE_NUMBER.fullmatch(value):
            say(f"info string {name} needs a whole number, not {brief(value)}")
        elif name in _LIMITS and (name != "movestogo" or int(value) > 0):  # some send 0 for sudden death
            limits[name] = max(1, int(value))
    return limits


def _read_clock(limits: dict[str, int], turn: int) -> tuple[float, float] | None:
    """The mover's time left and increment, in seconds. Time that a coming control frees counts as increment."""
    side = "wb"[turn]
    if f"{side}time" not in limits:
        return None
    left_s = limits[f"{side}time"] / 1000
    freed_s = max(0, left_s / limits.get("movestogo", inf) - seconds_for_move(left_s, 0))
    return left_s, limits.get(f"{side}inc", 0) / 1000 + freed_s


def _read_candidates(words: list[str], position: Position) -> list[Move]:
    """The legal moves among those after `searchmoves`, or else all of them."""
    named = words[words.index("searchmoves") :] if "searchmoves" in words else []
    return [move for move in position.legal_moves() if move.uci in named] or position.legal_moves()
