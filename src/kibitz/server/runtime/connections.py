"""Takes connections promptly, and says how many the process can have and still have files for everything else."""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache

_FILES_KEPT_BACK = 128  # for the database, the computer's workers and the page
_MOST_FILES = 2**20
_MOST_AT_ONCE = 256


@cache
def most_connections() -> int:
    """Raises the limit on open files as far as it may: many systems start a process with 1,024, or 256."""
    if sys.platform == "win32":
        return _MOST_FILES
    import resource

    files, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (min(hard_limit, _MOST_FILES), 10_240):  # macOS claims to have no hard limit, but has
        if files < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard_limit))
                files = wanted
    return max(files - _FILES_KEPT_BACK, files // 2)


async def accept_waiting(listener: socket.socket, protocol: Callable[[], asyncio.Protocol], open_count: int) -> None:
    """uvloop accepts one connection in each turn of the loop, and a busy server's turns are long."""
    loop, accepted = asyncio.get_running_loop(), []
    with suppress(OSError):  # as when no more are waiting
        for _ in range(min(_MOST_AT_ONCE, most_connections() - open_count)):
            accepted.append(listener.accept()[0])
    await asyncio.gather(*(loop.connect_accepted_socket(protocol, each) for each in accepted), return_exceptions=True)
