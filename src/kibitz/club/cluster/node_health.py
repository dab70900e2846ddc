"""Finds nodes that have gone or cannot be heard, by comparing those heard with those at work in the database."""

import logging
from collections.abc import Set

from kibitz.club.live.presence import Presence
from kibitz.storage import postgres
from kibitz.storage.bus import ASIDE, Bus, Message
from kibitz.storage.database import Database

NODES = "the nodes"  # a topic: one has gone, and its connections with it
NODE_LOST = Message(ASIDE, "")
_WARN_AT_CHECK = 3  # a node that has just started needs a moment to be heard

_logger = logging.getLogger(__name__)


class NodeHealth:
    """Silence alone does not tell a node that has died from one that has no Redis, or another one."""

    def __init__(self, database: Database, bus: Bus, presence: Presence, node: str) -> None:
        self._database = database
        self._bus = bus
        self._presence = presence
        self._node = node
        self._living: Set[str] = set()
        self._checks_with_unheard = 0

    async def check(self, heard: Set[str]) -> None:
        """Call this every second."""
        working = await self._database.read(postgres.other_nodes, self._node)
        if working - heard:
            self._presence.forget_departures()  # whoever left may have gone there
            self._checks_with_unheard += 1
        else:
            self._checks_with_unheard = 0
        if self._checks_with_unheard == _WARN_AT_CHECK:
            _logger.warning("another node uses this database but cannot be heard: all need the same working Redis")
        if self._living - working - heard:
            self._bus.deliver(NODES, NODE_LOST)
        self._living = working | heard
