"""Carries news of a table to those watching it. It may lose messages: the log is the truth."""

import asyncio
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

BACKLOG = 32


@dataclass(frozen=True, slots=True)
class Message:
    seq: int
    json: str


# Follows no seq, so it tells every reader that something may have been missed.
GAP = Message(sys.maxsize, "")


class Inbox:
    """Keeps the latest messages only, so a stalled reader costs no more memory and holds nobody up."""

    def __init__(self) -> None:
        self._messages: deque[Message] = deque(maxlen=BACKLOG)
        self._filled = asyncio.Event()

    def put(self, message: Message) -> None:
        self._messages.append(message)
        self._filled.set()

    def take(self) -> Message | None:
        return self._messages.popleft() if self._messages else None

    async def wait(self) -> None:
        """Return once there is something to take."""
        while not self._messages:
            self._filled.clear()
            await self._filled.wait()


class Bus:
    def __init__(self) -> None:
        self._inboxes: dict[str, set[Inbox]] = {}

    def publish(self, topic: str, message: Message) -> None:
        for inbox in self._inboxes.get(topic, ()):
            inbox.put(message)

    @contextmanager
    def subscribe(self, topic: str) -> Iterator[Inbox]:
        inbox = Inbox()
        inboxes = self._inboxes.setdefault(topic, set())
        inboxes.add(inbox)
        try:
            yield inbox
        finally:
            inboxes.remove(inbox)
            if not inboxes:
                del self._inboxes[topic]
