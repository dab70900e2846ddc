"""Says how many connections the process can take and still have files for everything else."""

import sys
from contextlib import suppress
from functools import cache

_FILES_KEPT_BACK = 128  # for the database, the computer's workers and the page
_MOST_FILES = 2**20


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
