"""Finds out that this node has lost the database while others play on, so that its clients should go to them."""

import asyncio

from kibitz.club.cluster.relay import Relay
from kibitz.club.live.timekeeper import STALL_AFTER_MS, Timekeeper

CHECK_EVERY_S = 0.5
_BEHIND_MS = 2 * STALL_AFTER_MS  # nodes that lose the database together stop closer than this


class Stranding:
    """While no node has the database every clock stands, and a client is best off where it is."""

    def __init__(self, timekeeper: Timekeeper, relay: Relay, stranded: asyncio.Event) -> None:
        self._timekeeper = timekeeper
        self._relay = relay
        self._stranded = stranded
        self._seemed_so = False

    async def check(self) -> None:
        """It takes two in a row, since a node that was only frozen needs a moment to catch up."""
        seems_so = not self._timekeeper.is_beating() and self._may_clocks_run_elsewhere()
        if seems_so and self._seemed_so:
            self._stranded.set()
        else:
            self._stranded.clear()
        self._seemed_so = seems_so

    def _may_clocks_run_elsewhere(self) -> bool:
        return self._relay.is_deaf or self._relay.others_play_ms > self._timekeeper.now_ms() + _BEHIND_MS
