"""Waiting for something that another process is to do."""

import time


def eventually(check, seconds=30):
    """The check's first true result."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.05)
    return result
