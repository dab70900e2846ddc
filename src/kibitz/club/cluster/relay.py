"""Shares this node's bus messages and presence with the other nodes."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import TYPE_CHECKING

from pydantic import TypeAdapter, ValidationError

from kibitz.club.live.presence import Act, Presence, Visit, tally
from kibitz.storage.bus import Bus, Message

if TYPE_CHECKING:
    from kibitz.storage.redis import Channel

_SPEAK_EVERY_S = 1
_ROSTER_EVERY_S = 10
_GONE_AFTER_S = 4

_logger = logging.getLogger(__name__)


@dataclass(slots=True)
class _Bulletin:
    """`visits` gives connections as they now stand: those that changed, or in a roster all that the node has."""

    node: str
    messages: list[tuple[str, Message]]
    visits: list[tuple[Visit, int]]
    is_roster: bool
    acts: list[Act]
    play_ms: int


@dataclass(slots=True)
class _Peer:
    heard_at_s: float
    play_ms: int = 0
    visits: Counter[Visit] = field(default_factory=Counter)


_BULLETIN = TypeAdapter(_Bulletin)


class Relay:
    """A lost message is made up for by polling the database, and a lost visit by the next roster."""

    def __init__(self, channel: "Channel", bus: Bus, presence: Presence, now_ms: Callable[[], int], node: str) -> None:
        self._channel = channel
        self._bus = bus
        self._presence = presence
        self._now_ms = now_ms
        self._id = node
        self._own = _Peer(monotonic())
        self._peers: dict[str, _Peer] = {}
        self._messages: list[tuple[str, Message]] = []
        self._changed: set[Visit] = set()
        self._acts: list[Act] = []
        self._roster_at_s = 0.0
        self._has_news = asyncio.Event()
        bus.relay, presence.relay, presence.relay_act = self._pass_on_message, self._pass_on_visit, self._pass_on_act

    @property
    def heard(self) -> set[str]:
        """The other nodes that have spoken lately."""
        return set(self._peers)

    @property
    def is_deaf(self) -> bool:
        """Whether this node has not even heard itself lately."""
        return self._own.heard_at_s < monotonic() - _GONE_AFTER_S

    @property
    def others_play_ms(self) -> int:
        """The latest play time that any of them has told of."""
        return max((peer.play_ms for peer in self._peers.values()), default=0)

    async def speak(self) -> None:
        while True:
            self._has_news.clear()
            self._give_up_on_the_silent()
            if not await self._channel.say(_BULLETIN.dump_json(self._next_bulletin())):
                self._roster_at_s = 0
                await asyncio.sleep(_SPEAK_EVERY_S)
            with suppress(TimeoutError):
                async with asyncio.timeout(_SPEAK_EVERY_S):
                    await self._has_news.wait()

    async def listen(self) -> None:
        async for data in self._channel.listen():
            try:
                self._hear(_BULLETIN.validate_json(data))
            except ValidationError:
                _logger.warning("cannot read another node: are all on the same version?")

    def _pass_on_message(self, topic: str, message: Message) -> None:
        self._messages.append((topic, message))
        self._has_news.set()

    def _pass_on_visit(self, visit: Visit, change: int) -> None:
        tally(self._own.visits, visit, change)
        self._changed.add(visit)
        self._has_news.set()

    def _pass_on_act(self, act: Act) -> None:
        self._acts.append(act)
        self._has_news.set()

    def _next_bulletin(self) -> _Bulletin:
        if is_roster := monotonic() >= self._roster_at_s:
            self._roster_at_s = monotonic() + _ROSTER_EVERY_S
        visits = [(visit, self._own.visits[visit]) for visit in (self._own.visits if is_roster else self._changed)]
        bulletin = _Bulletin(self._id, self._messages, visits, is_roster, self._acts, self._now_ms())
        self._messages, self._changed, self._acts = [], set(), []
        return bulletin

    def _hear(self, bulletin: _Bulletin) -> None:
        if bulletin.node == self._id:
            self._own.heard_at_s = monotonic()
            return
        if bulletin.node not in self._peers:  # it does not know who is here either, or who has left
            self._presence.forget_departures()
            self._roster_at_s = 0
            self._has_news.set()
        peer = self._peers.setdefault(bulletin.node, _Peer(0))
        peer.heard_at_s, peer.play_ms = monotonic(), bulletin.play_ms
        counts = dict.fromkeys(peer.visits, 0) if bulletin.is_roster else {}
        for visit, count in (counts | dict(bulletin.visits)).items():
            if change := count - peer.visits[visit]:
                tally(peer.visits, visit, change)
                self._presence.count(visit, change)
        for act in bulletin.acts:
            self._presence.note(act)
        for topic, message in bulletin.messages:
            self._bus.deliver(topic, message)

    def _give_up_on_the_silent(self) -> None:
        """Nobody may be claimed against while they could be at a node that this one cannot hear."""
        since_s = monotonic() - _GONE_AFTER_S
        silent = [node for node, peer in self._peers.items() if peer.heard_at_s < since_s]
        for node in silent:
            for visit, count in self._peers.pop(node).visits.items():
                self._presence.count(visit, -count)
        if silent or self.is_deaf:
            self._presence.forget_departures()
