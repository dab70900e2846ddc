"""All that pairings and standings depend on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Format = Literal["swiss", "round_robin", "knockout", "arena", "ladder"]
Result = Literal["1-0", "0-1", "1/2-1/2", "+-", "-+", "--"]  # the last three are forfeits
Absence = Literal["zero", "half", "full"]  # of a point
Attendance = Literal["in", "paused", "no_show", "withdrawn"]

# Two entrants' ids, the first mover's first. With no second it is a bye.
Seats = tuple[str, str | None]

FORFEITS: tuple[Result, ...] = ("+-", "-+", "--")


@dataclass(frozen=True, slots=True)
class Rules:
    format: Format
    rounds: int | None = None  # of a Swiss
    minutes: int | None = None  # of an arena
    tiebreaks: tuple[str, ...] = ()  # FIDE's codes, in order
    keep_apart: bool = False  # in a Swiss, the members of one team
    black_starts: bool = False  # the top seed moves second in a Swiss's first round, as an imported file may say
    cycles: Literal[1, 2] = 1  # of a round robin
    any_order: bool = False  # a round robin's games
    streaks: bool = False  # double an arena's points
    reach: int = 3  # how many rungs above a ladder's challenge may go
    best: int = 3  # how many of a team's scores are summed

    @property
    def has_rounds(self) -> bool:
        return self.format not in ("arena", "ladder")


@dataclass(frozen=True, slots=True)
class Entrant:
    """Only those who are `in` are paired. A round with no pairing or absence was missed, and scores nothing."""

    id: str
    number: int  # from 1, the top seed first
    name: str
    rating: int | None = None
    team: str | None = None  # the name of their group
    attendance: Attendance = "in"
    absences: Mapping[int, Absence] = field(default_factory=dict)  # by round

    def is_available(self, round: int) -> bool:
        return self.attendance == "in" and round not in self.absences


@dataclass(frozen=True, slots=True)
class Pairing:
    """A bye has its result from the start: `+-` if it scores or goes through, and `--` for a round robin's rest."""

    id: str
    round: int  # always 1 in an arena or a ladder, whose boards count on
    board: int  # a knockout's replay has the board of the game that was drawn
    seats: Seats
    result: Result | None = None
    settled: int | None = None  # orders the results by when each was first known
    advances: str | None = None  # who goes through a knockout by the staff's word
    scored: bool = True  # false of a game that outlasted its arena

    @property
    def is_bye(self) -> bool:
        return self.seats[1] is None

    @property
    def winner(self) -> str | None:
        if self.result in ("1-0", "+-"):
            return self.seats[0]
        return self.seats[1] if self.result in ("0-1", "-+") else None


@dataclass(frozen=True, slots=True)
class Tournament:
    rules: Rules
    entrants: tuple[Entrant, ...] = ()  # by number
    pairings: tuple[Pairing, ...] = ()  # in the order made
    round: int = 0  # the latest that is paired


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int  # equal for those whom nothing parts
    entrant: str
    points: float
    tiebreaks: dict[str, float]


@dataclass(frozen=True, slots=True)
class TeamStanding:
    rank: int
    team: str
    points: float
    entrants: list[str]  # whose scores count
