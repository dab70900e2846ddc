"""A table's WebSocket: the feed going out, actions coming in."""

import asyncio
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, TypeAdapter

from kibitz.club import snapshots
from kibitz.club.club import Club
from kibitz.club.feed import Feed
from kibitz.server.bodies import ActionBody
from kibitz.server.callers import TheClub, require_player, viewer_of
from kibitz.server.errors import EXPECTED, describe
from kibitz.tables.actions import Action
from kibitz.tables.terms import Player

router = APIRouter()

_ACTION: TypeAdapter[Action] = TypeAdapter(ActionBody)


class _Envelope(BaseModel):
    """As much of a message as is needed to tell a ping from an action, and to address a refusal."""

    type: Any = None
    request_id: Any = None


@router.websocket("/v1/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, club: TheClub) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            await _serve(socket, club, table_id, await viewer_of(socket))
        except EXPECTED as error:
            await socket.send_json({"type": "error", **asdict(describe(error))})
            await socket.close()


async def _serve(socket: WebSocket, club: Club, table_id: str, viewer: Player | None) -> None:
    async with club.host.attended(table_id, viewer):
        with club.bus.subscribe(table_id) as inbox:
            feed = Feed(club, table_id, viewer, inbox, socket.send_text)
            await feed.send_snapshot()
            following = asyncio.create_task(_follow(socket, feed))
            try:
                while (frame := await socket.receive())["type"] == "websocket.receive":
                    if reply := await _answer(club, table_id, viewer, frame.get("text") or frame.get("bytes") or ""):
                        await feed.catch_up()
                        await socket.send_json(reply)
            finally:
                following.cancel()


async def _follow(socket: WebSocket, feed: Feed) -> None:
    """Runs beside the reader and never cancels it, since the reader may be in the middle of a commit."""
    with suppress(WebSocketDisconnect):
        try:
            await feed.follow()
        except EXPECTED:
            await socket.close()


async def _answer(club: Club, table_id: str, viewer: Player | None, json: str | bytes) -> dict[str, object] | None:
    request_id = None
    try:
        envelope = _Envelope.model_validate_json(json)
        request_id = envelope.request_id
        if envelope.type == "ping":
            table = await club.host.table(table_id)
            return {"type": "pong", "seq": table.seq, **snapshots.pulse(table, club.host.circumstances(table))}
        action = _ACTION.validate_json(json)
        await club.host.act(table_id, require_player(viewer), action)
    except EXPECTED as error:
        return {"type": "error", **asdict(describe(error)), "request_id": request_id}
    return None if request_id is None else {"type": "ack", "request_id": request_id}
