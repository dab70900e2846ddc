"""What is settled when a table opens, and who may sit at one."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import ConfigDict, Field, with_config

Options = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, slots=True)
class TimeControl:
    initial_s: Annotated[int, Field(strict=True, ge=0, le=10_800)]
    increment_s: Annotated[int, Field(strict=True, ge=0, le=180)] = 0

    def __post_init__(self) -> None:
        if not self.initial_s and not self.increment_s:
            raise ValueError("a clock needs some initial time or an increment")

    @property
    def initial_ms(self) -> int:
        """With no initial time a clock starts at one increment, or its flag would fall as it started."""
        return 1000 * (self.initial_s or self.increment_s)

    @property
    def increment_ms(self) -> int:
        return 1000 * self.increment_s


@dataclass(frozen=True, slots=True)
class Terms:
    game: str
    options: Options = field(default_factory=dict)
    clock: TimeControl | None = None
    takebacks: bool = False
    invitation: str | None = None
