"""One viewer's unbroken account of a table."""

import asyncio
from collections.abc import Awaitable, Callable

from pydantic_core import to_json

from kibitz.club.archive import visibility
from kibitz.club.club import Club
from kibitz.club.live import snapshots
from kibitz.club.members import access
from kibitz.club.members.access import Caller
from kibitz.storage.bus import ASIDE, GAP, Inbox, Message


class Feed:
    """Sends a snapshot and then each event in order. A gap, whatever its cause, is healed by another snapshot."""

    def __init__(
        self, club: Club, table_id: str, caller: Caller, inbox: Inbox, send: Callable[[str], Awaitable[None]]
    ) -> None:
        self._club = club
        self._table_id = table_id
        self._caller = caller
        self._inbox = inbox
        self._send = send
        self._seq = 0
        self._sending = asyncio.Lock()

    async def send_snapshot(self) -> None:
        table = visibility.table_for(self._caller, await self._club.host.table(self._table_id))
        snapshot = self._club.snapshot(table, self._caller.as_viewer())
        self._seq = snapshot["seq"]
        await self._send(to_json({"type": "snapshot", **snapshot}).decode())

    async def pulse(self) -> dict[str, object]:
        """For a pong. It asks the database only if the table in memory is behind, or this node may be cut off."""
        host = self._club.host
        table = host.cached(self._table_id)
        if table is None or table.seq < self._seq or not self._club.timekeeper.is_beating():
            sent_seq, table = self._seq, await host.table(self._table_id)
            if table.seq < sent_seq:  # a failover has lost what the viewer saw
                self._inbox.put(GAP)
        return {"seq": table.seq, **snapshots.pulse(table, host.circumstances(table))}

    async def catch_up(self) -> None:
        """Return once everything published so far has been sent. Raises if the viewer may no longer watch."""
        async with self._sending:
            while message := self._inbox.take():
                if message.seq == ASIDE:
                    await self._send(message.text)
                elif self._is_next(message):
                    self._seq = message.seq
                    await self._send(message.text)
                elif message.seq > self._seq:
                    self._caller = await access.identify_again(self._club.database, self._caller)
                    await self.send_snapshot()

    async def follow(self, try_to_send: Callable[[str], bool]) -> None:
        """While the viewer keeps up, `try_to_send` passes events on as they are published, and no task is woken."""

        def shortcut(message: Message) -> bool:
            if self._sending.locked() or not self._is_next(message) or not try_to_send(message.text):
                return False
            self._seq = message.seq
            return True

        self._inbox.shortcut = shortcut
        try:
            while True:
                await self._inbox.wait()
                await self.catch_up()
        finally:
            self._inbox.shortcut = None

    def _is_next(self, message: Message) -> bool:
        return message.seq == self._seq + 1 and bool(message.text)
