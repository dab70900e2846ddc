"""What is settled when a table opens, and who may sit at one."""

from dataclasses import dataclass, field
from typing import Any

from kibitz.tables.clocks import Clock

Options = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Terms:
    game: str
    options: Options = field(default_factory=dict)
    clock: Clock | None = None
    takebacks: bool = False
    invitation: str | None = None
    pass_and_play: bool = False
