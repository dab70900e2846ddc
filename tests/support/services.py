"""Real PostgreSQL and Redis servers on free loopback ports."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
import pytest
import redis

from tests.support.waiting import eventually

# Debian keeps these off the path.
_PATH = os.pathsep.join([os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin")), "/usr/sbin"])


def program(name):
    return shutil.which(name, path=_PATH) or pytest.skip(f"{name} is not installed")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class _Service:
    def __init__(self):
        self.port = free_port()
        self.process = None

    def start(self):
        """Start, or start again on the same port and data."""
        self.process = self._launch()
        eventually(self._answers)

    def crash(self):
        self.process.send_signal(self._CRASH)
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()


class Postgres(_Service):
    _CRASH = signal.SIGQUIT  # its children go too, with no checkpoint

    def __init__(self):
        super().__init__()
        initdb = program("initdb")
        self._numbers = count()
        self._folder = tempfile.mkdtemp()
        self._quietly = {"cwd": self._folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        if os.geteuid() == 0:  # it refuses to run as root
            shutil.chown(self._folder, "nobody")
            self._quietly["user"] = "nobody"
        options = ["--no-sync", "--auth=trust", "--username=kibitz", "--encoding=UTF8", "--locale=C"]
        subprocess.run([initdb, *options, "."], check=True, **self._quietly)

    def url(self, name="postgres"):
        return f"postgresql://kibitz@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        with psycopg.connect(self.url(), autocommit=True, connect_timeout=2) as connection:
            connection.execute(statement)

    def new_database(self):
        """The URL of an empty one."""
        name = f"club{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def _launch(self):
        command = [program("postgres"), "-D", ".", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return subprocess.Popen(command, **self._quietly)

    def _answers(self):
        try:
            self.execute("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True


class Redis(_Service):
    _CRASH = signal.SIGKILL

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def _launch(self):
        command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        return subprocess.Popen(command, stdout=subprocess.DEVNULL)

    def _answers(self):
        try:
            with redis.Redis.from_url(self.url, retry=None) as client:
                return client.ping()
        except redis.ConnectionError:
            return False
