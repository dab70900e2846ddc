"""Serves a table's WebSocket: the feed going out, actions coming in."""

import asyncio
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from fastapi import WebSocket
from pydantic import BaseModel, TypeAdapter, ValidationError

from kibitz.club.archive import visibility
from kibitz.club.club import Club
from kibitz.club.lessons import gate
from kibitz.club.live import topics
from kibitz.club.live.feed import Feed
from kibitz.club.members.access import Caller
from kibitz.club.members.watching import watching
from kibitz.server.api import sockets
from kibitz.server.api.messages import Ping, TableRequest
from kibitz.server.callers import caller_of, club_of
from kibitz.server.errors import EXPECTED, describe
from kibitz.server.runtime.socket_connection import try_to_send
from kibitz.storage.bus import Message


class _Envelope(BaseModel):
    """As much of a refused message as is needed to address the refusal."""

    request_id: Any = None


_MESSAGE: TypeAdapter[TableRequest] = TypeAdapter(TableRequest)


async def serve(socket: WebSocket) -> None:
    async with sockets.accepted(socket):
        # In a task of its own, so that a message does not have to wake every layer of middleware.
        await asyncio.create_task(_converse(socket, await club_of(socket), socket.path_params["table_id"]))


async def _converse(socket: WebSocket, club: Club, table_id: str) -> None:
    caller = await caller_of(socket)
    feed = Feed(club.host, table_id, socket.send_text, try_to_send(socket))
    presence = [topics.presence(table_id)] if socket.query_params.get("presence") == "true" else []

    async def look(now: Caller, news: list[Message]) -> None:
        await feed.pass_on(
            news, lambda table: club.host.snapshot(visibility.table_for(now, table, is_shared), now.as_viewer())
        )

    async with club.host.attended(table_id, caller.as_viewer()):
        is_shared = await visibility.is_shared(club.database, caller, await club.host.table(table_id))
        with watching(club, caller, look, table_id, *presence) as watch:
            await watch.catch_up()
            with sockets.sending(socket, watch.follow(shortcut=feed.pass_on_at_once)):
                reached_seq, has_changed = 0, False
                while (frame := await sockets.receive(socket, has_changed)) is not None:
                    await watch.catch_up()  # so that not reading cannot put off the end of a token
                    reply, seq = await _answer(club, table_id, caller, feed, frame)
                    if has_changed := seq > reached_seq:  # a move that is sent again succeeds, but changes nothing
                        reached_seq = seq
                    if reply:
                        await watch.catch_up()
                        await feed.reply(reply)


async def _answer(
    club: Club, table_id: str, caller: Caller, feed: Feed, json: str | bytes
) -> tuple[Mapping[str, object] | None, int]:
    """The reply, if any, and the table's `seq` after an action that succeeded, or else 0."""
    try:
        message = _MESSAGE.validate_json(json)
        if isinstance(message, Ping):
            return await feed.pong(), 0
        await gate.require_may_act(club, table_id, player := caller.as_player(), message)
        seq = await club.host.act_unseen(table_id, player, message)
    except EXPECTED as error:
        return {"type": "error", **asdict(describe(error)), "request_id": _request_id(json)}, 0
    return (None if message.request_id is None else {"type": "ack", "request_id": message.request_id}), seq


def _request_id(json: str | bytes) -> object:
    try:
        return _Envelope.model_validate_json(json).request_id
    except ValidationError:
        return None
