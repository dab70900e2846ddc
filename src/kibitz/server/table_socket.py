"""A table's WebSocket: the feed going out, actions coming in."""

from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, WebSocket
from pydantic import BaseModel, TypeAdapter

from kibitz.club import snapshots
from kibitz.club.access import Caller
from kibitz.club.club import Club
from kibitz.club.feed import Feed
from kibitz.server import sockets
from kibitz.server.bodies import ActionBody
from kibitz.server.callers import TheClub, caller_of
from kibitz.server.errors import EXPECTED, describe
from kibitz.tables.actions import Action

router = APIRouter()

_ACTION: TypeAdapter[Action] = TypeAdapter(ActionBody)


class _Envelope(BaseModel):
    """As much of a message as is needed to tell a ping from an action, and to address a refusal."""

    type: Any = None
    request_id: Any = None


@router.websocket("/v1/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, club: TheClub) -> None:
    async with sockets.accepted(socket):
        await _serve(socket, club, table_id, await caller_of(socket))


async def _serve(socket: WebSocket, club: Club, table_id: str, caller: Caller) -> None:
    async with club.host.attended(table_id, caller.as_viewer()):
        with club.bus.subscribe(table_id, *caller.topics) as inbox:
            feed = Feed(club, table_id, caller, inbox, socket.send_text)
            await feed.send_snapshot()
            with sockets.sending(socket, feed.follow()):
                while (frame := await sockets.receive(socket)) is not None:
                    if reply := await _answer(club, table_id, caller, frame):
                        await feed.catch_up()
                        await socket.send_json(reply)


async def _answer(club: Club, table_id: str, caller: Caller, json: str | bytes) -> dict[str, object] | None:
    request_id = None
    try:
        envelope = _Envelope.model_validate_json(json)
        request_id = envelope.request_id
        if envelope.type == "ping":
            table = await club.host.table(table_id)
            return {"type": "pong", "seq": table.seq, **snapshots.pulse(table, club.host.circumstances(table))}
        action = _ACTION.validate_json(json)
        await club.host.act(table_id, caller.as_player(), action)
    except EXPECTED as error:
        return {"type": "error", **asdict(describe(error)), "request_id": request_id}
    return None if request_id is None else {"type": "ack", "request_id": request_id}
