"""Reads a request for a challenge or a seek into our terms."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from kibitz.club.refusals import Malformed
from kibitz.computer.strategy import LEVELS
from kibitz.games.chess import Position
from kibitz.server.bodies import ClockBody
from kibitz.server.lichess.fields import Fields, listed
from kibitz.server.lichess.words import COLOURS
from kibitz.tables.clocks import Clock
from kibitz.tables.refusals import BadOptions
from kibitz.tables.terms import HouseRule, Options, Terms

_CLOCK: TypeAdapter[Clock] = TypeAdapter(ClockBody)
_GAMES = {"standard": "chess", "fromposition": "chess", "chess960": "chess960"}
_RULES: dict[str, HouseRule] = {
    "noAbort": "no_abort",
    "noRematch": "no_rematch",
    "noClaimWin": "no_claim",
    "noEarlyDraw": "no_early_draw",
    "noGiveTime": "no_give_time",
}


class Side(Fields):
    color: Literal["white", "black", "random"] = "random"

    @property
    def seat(self) -> int | None:
        return None if self.color == "random" else COLOURS.index(self.color)


class _GameRequest(Side):
    variant: str = "standard"
    rated: bool = False
    days: int | None = None

    def _terms(self, initial_s: int | None, increment_s: int | None, options: Options) -> Terms:
        if self.variant.lower() not in _GAMES:
            raise BadOptions(
                "the variant {variant!r} is not played here: use standard, chess960 or fromPosition",
                key="unknown_variant",
                variant=self.variant,
            )
        clock = None
        if self.days:
            clock = _CLOCK.validate_python({"days_per_move": self.days})
        elif initial_s is not None or increment_s is not None:
            clock = _CLOCK.validate_python({"initial_s": initial_s or 0, "increment_s": increment_s or 0})
        return Terms(_GAMES[self.variant.lower()], options, clock, rated=self.rated)


class SeekRequest(_GameRequest):
    time: Annotated[float, Field(ge=0, le=10**6)] | None = None  # in minutes
    increment: int | None = None
    ratingRange: Annotated[str, Field(pattern=r"^[0-9]{1,4}-[0-9]{1,4}$")] | None = None

    @property
    def terms(self) -> Terms:
        """With no takebacks, like the lobby's other seeks, or it could be paired with none of them."""
        if self.time is None and not self.days:
            raise Malformed("a seek needs a time or days", key="seek_needs_clock")
        return self._terms(round(60 * (self.time or 0)), self.increment, {})

    @property
    def rating_range(self) -> tuple[int, int] | None:
        if self.ratingRange is None:
            return None
        lowest, highest = map(int, self.ratingRange.split("-"))
        return lowest, highest


class ChallengeRequest(_GameRequest):
    limit: int | None = Field(None, alias="clock.limit")
    increment: int | None = Field(None, alias="clock.increment")
    fen: str | None = None
    rules: str = ""
    keepAliveStream: bool = False

    @property
    def terms(self) -> Terms:
        asked = listed(self.rules, len(_RULES))
        if not set(asked) <= _RULES.keys():
            raise Malformed("a rule is one of: {rules}", key="unknown_rule", rules=", ".join(_RULES))
        terms = self._terms(self.limit, self.increment, self._start())
        house_rules = tuple(rule for name, rule in _RULES.items() if name in asked)
        return replace(terms, takebacks=not self.rated, house_rules=house_rules)

    def _start(self) -> Options:
        """The usual start is no custom one. A bad FEN is left for the table to refuse."""
        if self.fen and self.variant.lower() != "chess960":
            with suppress(ValueError):
                if Position.from_fen(self.fen).fen() == Position().fen():
                    return {}
        return {"fen": self.fen} if self.fen else {}


class ComputerRequest(ChallengeRequest):
    level: Annotated[int, Field(ge=LEVELS[0], le=LEVELS[-1])]


class OpenRequest(ChallengeRequest):
    """Its `name` is ignored: free text passes only through chat."""

    users: str = ""
    expiresAt: int | None = None
