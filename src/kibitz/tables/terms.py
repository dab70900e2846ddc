"""What is settled when a table opens, and who may sit at one."""

from dataclasses import dataclass, field
from typing import Any, Self

from kibitz.tables.clocks import Clock

Options = dict[str, Any]

_COMPUTER = "computer-"  # a person's id has no hyphen


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str

    @classmethod
    def computer(cls, number: int, level: int) -> Self:
        """Each of the computer's seats at a table is a player of its own, numbered from 1."""
        return cls(f"{_COMPUTER}{number}", f"Computer{f' {number}' if number > 1 else ''}, level {level}")

    @property
    def is_computer(self) -> bool:
        return self.id.startswith(_COMPUTER)


@dataclass(frozen=True, slots=True)
class Terms:
    game: str
    options: Options = field(default_factory=dict)
    clock: Clock | None = None
    takebacks: bool = False
    invitation: str | None = None
    pass_and_play: bool = False
    computer: int | None = None  # its level
