"""A process that does the pool's jobs: pickles in, and each result out after its size. A None says to hurry.

A job that raises ends the process, which leaves the traceback in the server's log.
"""

import atexit
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event, Thread

from kibitz.club.engine import recalls
from kibitz.computer.budget import Budget

SIZE_BYTES = 4
_TIDY_EVERY_S = 5

_Job = tuple[Callable[[Budget], object], float]
_Jobs = SimpleQueue[_Job]


def _listen(jobs: _Jobs, hurry: Event) -> None:
    """The server holds the other end of stdin, so the worker ends with it however it dies, even in mid-search."""
    try:
        with os.fdopen(sys.stdin.fileno(), "rb") as orders:  # not sys.stdin's own buffer, which an exit would wait for
            while True:
                if job := pickle.load(orders):
                    hurry.clear()
                    jobs.put(job)
                else:
                    hurry.set()
    finally:
        atexit._run_exitfuncs()  # which end any UCI engine, even one that has hung
        os._exit(0)


def _next_of(jobs: _Jobs) -> _Job:
    """An idle worker gives up its memory too."""
    while True:
        recalls.drop_unused()
        with suppress(Empty):
            return jobs.get(timeout=_TIDY_EVERY_S)


def main(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    if sys.platform != "win32":
        os.nice(niceness)
    results, sys.stdout = sys.stdout.buffer, sys.stderr  # whatever a job prints must not pass for a result
    jobs, hurry = _Jobs(), Event()
    Thread(target=_listen, args=(jobs, hurry), daemon=True).start()
    while True:
        work, seconds = _next_of(jobs)
        result = pickle.dumps(work(Budget(seconds=seconds, interrupted=hurry.is_set)))
        with suppress(BrokenPipeError):  # the server has died, as `_listen` is about to find
            results.write(len(result).to_bytes(SIZE_BYTES) + result)
            results.flush()


if __name__ == "__main__":
    main(int(sys.argv[1]))
