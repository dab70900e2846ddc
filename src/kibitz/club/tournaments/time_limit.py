"""Stops a library's search, which cannot be asked to watch a budget."""

import signal
from _thread import interrupt_main
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread
from time import process_time

_LOOK_EVERY_S = 0.05


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """For the main thread only. It counts processor time, so that a busy machine gives the same answer, but later."""
    end_s, over = process_time() + seconds, Event()

    def look(*_: object) -> None:
        if not over.is_set() and process_time() > end_s:
            over.set()
            raise TimeoutError

    def remind() -> None:  # Windows has no timer that sends a signal
        while not over.wait(_LOOK_EVERY_S):
            interrupt_main(signal.SIGABRT)

    signal.signal(signal.SIGABRT, look)  # left in place for a late reminder: a real abort still ends the process
    Thread(target=remind, daemon=True).start()
    try:
        yield
    finally:
        over.set()
