"""How much a search may do. Compiled code ignores signals, so every search watches its own budget."""

from collections.abc import Callable
from time import monotonic
from typing import Final, final

from mypy_extensions import i64

from kibitz.games.chess import is_compiled

UNLIMITED: Final[i64] = 1 << 62

# Under half a millisecond's nodes compiled, and under ten interpreted.
_NODES_BETWEEN_LOOKS: Final[i64] = 256 if is_compiled() else 8


@final
class Budget:
    """Runs out at a number of nodes, at a time, or when `interrupted` says so. Nodes alone are repeatable."""

    def __init__(
        self, nodes: int | None = None, seconds: float | None = None, interrupted: Callable[[], bool] | None = None
    ) -> None:
        self.spent: i64 = 0
        self.exhausted = False
        self._nodes: i64 = UNLIMITED if nodes is None or nodes > UNLIMITED else nodes
        self._seconds = float("inf") if seconds is None else seconds
        self._started = monotonic()
        self._interrupted = interrupted
        self._next_look: i64 = 0

    def spend(self, nodes: i64 = 1) -> bool:
        """Count some work, and say whether the search may go on. Once False it stays so."""
        self.spent += nodes
        if self.spent >= self._next_look:
            self._next_look = min(self.spent + _NODES_BETWEEN_LOOKS, self._nodes)
            if self.share_used() >= 1 or (self._interrupted is not None and self._interrupted()):
                self.exhausted = True
        return not self.exhausted

    def cap(self, nodes: i64) -> None:
        """Allow no more than this many nodes in all: how a level keeps its strength on any machine."""
        self._nodes = min(self._nodes, nodes)
        self._next_look = 0

    def share_used(self) -> float:
        """From 0 up to 1, by whichever limit is nearer."""
        return max(float(self.spent) / float(self._nodes), (monotonic() - self._started) / self._seconds)
