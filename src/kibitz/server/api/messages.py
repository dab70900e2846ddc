"""Describes what sockets and streams carry, and adds it to the OpenAPI document, from which the client gets its types.

For speed, events are built as plain dictionaries. A test holds real traffic against these types.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from kibitz.club.archive.importing import Remark, Totals
from kibitz.club.live.snapshots import Pong, Snapshot, State
from kibitz.club.lobby.feed import Mine
from kibitz.club.lobby.page import LobbyPage
from kibitz.club.refusals import Problem
from kibitz.games import Reason
from kibitz.tables.actions import Action
from kibitz.tables.events import OfferType


@dataclass(frozen=True, slots=True)
class Ping:
    type: Literal["ping"]


class SnapshotMessage(Snapshot):
    type: Literal["snapshot"]


class _Event(State):
    seq: int


class JoinedEvent(_Event):
    type: Literal["joined"]
    seat: int


class MovedEvent(_Event):
    type: Literal["moved"]
    seat: int
    move: str


class OfferEvent(_Event):
    type: Literal["offered", "declined"]
    seat: int
    offer: OfferType


class LapsedEvent(_Event):
    type: Literal["lapsed"]
    offer: OfferType


class GaveTimeEvent(_Event):
    type: Literal["gave_time"]
    seat: int
    seconds: int


class TookBackEvent(_Event):
    type: Literal["took_back"]
    plies: int


class RematchedEvent(_Event):
    type: Literal["rematched"]


class WithdrewEvent(_Event):
    type: Literal["withdrew"]
    seat: int
    reason: Reason


class ExcusedEvent(_Event):
    type: Literal["excused"]
    seat: int


class EndedEvent(_Event):
    type: Literal["ended"]
    winner: int | None
    reason: Reason


class Ack(TypedDict):
    type: Literal["ack"]
    request_id: str | int


class NewChat(TypedDict):
    type: Literal["chat"]


@dataclass(frozen=True, slots=True)
class ErrorMessage(Problem):
    type: Literal["error"]
    request_id: Any = None


class LobbyPageMessage(LobbyPage):
    type: Literal["lobby"]


class LobbyPong(TypedDict):
    type: Literal["pong"]


@dataclass(slots=True, kw_only=True)
class ImportProgress(Totals):
    type: Literal["progress", "done"]
    read_bytes: int


TableRequest = Annotated[Action | Ping, Field(discriminator="type")]
TableEvent = (
    JoinedEvent
    | MovedEvent
    | OfferEvent
    | LapsedEvent
    | GaveTimeEvent
    | TookBackEvent
    | RematchedEvent
    | WithdrewEvent
    | ExcusedEvent
    | EndedEvent
)
TableMessage = SnapshotMessage | TableEvent | Pong | Ack | NewChat | ErrorMessage
LobbyMessage = LobbyPageMessage | Mine | LobbyPong | ErrorMessage
ImportLine = ImportProgress | Remark | ErrorMessage

_DESCRIBED: dict[str, Any] = {
    "TableRequest": TableRequest,
    "TableEvent": TableEvent,
    "TableMessage": TableMessage,
    "LobbyMessage": LobbyMessage,
    "ImportLine": ImportLine,
}


def add_to(document: dict[str, Any]) -> dict[str, Any]:
    unions, shared = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(union)) for name, union in _DESCRIBED.items()],
        ref_template="#/components/schemas/{model}",
    )
    schemas = document["components"]["schemas"]
    for name, schema in (shared["$defs"] | {name: schema for (name, _), schema in unions.items()}).items():
        schemas.setdefault(name, schema)
    return document
