"""Gives one viewer an unbroken account of a table."""

from collections.abc import Awaitable, Callable, Mapping

from pydantic_core import to_json

from kibitz.club.live import snapshots
from kibitz.club.live.host import Host
from kibitz.club.live.presence import SOMEONE_CAME_OR_WENT
from kibitz.storage.bus import ASIDE, Message
from kibitz.tables.table import Table


class Feed:
    """Sends a snapshot and then each event in order. A gap, whatever its cause, is healed by another snapshot."""

    def __init__(
        self, host: Host, table_id: str, send: Callable[[str], Awaitable[None]], try_to_send: Callable[[str], bool]
    ) -> None:
        self._host = host
        self._table_id = table_id
        self._send = send
        self._try_to_send = try_to_send
        self._seq = 0

    async def pass_on(self, messages: list[Message], as_seen: Callable[[Table], snapshots.Snapshot]) -> None:
        for message in messages:
            if message is SOMEONE_CAME_OR_WENT:
                if (pong := await self.pong())["seq"] == self._seq:  # or else an event on its way will tell
                    await self.reply(pong)
            elif message.seq == ASIDE:
                await self._send(message.text)
            elif message.seq == self._seq + 1 and message.text:
                self._seq = message.seq
                await self._send(message.text)
            elif message.seq > self._seq:
                snapshot = as_seen(await self._host.table(self._table_id))
                self._seq = snapshot["seq"]
                await self._send(to_json({"type": "snapshot", **snapshot}).decode())

    def pass_on_at_once(self, message: Message) -> bool:
        """While the viewer keeps up, an event goes out as it is published, and no task is woken."""
        seq, text = message
        if seq != self._seq + 1 or not text or not self._try_to_send(text):
            return False
        self._seq = seq
        return True

    async def reply(self, message: Mapping[str, object]) -> None:
        """For this viewer alone. An ack thereby shares a system call with the events that it follows."""
        if not self._try_to_send(text := to_json(message).decode()):
            await self._send(text)

    async def pong(self) -> snapshots.Pong:
        return await self._host.pong(self._table_id, self._seq)
