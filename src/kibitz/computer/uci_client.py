"""`UciEngine`: any chess engine that speaks the Universal Chess Interface, run as another process."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from math import ceil, inf
from threading import Lock
from time import monotonic
from types import MappingProxyType
from typing import NoReturn, Self

from kibitz.computer.analyser import Line
from kibitz.computer.arguments import DEFAULT_SECONDS, as_game
from kibitz.computer.uci_options import Option, Value, read_option, setting
from kibitz.computer.uci_process import EngineProcess, Word
from kibitz.computer.uci_reports import DEEPEST, Reports
from kibitz.games import Game
from kibitz.games.chess import ChessGame, Position
from kibitz.games.errors import GameOverError

_SET_BY_EACH_SEARCH = {"multipv": "`lines`", "uci_chess960": "the game"}
_MOST_LINES_BEFORE_ANSWER = 10_000
_OVERRUN_S = 0.25  # before an engine is reminded of its time
_SILENCE_PER_SECOND_SEARCHED = 4  # each depth takes longer than all before it, and may pass without a word


class UciEngine:
    """`command` is a program's name, its path, or a list of it and its arguments.

    An engine that fails, or keeps an answer waiting for `timeout` seconds, is killed and raises EngineError. A mistake
    of the caller's is a ValueError and leaves it running. Threads may share one: they take turns.
    """

    def __init__(
        self, command: Word | Sequence[Word], options: Mapping[str, Value] | None = None, *, timeout: float = 10.0
    ) -> None:
        _require_positive(timeout=timeout)
        self._timeout_s = timeout
        self._turn = Lock()
        self._options: dict[str, Option] = {}  # by lower-case name, since the protocol ignores case
        self._search_settings: dict[str, Value] = {}
        self._process = EngineProcess(command)
        self._name = self._process.label
        with self._killed_if_cut_short():
            for words in self._ask("uci", "uciok"):
                if words[:2] == ["id", "name"]:
                    self._name = " ".join(words[2:])
                elif option := read_option(" ".join(words)):
                    self._options[option.name.lower()] = option
            self.configure(options or {})

    @property
    def name(self) -> str:
        return self._name

    @property
    def options(self) -> Mapping[str, Option]:
        """What the engine declared, by name."""
        return MappingProxyType({option.name: option for option in self._options.values()})

    def configure(self, options: Mapping[str, Value]) -> None:
        """Sets all of them, or none if one is refused."""
        commands = [setting(self._settable(name), value) for name, value in options.items()]
        with self._turn, self._killed_if_cut_short():
            self._prepare(commands)

    def analyse(
        self,
        game: Game | Position,
        lines: int = 3,
        seconds: float | None = None,
        nodes: int | None = None,
        *,
        depth: int | None = None,
    ) -> list[Line]:
        """Best first, with scores for the mover. The engine may give fewer, and a finished game has none."""
        _require_positive(lines=lines)
        chess = _as_chess(game)
        if chess.outcome:
            return []
        reports, move = self._search(chess, ceil(lines), seconds, nodes, depth)
        with self._blamed_for_nonsense():
            best = reports.best(move)
        return [_until_over(line, chess) for line in best]

    def choose_move(
        self, game: Game | Position, *, seconds: float | None = None, nodes: int | None = None, depth: int | None = None
    ) -> str:
        """The move it would play, which is not always its best line's if an option weakens it."""
        _, move = self._search(_as_chess(game), 1, seconds, nodes, depth)
        return move

    def close(self) -> None:
        """Takes about a second at most, and may be repeated."""
        self._process.end("quit")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a UciEngine is a running program, so it cannot be copied or pickled: start another")

    def __repr__(self) -> str:
        return f"<UciEngine {self._name}>"

    def _settable(self, name: str) -> Option:
        key = name.lower()
        if key in _SET_BY_EACH_SEARCH:
            raise ValueError(f"{name} is set for each search, from {_SET_BY_EACH_SEARCH[key]}")
        if key not in self._options:
            raise ValueError(f"{self._name} has no option {name!r}: it has {', '.join(self.options) or 'none'}")
        return self._options[key]

    def _search(
        self, game: ChessGame, lines: int, seconds: float | None, nodes: int | None, depth: int | None
    ) -> tuple[Reports, str]:
        _require_positive(seconds=seconds, nodes=nodes, depth=depth)
        if not game.legal_moves():
            raise GameOverError
        if seconds is None and nodes is None and depth is None:
            seconds = DEFAULT_SECONDS
        if game.position.chess960 and "uci_chess960" not in self._options:
            raise ValueError(f"{self._name} does not play Chess960")
        most_lines = (self._options["multipv"].max or lines) if "multipv" in self._options else 1
        lines = min(lines, most_lines, len(game.legal_moves()))
        reports = Reports(game.position, lines)
        with self._turn, self._killed_if_cut_short():
            commands = self._changes({"multipv": lines, "uci_chess960": game.position.chess960})
            self._prepare([*commands, "ucinewgame"] if seconds is None else commands)  # afresh, to be repeatable
            self._process.send(_position_command(game))
            self._process.send(_go_command(seconds, nodes, depth))
            with self._blamed_for_nonsense():
                return reports, self._await_move(reports, seconds, nodes)

    def _changes(self, settings: dict[str, Value]) -> list[str]:
        """Commands for those that the engine has, and that differ from the last search's."""
        before, self._search_settings = self._search_settings, settings
        changed = [key for key in settings if key in self._options and settings[key] != before.get(key)]
        return [setting(self._options[key], settings[key]) for key in changed]

    def _await_move(self, reports: Reports, seconds: float | None, nodes: int | None) -> str:
        """A timed search has until its time is up, and any other for as long as it makes progress."""
        started_s = monotonic()
        stop_s = inf if seconds is None else started_s + seconds + min(_OVERRUN_S, self._timeout_s / 2)
        deadline_s = started_s + (seconds or 0) + self._timeout_s
        is_stopped = False
        while monotonic() < deadline_s:
            progress = reports.depth, reports.nodes
            match self._process.receive(deadline_s if is_stopped else min(stop_s, deadline_s)):
                case ["bestmove", *rest]:
                    return reports.chosen(rest)
                case ["info", *rest]:
                    reports.hear(rest)
            if is_stopped:
                continue
            now_s = monotonic()
            if seconds is None and (reports.depth, reports.nodes) != progress:
                deadline_s = now_s + max(self._timeout_s, _SILENCE_PER_SECOND_SEARCHED * (now_s - started_s))
            # Well past the nodes, so that only an engine that ignores them is stopped at an unrepeatable moment.
            if now_s >= stop_s or reports.nodes > 2 * (nodes or inf) + 10_000:
                self._process.send("stop")
                is_stopped = True
        what = "ignored its limit and `stop`" if is_stopped else "stopped making progress"
        raise self._process.failure(f"{what}: it gave no move in {monotonic() - started_s:.1f} s")

    def _prepare(self, commands: list[str]) -> None:
        for command in commands:
            self._process.send(command)
        self._ask("isready", "readyok")

    def _ask(self, question: str, answer: str) -> list[list[str]]:
        """The words of each line that comes before the answer."""
        self._process.send(question)
        deadline_s = monotonic() + self._timeout_s
        heard: list[list[str]] = []
        for _ in range(_MOST_LINES_BEFORE_ANSWER):
            words = self._process.receive(deadline_s)
            if words is None:
                doubt = ", so it may not be a UCI engine" if question == "uci" else ""
                raise self._process.failure(f"did not answer `{question}` within {self._timeout_s:g} s{doubt}")
            if words[:1] == [answer]:
                return heard
            if words[:1] in (["id"], ["option"]):
                heard.append(words)
        raise self._process.failure(f"wrote {_MOST_LINES_BEFORE_ANSWER:,} lines without answering `{question}`")

    @contextmanager
    def _killed_if_cut_short(self) -> Iterator[None]:
        """By Ctrl-C, say, after which its next answer could be to the wrong question."""
        try:
            yield
        except BaseException:
            self._process.kill()
            raise

    @contextmanager
    def _blamed_for_nonsense(self) -> Iterator[None]:
        try:
            yield
        except ValueError as nonsense:
            raise self._process.failure(str(nonsense)) from None


def _require_positive(**limits: float | None) -> None:
    for name, limit in limits.items():
        if limit is not None and not 0 < limit < inf:
            raise ValueError(f"{name} must be more than 0 and finite, not {limit!r}")


def _as_chess(game: Game | Position) -> ChessGame:
    game = as_game(game)
    if not (isinstance(game, ChessGame) and game._follows(ChessGame)):
        raise ValueError(f"a UCI engine plays only chess and Chess960, not a {type(game).__name__}")
    return game


def _position_command(game: ChessGame) -> str:
    """With every move, by which the engine knows of repetitions."""
    start = game.position_at(0)
    is_usual = not start.chess960 and start.fen() == Position().fen()
    moves = [game.position_at(ply).parse(san).uci for ply, san in enumerate(game.history)]
    return " ".join(["position", "startpos" if is_usual else f"fen {start.fen()}", *(moves and ["moves", *moves])])


def _go_command(seconds: float | None, nodes: int | None, depth: int | None) -> str:
    limits = {"movetime": seconds and 1000 * seconds, "nodes": nodes, "depth": depth and min(depth, DEEPEST)}
    return " ".join(["go", *(f"{name} {ceil(limit)}" for name, limit in limits.items() if limit)])


def _until_over(line: Line, game: ChessGame) -> Line:
    """An engine plays on in some positions that the rules call dead."""
    trial = copy(game)
    for move in line.moves:
        if trial.play(move):
            break
    return replace(line, moves=line.moves[: trial.ply - game.ply])
