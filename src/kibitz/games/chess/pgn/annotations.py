"""What is written after a move, as values. It is a view: the variation's notes stay the only copy."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from kibitz.games.chess.pgn import commands
from kibitz.games.chess.pgn.commands import Evaluation

if TYPE_CHECKING:
    from kibitz.games.chess.pgn.record import Variation

_COMMAND = re.compile(r"\[%(\w++)\s*+([^\[\]]*+)\] *")


class Annotations:
    """Those after `ply` moves of a variation. One that is missing or unreadable is None or empty; so is one erased."""

    __slots__ = ("ply", "variation")

    def __init__(self, variation: "Variation", ply: int) -> None:
        if not 0 <= ply <= len(variation.moves):
            raise ValueError(f"there is no ply {ply} in a variation of {len(variation.moves)}")
        self.variation = variation
        self.ply = ply

    @property
    def comment(self) -> str:
        """The words alone, without any [%command]."""
        return " ".join(filter(None, (_COMMAND.sub("", text).strip() for text in self._comments())))

    @comment.setter
    def comment(self, words: str | None) -> None:
        kept = [command[0].strip() for text in self._comments() for command in _COMMAND.finditer(text)]
        text = " ".join([words or "", *kept]).strip()
        self._store([note for note in self._notes() if not isinstance(note, str)], text)

    @property
    def nags(self) -> tuple[int, ...]:
        return tuple(note for note in self._notes() if isinstance(note, int))

    @nags.setter
    def nags(self, nags: Iterable[int] | None) -> None:
        numbers = list(nags or ()) if isinstance(nags, Iterable | None) else [nags]
        if not all(isinstance(number, int) for number in numbers):
            raise TypeError("NAGs are numbers, such as [1] for ! or [2] for ?")
        self._store([*numbers, *(note for note in self._notes() if not isinstance(note, int))])

    @property
    def clock(self) -> float | None:
        """The seconds that the mover has left."""
        return next(map(commands.read_clock, self._values("clk")), None)

    @clock.setter
    def clock(self, seconds: float | None) -> None:
        self._set("clk", "" if seconds is None else commands.write_clock(seconds))

    @property
    def eval(self) -> Evaluation | None:
        return next(map(commands.read_evaluation, self._values("eval")), None)

    @eval.setter
    def eval(self, evaluation: Evaluation | None) -> None:
        if not isinstance(evaluation, Evaluation | None):
            raise TypeError("give an Evaluation, such as Evaluation(score_cp=30) or Evaluation(mate=-2)")
        self._set("eval", commands.write_evaluation(evaluation) if evaluation else "")

    @property
    def arrows(self) -> tuple[str, ...]:
        """Such as "Ge2e4". The colour is R, G, Y or B, and G if left out."""
        return commands.read_marks(self._values("cal"), squares=2)

    @arrows.setter
    def arrows(self, arrows: Iterable[object] | None) -> None:
        self._set("cal", commands.write_marks(arrows, squares=2))

    @property
    def circles(self) -> tuple[str, ...]:
        """Such as "Re4"."""
        return commands.read_marks(self._values("csl"), squares=1)

    @circles.setter
    def circles(self, circles: Iterable[str] | None) -> None:
        self._set("csl", commands.write_marks(circles, squares=1))

    def _notes(self) -> "list[str | int | Variation]":
        return self.variation.notes.get(self.ply, [])

    def _comments(self) -> list[str]:
        return [note for note in self._notes() if isinstance(note, str)]

    def _values(self, name: str) -> list[str]:
        return [value.strip() for text in self._comments() for key, value in _COMMAND.findall(text) if key == name]

    def _set(self, name: str, value: str) -> None:
        def without(text: str) -> str:
            return _COMMAND.sub(lambda command: "" if command[1] == name else command[0], text).strip()

        notes = [without(note) if isinstance(note, str) else note for note in self._notes()]
        self._store([note for note in notes if note != ""], value and f"[%{name} {value}]")

    def _store(self, notes: "list[str | int | Variation]", text: str = "") -> None:
        """The text goes above any variation, where other programs take it to be about this move."""
        if text:
            place = next((i for i, note in enumerate(notes) if not isinstance(note, str | int)), len(notes))
            if place and isinstance(above := notes[place - 1], str):
                notes[place - 1] = f"{above} {text}"
            else:
                notes.insert(place, text)
        if notes:
            self.variation.notes[self.ply] = notes
        else:
            self.variation.notes.pop(self.ply, None)
