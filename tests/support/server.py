"""A real `kibitz serve` process on a free loopback port."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

from tests.support.client import HTTP
from tests.support.forks import Fork
from tests.support.waiting import eventually

KIBITZ = str(Path(sys.executable).with_name("kibitz"))


class Server:
    forks = False  # the suite's do, but a benchmark's start-up and memory must be the command's own

    def __init__(self, folder, command=KIBITZ, **settings):
        """Each setting is a KIBITZ_* variable, in lower case and without the prefix."""
        self.data = folder / "data"
        self.port = 0
        self.announcement = self.setup_key = None
        self.environment = os.environ | {f"KIBITZ_{name.upper()}": str(value) for name, value in settings.items()}
        self._command = command
        self._errors = folder / "errors.txt"
        self._process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self):
        return self._process.pid

    @property
    def log(self):
        return self._errors.read_text()

    def start(self, until_healthy=True):
        """Start, or start again on the same port and data."""
        self._process = self._launch(["serve", "--port", str(self.port), "--data", self.data])
        with self._process.stdout as output:
            self.announcement = announcement = output.read1().decode()
        assert announcement, self.log
        self.port = int(announcement.splitlines()[0].rsplit(":", 1)[1])
        self.setup_key = next(iter(re.findall(r"/setup#(\w+)", announcement)), None)
        if until_healthy:
            eventually(lambda: HTTP.get(f"{self.url}/healthz", timeout=30).is_success)

    def _launch(self, arguments):
        if self.forks and self._command == KIBITZ:
            return Fork(arguments, self._errors, self.environment, self.data.parent)
        with self._errors.open("a") as errors:
            command = [self._command, *arguments]
            return subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=errors, env=self.environment, cwd=self.data.parent
            )

    def stop(self, how=signal.SIGTERM):
        self._process.send_signal(how)
        try:
            self._process.wait(timeout=10)
        finally:
            self.kill()

    def kill(self):
        self._process.kill()
        self._process.wait()

    def freeze(self, seconds):
        self._process.send_signal(signal.SIGSTOP)
        time.sleep(seconds)
        self._process.send_signal(signal.SIGCONT)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in self.log, self.log
