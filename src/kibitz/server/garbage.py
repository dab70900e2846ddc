"""Collects garbage without the long pauses that Python's own schedule causes among thousands of sockets."""

import gc
import sys

_TICKS_BETWEEN_WEIGHINGS = 50


class Collector:
    """Looks at new objects often, so that there are few, and at all objects only when memory has doubled.

    Looking at all takes about a second for 10,000 sockets. Tables and sockets leave no cycles behind, so under a
    steady load it is not needed; whatever else does leave them can at worst double the memory in use.
    """

    def __init__(self) -> None:
        gc.disable()
        self._least_blocks = sys.getallocatedblocks()

    def tick(self, count: int) -> None:
        """Call this ten times a second."""
        gc.collect(1)
        if count % _TICKS_BETWEEN_WEIGHINGS == 0:
            blocks = sys.getallocatedblocks()
            if blocks > 2 * self._least_blocks:
                gc.collect()
                self._least_blocks = sys.getallocatedblocks()
            else:
                self._least_blocks = min(self._least_blocks, blocks)
