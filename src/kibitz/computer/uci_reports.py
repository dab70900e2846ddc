"""What a UCI engine says during one search, checked and reduced to its best lines. Nonsense is a ValueError."""

import re
from dataclasses import replace
from itertools import pairwise, takewhile
from reprlib import repr as brief

from kibitz.computer.analyser import Line, merit
from kibitz.computer.uci_options import WHOLE_NUMBER
from kibitz.games.chess import Position
from kibitz.games.errors import MoveError

DEEPEST = 250

_COUNTS = ("depth", "nodes", "multipv", "cp", "mate")
_FIELDS = {*_COUNTS, "seldepth", "time", "score", "currmove", "currmovenumber", "hashfull", "nps", "tbhits", "sbhits"}
_FIELDS |= {"cpuload", "refutation", "currline", "wdl", "lowerbound", "upperbound"}
_MOVE = re.compile(r"([a-h][1-8]){2}[qrbn]?")
_NO_MOVES = ("0000", "(none)")


class Reports:
    """The latest word on each of the best `count` moves, and how far the search has got."""

    def __init__(self, position: Position, count: int) -> None:
        self.depth = 0
        self.nodes = 0
        self._position = position
        self._count = count
        self._ranked: list[Line] = []
        self._last_full_depth: list[Line] = []
        self._bounds: dict[str, Line] = {}
        self._bare_score: Line | None = None

    def hear(self, info: list[str]) -> None:
        words = list(takewhile(lambda word: word != "string", info))
        counts = {name: _number(name, text) for name, text in pairwise([*words, ""]) if name in _COUNTS}
        self.depth = max(self.depth, min(counts.get("depth", 0), DEEPEST))
        self.nodes = max(self.nodes, counts.get("nodes", 0))
        moves = self._legal_line(words[words.index("pv") + 1 :] if "pv" in words else [])
        rank = max(1, counts.get("multipv", 1))
        if rank > self._count or not ("cp" in counts or "mate" in counts):
            return
        mate = counts.get("mate")
        line = Line(moves, counts["cp"] if mate is None else None, mate, counts.get("depth", self.depth))
        if "lowerbound" in words or "upperbound" in words:
            self._bounds.update(dict.fromkeys(moves[:1], line))
        elif moves:
            self._rank(line, rank)
        elif rank == 1:
            self._bare_score = line

    def chosen(self, bestmove: list[str]) -> str:
        moves = self._legal_line(bestmove[:1])
        if not moves:
            raise ValueError("gave no move, though there are legal ones")
        return moves[0]

    def best(self, chosen: str) -> list[Line]:
        """Best first. A bound is used only for a chosen move that has no true score."""
        lines = self._ranked
        if chosen in self._bounds and all(line.moves[0] != chosen for line in lines):
            lines = [self._bounds[chosen], *lines][: self._count]
        if not lines and (bare := self._bare_score):
            lines = [replace(bare, moves=[chosen])]
        if not lines:
            raise ValueError("gave a move but no score")
        # A search cut short leaves scores of two depths, which may contradict its ranking.
        if any(merit(upper) < merit(lower) for upper, lower in pairwise(lines)):
            lines = self._last_full_depth or lines
        return sorted(lines, key=merit, reverse=True)

    def _rank(self, line: Line, rank: int) -> None:
        ranked = [other for other in self._ranked if other.moves[0] != line.moves[0]]
        ranked.insert(rank - 1, line)
        self._ranked = ranked = ranked[: self._count]
        if len(ranked) == self._count and all(other.depth == line.depth for other in ranked):
            self._last_full_depth = ranked

    def _legal_line(self, words: list[str]) -> list[str]:
        position = self._position
        moves: list[str] = []
        for word in takewhile(lambda word: word not in _FIELDS and word not in _NO_MOVES, words):
            if not _MOVE.fullmatch(word.lower()):
                if moves:
                    break  # a field of the engine's own
                raise ValueError(f"gave {brief(word)} as a move")
            try:
                move = position.parse(word.lower())
            except MoveError:
                raise ValueError(f"gave the illegal move {word} in {position.fen()}") from None
            moves.append(move.uci)
            position = position.play_unchecked(move)
        return moves


def _number(name: str, text: str) -> int:
    if not WHOLE_NUMBER.fullmatch(text):
        raise ValueError(f"gave {brief(text)} as its {name}")
    return int(text)
