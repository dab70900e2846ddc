"""Another program, spoken to in lines. Whatever it does, no call outlasts its deadline and memory stays bounded."""

import os
import shutil
import signal
import sys
import weakref
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Semaphore, Thread
from time import monotonic
from typing import IO

Word = str | os.PathLike[str]

_DEBIAN_GAMES = "/usr/games"  # often not on PATH
_LONGEST_LINE = 1 << 16
_MOST_UNREAD_LINES = 256
_EXIT_S = 1.0


class EngineError(RuntimeError):
    """A UCI engine could not be started, or failed."""


class EngineProcess:
    """It ends, with all that it started, at `end` or `kill`, when this is dropped, or when the interpreter exits."""

    def __init__(self, command: Word | Sequence[Word]) -> None:
        program, *arguments = [command] if isinstance(command, str | os.PathLike) else command or [""]
        self.label = os.fspath(program)
        self._process = process = _start(program, arguments)
        self._unsent: SimpleQueue[bytes | None] = SimpleQueue()
        self._unread: SimpleQueue[bytes] = SimpleQueue()
        self._room = Semaphore(_MOST_UNREAD_LINES)
        self._complaints: deque[bytes] = deque(maxlen=3)
        self.kill = weakref.finalize(self, _kill, process, self._unsent, self._room, os.getpid())
        # Any pipe can block for ever, so each has a thread. None may refer to `self`, or it would never be dropped.
        Thread(target=_write, args=(process.stdin, self._unsent), daemon=True).start()
        Thread(target=_read, args=(process, self._unread, self._room), daemon=True).start()
        self._listener = Thread(target=_keep_last, args=(process.stderr, self._complaints), daemon=True)
        self._listener.start()

    def send(self, line: str) -> None:
        if not self.kill.alive:
            raise EngineError(f"the engine {self.label!r} has been closed")
        self._unsent.put(f"{line}\n".encode())

    def receive(self, deadline_s: float) -> list[str] | None:
        """The words of its next line, or None once `monotonic` has passed the deadline, even if more are waiting."""
        while (left_s := deadline_s - monotonic()) > 0:
            try:
                line = self._unread.get(timeout=min(left_s, _EXIT_S))
            except Empty:
                if self._process.poll() is None:
                    continue
                line = b""  # it has gone, but a child holds its output open
            self._room.release()
            if not line:
                raise self.failure(self._last_act())
            if len(line) >= _LONGEST_LINE:
                raise self.failure(f"wrote a line of over {_LONGEST_LINE // 1024} KB")
            return line.decode("utf-8-sig", "replace").split()
        return None

    def failure(self, what_it_did: str) -> EngineError:
        """Kills it, and gives the error to raise."""
        self.kill()
        self._listener.join(_EXIT_S)
        complaint = " ".join(b" ".join(self._complaints.copy()).decode(errors="replace").split())[-300:]
        ending = f"; its error output ends {complaint!r}" if complaint else ""
        return EngineError(f"the engine {self.label!r} {what_it_did}{ending}")

    def end(self, farewell: str) -> None:
        """Gives it a moment to go by itself."""
        try:
            if self.kill.alive:
                self.send(farewell)
                self._unsent.put(None)
                self._exit_status()
        finally:
            self.kill()

    def _exit_status(self) -> int | None:
        with suppress(TimeoutExpired):
            self._process.wait(_EXIT_S)
        return self._process.returncode

    def _last_act(self) -> str:
        status = self._exit_status()
        if status is None:
            return "closed its output"
        return f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"


def _start(program: Word, arguments: Sequence[Word]) -> Popen[bytes]:
    name = os.path.expanduser(program)  # noqa: PTH111 (a Path would drop the dot of ./engine)
    if not isinstance(program, str) and Path(name).is_file():
        name = str(Path(name).absolute())
    found = shutil.which(name) or shutil.which(name, path=_DEBIAN_GAMES) or name
    try:
        # In a session of its own, by which to find whatever a wrapper script starts.
        return Popen([found, *arguments], stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True)
    except (OSError, ValueError) as fault:
        raise EngineError(f"cannot start the engine {os.fspath(program)!r}: {_obstacle(found, fault)}") from fault


def _obstacle(name: str, fault: Exception) -> str:
    if not name or (isinstance(fault, FileNotFoundError) and not shutil.which(name)):
        return "there is no such program" + (" (a command with arguments is a list)" if " " in name else "")
    if isinstance(fault, PermissionError):
        return "it is not an executable file"
    return f"this system cannot run it ({fault})"


def _kill(process: Popen[bytes], unsent: SimpleQueue[bytes | None], room: Semaphore, owner_pid: int) -> None:
    if os.getpid() != owner_pid:  # a fork's copy
        return
    if sys.platform != "win32":
        _kill_session(process.pid)
    process.kill()
    process.wait()
    unsent.put(None)
    room.release()


def _kill_session(leader: int) -> None:
    """Its leader's process group, and where /proc lists them any others, such as `timeout` makes."""
    with suppress(OSError):
        os.killpg(leader, signal.SIGKILL)
    for pid in (int(entry.name) for entry in Path("/proc").glob("[0-9]*")):
        with suppress(OSError):
            if os.getsid(pid) == leader:
                os.killpg(os.getpgid(pid), signal.SIGKILL)


def _write(pipe: IO[bytes], unsent: SimpleQueue[bytes | None]) -> None:
    with suppress(OSError), pipe:  # a broken pipe shows as an exit, or as silence
        for line in iter(unsent.get, None):
            pipe.write(line)
            pipe.flush()


def _read(process: Popen[bytes], unread: SimpleQueue[bytes], room: Semaphore) -> None:
    """An empty line marks the end."""
    assert process.stdout
    with process.stdout as pipe:
        while room.acquire() and process.returncode is None and (line := pipe.readline(_LONGEST_LINE)):
            unread.put(line)
    unread.put(b"")


def _keep_last(pipe: IO[bytes], chunks: deque[bytes]) -> None:
    with pipe:
        chunks.extend(iter(lambda: os.read(pipe.fileno(), _LONGEST_LINE), b""))
