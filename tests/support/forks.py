"""Runs `kibitz` in a fork of a process that has imported it already, which spares each test's server seconds."""

import multiprocessing
import os
import subprocess
import sys
from pathlib import Path

PRELOADED = ["kibitz.cli", "kibitz.server.app", "kibitz.server.runtime.run", "alembic.command"]

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(PRELOADED)


class Fork:
    """As much of a `Popen` as `Server` uses. It calls `prepare` first, and its errors go in the file `errors`."""

    def __init__(self, arguments, errors, environment, folder, prepare=None):
        reading, writing = _CONTEXT.Pipe(duplex=False)
        with reading, writing:
            order = list(map(str, arguments)), writing, errors, environment, folder, prepare
            self._process = _CONTEXT.Process(target=_run, args=order, daemon=True)
            self._process.start()
            self.stdout = os.fdopen(os.dup(reading.fileno()), "rb")
        self.pid = self._process.pid

    def send_signal(self, how):
        if self._process.is_alive():
            os.kill(self.pid, how)

    def kill(self):
        self._process.kill()

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self._process.is_alive():
            raise subprocess.TimeoutExpired("kibitz", timeout)


def _run(arguments, output, errors, environment, folder, prepare):
    from kibitz.cli import app

    with output, Path(errors).open("a") as log:
        os.dup2(output.fileno(), sys.stdout.fileno())
        os.dup2(log.fileno(), sys.stderr.fileno())
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    if prepare:
        prepare()
    app(arguments, prog_name="kibitz")
