"""Carries news to those who follow a topic. It may lose messages: the database is the truth."""

import asyncio
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

BACKLOG = 32
ASIDE = 0  # the `seq` of a message that has no place in a log


class Message(NamedTuple):
    """With no text, it says only that a log has reached `seq`."""

    seq: int
    text: str


# Follows no seq, so it tells every reader to look again.
GAP = Message(sys.maxsize, "")


class Inbox:
    """Keeps the latest messages only, so a stalled reader costs no more memory and holds nobody up."""

    __slots__ = ("_messages", "_waiter", "shortcut")

    def __init__(self) -> None:
        self._messages: list[Message] = []  # an empty deque would take ten times the memory
        self._waiter: asyncio.Future[None] | None = None  # an Event would hold such a deque
        self.shortcut: Callable[[Message], bool] | None = None  # may take a message that nothing is ahead of

    def put(self, message: Message) -> None:
        if self.shortcut and not self._messages and self.shortcut(message):
            return
        if len(self._messages) >= BACKLOG:
            self._messages[:2] = [GAP]
        self._messages.append(message)
        self._wake()

    def __len__(self) -> int:
        return len(self._messages)

    def take(self) -> list[Message]:
        """All that is waiting."""
        taken, self._messages = self._messages, []
        return taken

    async def wait(self, within_s: float | None = None) -> None:
        """Return once something has come, or the time is up. Only one task may wait."""
        if self._messages:
            return
        loop = asyncio.get_running_loop()
        self._waiter = loop.create_future()
        timer = None if within_s is None else loop.call_later(within_s, self._wake)
        try:
            await self._waiter
        finally:
            if timer:
                timer.cancel()

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)


class Bus:
    def __init__(self) -> None:
        self._inboxes: dict[str, set[Inbox]] = {}
        self.relay: Callable[[str, Message], None] | None = None  # to the other nodes of a cluster

    @property
    def topics(self) -> list[str]:
        """Those followed on this node."""
        return list(self._inboxes)

    def is_followed(self, topic: str) -> bool:
        """On this node."""
        return topic in self._inboxes

    def count_followers(self, topic: str) -> int:
        """On this node."""
        return len(self._inboxes.get(topic, ()))

    def publish(self, topic: str, message: Message = GAP) -> None:
        """To every node."""
        self.deliver(topic, message)
        if self.relay:
            self.relay(topic, message)

    def deliver(self, topic: str, message: Message = GAP) -> None:
        """To this node only."""
        for inbox in self._inboxes.get(topic, ()):
            inbox.put(message)

    @contextmanager
    def subscribe(self, *topics: str) -> Iterator[Inbox]:
        inbox = Inbox()
        for topic in topics:
            self._inboxes.setdefault(topic, set()).add(inbox)
        try:
            yield inbox
        finally:
            for topic in topics:
                self._inboxes[topic].remove(inbox)
                if not self._inboxes[topic]:
                    del self._inboxes[topic]
