"""`kibitz-uci`: the chess engine, speaking the Universal Chess Interface. It is outside `cli`, to start quickly."""

import re
import sys
from importlib.metadata import PackageNotFoundError, version
from itertools import dropwhile, takewhile
from reprlib import repr as brief

from kibitz.computer.chess.memory import Memory
from kibitz.computer.strategy import LEVELS
from kibitz.computer.uci_options import Option, checked, declaration
from kibitz.computer.uci_thinking import Settings, Thinking, say
from kibitz.games.chess import Position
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
_OPTIONS = (
    Option("Level", "spin", LEVELS[-1], LEVELS[0], LEVELS[-1]),
    Option("Hash", "spin", 16, 1, 1024),
    Option("MultiPV", "spin", 1, 1, 256),
    Option("Ponder", "check", False),
    Option("UCI_Chess960", "check", False),
)
_SETTING = re.compile(r"name (.+?) value (\S+)")


def _version() -> str:
    try:
        return version("kibitz")
    except PackageNotFoundError:
        return version("kibitz-slim")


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
                say(f"info string {fault}")
    finally:
        engine.stop()


class _Engine:
    """Its options, the game and what it has learnt of it, and any search under way."""

    def __init__(self) -> None:
        self._values = {option.name: checked(option, option.default) for option in _OPTIONS}
        self._positions = [Position()]
        self._memory = self._fresh_memory()
        self._thinking: Thinking | None = None

    @property
    def _chess960(self) -> bool:
        return self._values["UCI_Chess960"] == "true"

    def obey(self, words: list[str]) -> None:
        match words:
            case ["uci", *_]:
                say(f"id name Kibitz {_version()}")
                say("id author the Kibitz authors")
                for option in _OPTIONS:
                    say(declaration(option))
                say("uciok")
            case ["isready", *_]:
                say("readyok")
            case ["ucinewgame", *_]:
                self._positions = _read_position(["startpos"], self._chess960)
                self._memory = self._fresh_memory()
            case ["setoption", *rest]:
                self._set_option(" ".join(rest))
            case ["position", *rest]:
                self._positions = []  # if this one is refused, a move for the one before would be wrong
                self._positions = _read_position(rest, self._chess960)
            case ["go", *_] if not self._positions:
                self.stop()
                say("bestmove 0000")
            case ["go", *rest]:
                self.stop()
                self._think(rest)
            case ["ponderhit", *_] if self._thinking:
                self._thinking.ponder_hit()
            case ["stop", *_]:
                self.stop()
            case [] | ["debug" | "register" | "ponderhit", *_]:
                pass
            case _:
                raise ValueError(f"unknown command {brief(words[0])}")

    def stop(self) -> None:
        """Returns once any search has given its move."""
        if self._thinking:
            self._thinking.stop()
            self._thinking = None

    def _think(self, words: list[str]) -> None:
        settings = Settings(int(self._values["Level"]), int(self._values["MultiPV"]), self._values["Ponder"] == "true")
        memory = self._memory if settings.level == LEVELS[-1] else self._fresh_memory()  # others must not see further
        self._thinking = Thinking(self._positions, settings, memory, words)
        self._thinking.start()

    def _set_option(self, text: str) -> None:
        setting = _SETTING.search(text.lower())
        option = next((option for option in _OPTIONS if setting and option.name.lower() == setting[1]), None)
        if not (setting and option):
            raise ValueError(f"setoption needs a value for one of {', '.join(self._values)}")
        self._values[option.name] = checked(option, setting[2])
        if option.name == "Hash":
            self._memory = self._fresh_memory()

    def _fresh_memory(self) -> Memory:
        return Memory(int(self._values["Hash"]))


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
