"""Holds the nodes that can be heard against those that are at work in the database."""

import logging
from collections.abc import Set

from kibitz.club import topics
from kibitz.club.live.presence import Presence
from kibitz.storage import postgres
from kibitz.storage.bus import ASIDE, Bus, Message
from kibitz.storage.database import Database

NODE_LOST = Message(ASIDE, "")
_WARN_AT_CALL = 3  # a node that has just started needs a moment to be heard

_logger = logging.getLogger(__name__)


class RollCall:
    """Silence alone does not tell a node that has died from one that has no Redis, or another one."""

    def __init__(self, database: Database, bus: Bus, presence: Presence, node: str) -> None:
        self._database = database
        self._bus = bus
        self._presence = presence
        self._node = node
        self._living: Set[str] = set()
        self._calls_with_unheard = 0

    async def take(self, heard: Set[str]) -> None:
        """Call this every second."""
        working = await self._database.read(postgres.other_nodes, self._node)
        if working - heard:
            self._presence.forget_departures()  # whoever left may have gone there
            self._calls_with_unheard += 1
        else:
            self._calls_with_unheard = 0
        if self._calls_with_unheard == _WARN_AT_CALL:
            _logger.warning("another node uses this database but cannot be heard: all need the same working Redis")
        if self._living - working - heard:
            self._bus.deliver(topics.NODES, NODE_LOST)
        self._living = working | heard
