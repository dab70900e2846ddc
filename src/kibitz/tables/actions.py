"""What a player may ask of a table."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, StrictInt

RequestType = Literal["resign", "abort", "offer_draw", "accept_draw", "decline_draw", "claim_draw"]


@dataclass(frozen=True, slots=True)
class Move:
    move: Annotated[str, Field(max_length=32)]
    version: StrictInt
    claim_draw: bool = False
    type: Literal["move"] = "move"


@dataclass(frozen=True, slots=True)
class Request:
    """Any action but a move. With a `version`, it is meant for that position only."""

    type: RequestType
    version: StrictInt | None = None


Action = Move | Request
