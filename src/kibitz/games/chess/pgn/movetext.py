"""Moves, notes and variations, checked and gathered as they are read."""

import re
from typing import Final, final

from kibitz.games.chess.move import NULL_MOVE, Move
from kibitz.games.chess.pgn.null_move import pass_turn
from kibitz.games.chess.pgn.record import Variation
from kibitz.games.chess.position import Position

MAX_NESTING: Final = 64

_NULL_MOVES: Final = frozenset(["--", "Z0", "0000"])
_NAG: Final = re.compile(r"\$[0-9]{1,3}")
_SIGNS_OF_NAG: Final = {
    1: "!",
    2: "?",
    3: "!! ‼",
    4: "?? ⁇",
    5: "!? ⁉",
    6: "?! ⁈",
    7: "□",
    10: "=",
    13: "∞ inf ~",
    14: "⩲ += +/=",
    15: "⩱ =+ =/+",
    16: "± +/- +/\u2212",
    17: "∓ -/+ \u2212/+",
    18: "+- +\u2212 +\u2013 +--",
    19: "-+ \u2212+ \u2013+ --+",
    22: "⨀",
    36: "↑",
    40: "→",
    132: "⇆",
    140: "∆",
    142: "⌓",
    145: "RR",
    146: "N TN",
}
_NAGS: Final = {sign: nag for nag, signs in _SIGNS_OF_NAG.items() for sign in signs.split()}


def nag_of(text: str) -> int | None:
    if text.startswith("$") and _NAG.fullmatch(text):
        return int(text[1:])
    return _NAGS.get(text)


@final
class Branch:
    """A variation while it is being read. Its methods raise a ValueError at a fault."""

    def __init__(self, variation: Variation, position: Position, parent: "Branch | None" = None) -> None:
        self.parent: Final = parent
        self.moves: Final[list[Move]] = variation.moves
        self._variation: Final = variation
        self._notes: Final = variation.notes
        self._depth: Final[int] = parent._depth + 1 if parent else 0
        self._before = position
        self._position = position

    def move_number(self) -> int:
        return self._position.move_number

    def add(self, text: str) -> None:
        """A move or a NAG."""
        if (nag := nag_of(text)) is not None:
            self.note(nag)
        elif text in _NULL_MOVES:
            self._step(NULL_MOVE, pass_turn(self._position))
        else:
            move = self._position.parse(text)
            self._step(move, self._position.play_unchecked(move))

    def note(self, note: str | int | Variation) -> None:
        self._notes.setdefault(len(self.moves), []).append(note)

    def open(self) -> "Branch":
        if not self.moves:
            raise ValueError("a variation opens before any move that it could replace")
        if self._depth == MAX_NESTING:
            raise ValueError(f"variations are nested past the limit of {MAX_NESTING}")
        return Branch(Variation(), self._before, self)

    def close(self) -> "Branch":
        if self.parent is None:
            raise ValueError("a ) closes no variation")
        # Brackets around comments alone are no variation, and other programs refuse them.
        notes: list[str | int | Variation] = [self._variation] if self.moves else self._notes.get(0, [])
        for note in notes:
            self.parent.note(note)
        return self.parent

    def _step(self, move: Move, position: Position) -> None:
        self.moves.append(move)
        if len(self.moves) == 1 and self._notes:
            self._defer_nags()
        self._before = self._position
        self._position = position

    def _defer_nags(self) -> None:
        """A NAG above the first move is about that move, and other programs take it only after it."""
        for note in self._notes.pop(0):
            self._notes.setdefault(1 if isinstance(note, int) else 0, []).append(note)
