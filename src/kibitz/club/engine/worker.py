"""A process that searches for the server: pickled jobs in, a move a line out. A pickled None says to hurry."""

import os
import pickle
import signal
import sys
from queue import SimpleQueue
from random import Random
from threading import Event, Thread

from kibitz.computer.budget import Budget
from kibitz.computer.choose import choose_within

_NICENESS = 10


def _listen(jobs: SimpleQueue[tuple[bytes, int, float]], hurry: Event) -> None:
    """The server holds the other end of stdin, so the worker ends with it however it dies, even in mid-search."""
    try:
        while True:
            if job := pickle.load(sys.stdin.buffer):
                hurry.clear()
                jobs.put(job)
            else:
                hurry.set()
    finally:
        os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    if sys.platform != "win32":
        os.nice(_NICENESS)
    jobs: SimpleQueue[tuple[bytes, int, float]] = SimpleQueue()
    hurry = Event()
    Thread(target=_listen, args=(jobs, hurry), daemon=True).start()
    while True:
        game, level, seconds = jobs.get()
        budget = Budget(seconds=seconds, interrupted=hurry.is_set)
        print(choose_within(pickle.loads(game), level, budget, Random()), flush=True)


if __name__ == "__main__":
    main()
