"""What a shared board is. It holds no text of anyone's: no name of a study, and no comment."""

import json
from dataclasses import dataclass

from kibitz.club.study import lines
from kibitz.club.study.chapters import Mark
from kibitz.club.study.lines import LinePosition
from kibitz.tables.terms import Options, Player


@dataclass(frozen=True, slots=True)
class Scene:
    """What every screen shows. The position is kept with its line, so that no follower costs a replay."""

    game: str
    options: Options
    moves: list[str]
    marks: list[Mark]
    viewpoint: int
    position: LinePosition

    @property
    def line(self) -> str:
        """The same for two scenes that differ only in how they are drawn."""
        return json.dumps([self.game, self.options, self.moves], sort_keys=True)


def scene_of(game: str, options: Options | None, moves: list[str], marks: list[Mark], viewpoint: int) -> Scene:
    found = lines.positions(game, options, moves)
    return Scene(game, found.options, moves, marks, viewpoint, found.positions[-1])


@dataclass(frozen=True, slots=True)
class Question:
    """A call for a move, from one pupil or else from everyone."""

    number: int
    pupil_id: str | None
    revealed: bool


@dataclass(frozen=True, slots=True)
class Board:
    """`step` counts the leader's changes. `asked_at` is the `line` that the question is about."""

    id: str
    leader: Player
    step: int
    scene: Scene
    question: Question | None = None
    asked_at: str | None = None

    @property
    def question_here(self) -> Question | None:
        """A question and its answers wait while the leader shows another position."""
        return self.question if self.asked_at == self.scene.line else None


@dataclass(frozen=True, slots=True)
class Answer:
    move: str
    notation: str


def topic_of(group_id: str) -> str:
    """For the bus, and as the place where followers are present."""
    return f"board of {group_id}"
