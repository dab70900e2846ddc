"""A table's WebSocket: the feed going out, actions coming in."""

import asyncio
from dataclasses import asdict, dataclass
from typing import Annotated, Any, Literal

from fastapi import WebSocket
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from pydantic_core import to_json

from kibitz.club.club import Club
from kibitz.club.live.feed import Feed
from kibitz.club.members.access import Caller, identify_again
from kibitz.server.api import sockets
from kibitz.server.callers import caller_of, club_of
from kibitz.server.errors import EXPECTED, describe
from kibitz.server.runtime.socket_connection import try_to_send
from kibitz.tables.actions import Action


@dataclass(frozen=True, slots=True)
class _Ping:
    type: Literal["ping"]


class _Envelope(BaseModel):
    """As much of a refused message as is needed to address the refusal."""

    request_id: Any = None


_MESSAGE: TypeAdapter[Action | _Ping] = TypeAdapter(Annotated[Action | _Ping, Field(discriminator="type")])


async def serve(socket: WebSocket) -> None:
    async with sockets.accepted(socket):
        # In a task of its own, so that a message does not have to wake every layer of middleware.
        await asyncio.create_task(_converse(socket, await club_of(socket), socket.path_params["table_id"]))


async def _converse(socket: WebSocket, club: Club, table_id: str) -> None:
    notices_before, caller = club.notices_delivered, await caller_of(socket)
    async with club.host.attended(table_id, caller.as_viewer()):
        with club.bus.subscribe(table_id, *caller.topics) as inbox:
            if club.notices_delivered > notices_before:  # one may have been the caller's ban
                caller = await identify_again(club.database, caller)
            feed = Feed(club, table_id, caller, inbox, socket.send_text)
            await feed.send_snapshot()
            with sockets.sending(socket, feed.follow(try_to_send(socket))):
                while (frame := await sockets.receive(socket)) is not None:
                    await feed.catch_up()  # so that not reading cannot put off the end of a token
                    if reply := await _answer(club, table_id, caller, feed, frame):
                        await feed.catch_up()
                        await socket.send_text(to_json(reply).decode())


async def _answer(club: Club, table_id: str, caller: Caller, feed: Feed, json: str | bytes) -> dict[str, object] | None:
    try:
        message = _MESSAGE.validate_json(json)
        if isinstance(message, _Ping):
            return {"type": "pong", **await feed.pulse()}
        await club.host.act(table_id, caller.as_player(), message)
    except EXPECTED as error:
        return {"type": "error", **asdict(describe(error)), "request_id": _request_id(json)}
    return None if message.request_id is None else {"type": "ack", "request_id": message.request_id}


def _request_id(json: str | bytes) -> object:
    try:
        return _Envelope.model_validate_json(json).request_id
    except ValidationError:
        return None
