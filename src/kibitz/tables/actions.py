"""What a player may ask of a table."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, StrictInt, with_config

RequestType = Literal[
    "resign",
    "abort",
    "offer_draw",
    "accept_draw",
    "decline_draw",
    "offer_takeback",
    "accept_takeback",
    "decline_takeback",
    "offer_rematch",
    "accept_rematch",
    "decline_rematch",
    "claim_draw",
    "claim_abandoned",
]


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, slots=True, kw_only=True)
class _Sent:
    """`request_id` is the sender's own label, and means nothing to the table."""

    request_id: str | StrictInt | None = None


@dataclass(frozen=True, slots=True)
class Move(_Sent):
    move: Annotated[str, Field(max_length=256)]
    version: StrictInt
    claim_draw: bool = False
    think_ms: Annotated[float, Field(ge=0, allow_inf_nan=False)] | None = None
    type: Literal["move"] = "move"


@dataclass(frozen=True, slots=True)
class GiveTime(_Sent):
    """`total_s` counts the sender's earlier gifts in this game too, so a gift that is sent twice is given once."""

    total_s: Annotated[StrictInt, Field(ge=1)]
    version: StrictInt | None = None
    type: Literal["give_time"] = "give_time"


@dataclass(frozen=True, slots=True)
class Request(_Sent):
    """Any other action. With a `version`, it is meant for that position only."""

    type: RequestType
    version: StrictInt | None = None
    as_draw: bool = False  # with claim_abandoned: settle for a draw


Action = Move | GiveTime | Request
