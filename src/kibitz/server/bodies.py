"""What clients send, and the limits on it."""

from typing import Annotated, Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from fastapi import Query
from pydantic import AfterValidator, BaseModel, ConfigDict, Discriminator, Field, StrictInt, Tag

from kibitz.club.refusals import Malformed
from kibitz.computer.strategy import LEVELS
from kibitz.games.errors import InvalidValueError
from kibitz.tables.actions import Action
from kibitz.tables.clocks import ClubClock, DaysPerMove, TimeControl, simplest
from kibitz.tables.terms import Options, Terms

MAX_BODY_BYTES = 16 * 1024
MAX_SOCKET_MESSAGE_BYTES = 4 * 1024

Page = Annotated[int, Query(ge=1, le=10**6)]
Encoding = Literal["utf-16", "cp1250", "cp1251"]

ActionBody = Annotated[Action, Field(discriminator="type")]


def _kind_of_clock(clock: object) -> str:
    given = clock.keys() if isinstance(clock, dict) else set()
    if "days_per_move" in given:
        return "days"
    return "club" if given & {"delay_s", "bronstein_s", "stages", "seats_s"} else "clock"


# Told apart first, so that a refusal speaks of the kind of clock that was meant.
ClockBody = Annotated[
    Annotated[TimeControl, Tag("clock")]
    | Annotated[ClubClock, AfterValidator(simplest), Tag("club")]
    | Annotated[DaysPerMove, Tag("days")],
    Discriminator(_kind_of_clock),
]


# Likewise, so that a refusal names the field and not one of its types.
LevelBody = Annotated[
    Annotated[StrictInt, Field(ge=LEVELS[0], le=LEVELS[-1]), Tag("computer")]
    | Annotated[Literal["match"], Tag("match")],
    Discriminator(lambda level: "match" if level == "match" else "computer"),
]


def _without_nul(text: str) -> str:
    if "\0" in text:
        raise InvalidValueError("a name cannot hold control characters", key="name_control_characters")
    return text


# A name or id to look up. PostgreSQL cannot even compare text that holds a NUL.
LookedUp = Annotated[str, AfterValidator(_without_nul)]


class Body(BaseModel):
    """An unknown field is refused, so that a misspelt one cannot pass for its default."""

    # Any length limit also makes Pydantic refuse text that is not valid Unicode.
    model_config = ConfigDict(extra="forbid", str_max_length=256)


class NewGame(Body):
    game: str
    options: Options | None = None
    clock: ClockBody | None = None
    seat: StrictInt | None = None
    takebacks: bool | None = None
    rated: bool = False

    @property
    def terms(self) -> Terms:
        return Terms(self.game, self.options or {}, self.clock, bool(self.takebacks), rated=self.rated)


class NewTable(NewGame):
    invite_only: bool = False
    pass_and_play: bool = False
    computer: LevelBody | None = None
    computer_seats: list[StrictInt] | None = None
    moves: list[str] | None = None


class Joining(Body):
    invitation: str | None = None
    seat: StrictInt | None = None


def zone_named(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise Malformed("a time zone is named like Australia/Sydney", key="unknown_time_zone") from None
