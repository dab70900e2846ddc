"""What is settled when a table opens, and who may sit at one."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from kibitz.tables.clocks import DAY_MS, MINUTE_MS, Clock, ClubClock, DaysPerMove

Options = dict[str, Any]
Kind = Literal["guest", "account", "bot", "computer", "imported"]
HouseRule = Literal["no_abort", "no_rematch", "no_claim", "no_early_draw", "no_give_time"]
OriginKind = Literal["challenge", "series", "lesson", "tournament"]

FIRST_MOVE_MS = 10 * MINUTE_MS
FIRST_MOVE_WHEN_PAIRED_MS = 30_000
FIRST_MOVE_WHEN_AWAY_MS = 14 * DAY_MS  # a challenge with no clock is accepted whether or not its maker is here


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    kind: Kind = "guest"

    @classmethod
    def computer(cls, number: int, level: int) -> Self:
        """Each of the computer's seats at a table is a player of its own, numbered from 1."""
        return cls(f"computer-{number}", f"Computer{f' {number}' if number > 1 else ''}, level {level}", "computer")

    def at_level(self, level: int) -> Self:
        """A computer player keeps its number, and a person stays as they are."""
        return self.computer(int(self.id.removeprefix("computer-")), level) if self.is_computer else self

    @property
    def is_computer(self) -> bool:
        return self.kind == "computer"

    @property
    def has_account(self) -> bool:
        return self.kind in ("account", "bot")

    @property
    def is_member(self) -> bool:
        """Whether the club keeps a record of them."""
        return self.kind in ("guest", "account", "bot")


@dataclass(frozen=True, slots=True)
class Origin:
    """What led to a table: a challenge or seek, the table before it in a series, a group's lesson or a tournament."""

    kind: OriginKind
    id: str


@dataclass(frozen=True, slots=True)
class Terms:
    game: str
    options: Options = field(default_factory=dict)
    clock: Clock | None = None
    takebacks: bool = False
    invitation: str | None = None
    pass_and_play: bool = False
    computer: int | None = None  # its level
    rated: bool = False
    paired: bool = False  # the club chose the opponents, and both are waiting
    house_rules: tuple[HouseRule, ...] = ()
    origin: Origin | None = None
    no_show_ms: int | None = None  # whoever makes no first move in this time forfeits, where others abort
    moves: tuple[str, ...] = ()  # on the board from the start: nobody made them, so nobody can take them back
    matched: bool = False  # the computer's level follows the player's results, and so does a rematch's

    def is_from(self, kind: OriginKind) -> bool:
        return self.origin is not None and self.origin.kind == kind

    def turned(self, places: int) -> Self:
        """For players who have each moved on by that many seats, and take their time with them."""
        return replace(self, clock=self.clock.turned(places)) if isinstance(self.clock, ClubClock) else self

    @property
    def tournament_id(self) -> str | None:
        return self.origin.id if self.origin and self.origin.kind == "tournament" else None

    @property
    def first_move_ms(self) -> int:
        if self.no_show_ms is not None:
            return self.no_show_ms
        if isinstance(self.clock, DaysPerMove):
            return self.clock.initial_ms
        if self.paired:
            return FIRST_MOVE_WHEN_PAIRED_MS
        if self.clock is None and self.is_from("challenge"):
            return FIRST_MOVE_WHEN_AWAY_MS
        return FIRST_MOVE_MS


@dataclass(frozen=True, slots=True)
class Vacancy:
    """Of a table whose opener took no seat. If `reserved` has any player ids, it has one for each seat."""

    opener_id: str
    life_ms: int
    reserved: tuple[str, ...] = ()
