"""What the benchmarks share: a fair stopwatch, and the public data."""

import os
import time
from collections.abc import Callable
from pathlib import Path

DATA = Path(os.environ.get("KIBITZ_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))


def best_of(*works: Callable[[], object], rounds: int = 5) -> list[float]:
    """Each work's least CPU seconds. They take turns, so that a busy spell on the machine hits them alike."""
    best = [float("inf")] * len(works)
    for _ in range(rounds):
        for index, work in enumerate(works):
            started = time.process_time()
            work()
            best[index] = min(best[index], time.process_time() - started)
    return best
