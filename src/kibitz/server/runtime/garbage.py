"""Collects garbage without the long pauses that Python's own schedule causes among thousands of sockets."""

import gc
import sys

BLOCKS_A_CONNECTION = 1_000  # about twice what a socket and its half of a table take
_TICKS_BETWEEN_WEIGHINGS = 100
_TICKS_BETWEEN_SAMPLES = 20
_LITTLE_GARBAGE = 10  # objects a tick: left alone, they would take hours to double an idle server's memory


class Collector:
    """Looks at new objects often, so that there are few, and at all objects only when memory seems to have leaked.

    Looking at new objects takes a sixth of a busy server's time, and moves leave no garbage. So while samples find
    little, the other ticks call new objects old, unseen.

    Looking at all takes seconds with 10,000 sockets. Tables and sockets leave no cycles behind, so it is put off
    until the memory that connections do not account for has doubled.
    """

    def __init__(self) -> None:
        gc.disable()
        self._garbage_a_tick = 0.0  # a moving average
        self._first_blocks = self._least_blocks = sys.getallocatedblocks()

    def tick(self, count: int, connections: int) -> None:
        """Call this ten times a second."""
        if count % _TICKS_BETWEEN_SAMPLES == 0 or self._garbage_a_tick > _LITTLE_GARBAGE:
            self._garbage_a_tick += (gc.collect(1) - self._garbage_a_tick) / 4
        else:
            gc.freeze()
            gc.unfreeze()  # into the oldest generation
        if count % _TICKS_BETWEEN_WEIGHINGS == 0:
            blocks = self._other_blocks(connections)
            self._least_blocks = min(self._least_blocks, blocks)
            if blocks > 2 * self._least_blocks:
                gc.collect()
                self._least_blocks = self._other_blocks(connections)

    def _other_blocks(self, connections: int) -> int:
        return max(self._first_blocks, sys.getallocatedblocks() - BLOCKS_A_CONNECTION * connections)
