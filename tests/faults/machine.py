"""A clock and a disk that can go wrong, for chosen processes only. `machine.c` is the side that they load."""

import ctypes
import mmap
import subprocess
from pathlib import Path


class Machine(ctypes.Structure):
    _fields_ = tuple((name, ctypes.c_int64) for name in ("ahead_s", "is_full", "holds_syncs", "is_awaited"))


def shared(structure, file):
    """The structure, as every process that maps the file sees it. In a new file it is all zeros."""
    with Path(file).open("a+b") as opened:
        opened.truncate(ctypes.sizeof(structure))
        return structure.from_buffer(mmap.mmap(opened.fileno(), 0))


def build_library(folder):
    library, source = Path(folder) / "machine.so", Path(__file__).with_suffix(".c")
    subprocess.run(["cc", "-shared", "-fPIC", "-Wall", "-o", library, source, "-ldl"], check=True)
    return library
