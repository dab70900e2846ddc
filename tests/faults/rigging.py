"""What a storm adds to each server, in its own process: a trap, and a shorter pause after an outage."""

import ctypes
import os
import re
import signal
import threading

from sqlalchemy import Engine, event
from sqlalchemy.engine.default import DefaultDialect

from kibitz.club.live import timekeeper
from kibitz.storage import plain
from tests.faults.machine import shared

GRACE_MS = 2_000  # so that faults in quick succession still meet running clocks


class Trap(ctypes.Structure):
    """Kills the server that runs a chosen statement: `fuse` statements later, or just after its commit if sooner.

    A club's nodes share one. The statements aimed at hold the club's lock, so only one node can set it off.
    """

    _fields_ = (
        ("pattern", ctypes.c_char * 64),
        ("passes", ctypes.c_int),  # matches to let by
        ("fuse", ctypes.c_int),
        ("pid", ctypes.c_int),
        ("thread", ctypes.c_ulong),
        ("landed", ctypes.c_char * 32),
    )

    def set(self, pattern, fuse, passes=0):
        self.pid, self.landed, self.fuse, self.passes = 0, b"", fuse, passes
        self.pattern = pattern.encode()

    def note_statement(self, statement):
        if (pattern := self.pattern) and re.match(pattern.decode(), statement.lstrip()):
            self.passes -= 1
            if self.passes < 0:
                self.pattern, self.thread, self.pid = b"", threading.get_ident(), os.getpid()
        if self._is_lit():
            self.fuse -= 1
            if self.fuse < 0:
                self._spring(b"before the commit")

    def note_commit(self):
        if self._is_lit():
            self._spring(b"after the commit")

    def _is_lit(self):
        return not self.landed and self.pid == os.getpid() and self.thread == threading.get_ident()

    def _spring(self, when):
        self.landed = when
        os.kill(self.pid, signal.SIGKILL)


def rig(trap_file, sabotage):
    """`sabotage` is source code that breaks the server on purpose."""
    timekeeper.RECONNECT_GRACE_MS = GRACE_MS
    exec(sabotage, {})
    trap = shared(Trap, trap_file)
    event.listen(Engine, "after_cursor_execute", lambda _, __, statement, *___: trap.note_statement(statement))
    plain.run = _followed(plain.run, lambda _, statement, *__: trap.note_statement(statement))
    DefaultDialect.do_commit = _followed(DefaultDialect.do_commit, lambda *_: trap.note_commit())


def _followed(function, afterwards):
    def both(*arguments):
        result = function(*arguments)
        afterwards(*arguments)
        return result

    return both
