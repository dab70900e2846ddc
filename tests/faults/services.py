"""What a storm falls on: one server on SQLite, or a cluster, with every process on a machine that can go wrong."""

import multiprocessing.forkserver
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from unittest.mock import patch

import psycopg

from kibitz.cli.stored import DATABASE_FILE, engine_for
from kibitz.storage.copying import copy_club, copy_to_file, file_engine
from tests.faults import rigging
from tests.faults.machine import Machine, build_library, shared
from tests.support import forks
from tests.support.server import Server
from tests.support.services import Postgres, Redis

_NODES = 2
_ALSO_PRELOADED = [rigging.__name__, "kibitz.storage.redis", "sqlalchemy.dialects.postgresql", "psycopg"]


class Node(Server):
    def __init__(self, folder, rig, **settings):
        folder.mkdir(parents=True)
        super().__init__(folder, rate_limits="off", **settings)
        self.machine = shared(Machine, folder / "machine")
        self.environment["FAULTY_MACHINE"] = str(folder / "machine")
        self._rig = rig

    def _launch(self, arguments):
        return forks.Fork(arguments, self._errors, self.environment, self.data.parent, self._rig)


class _FaultyPostgres(Postgres):
    def __init__(self, library, log):
        super().__init__()
        file = Path(self._folder) / "machine"  # where its user can reach
        self.machine = shared(Machine, file)
        file.chmod(0o666)
        preload = {"LD_PRELOAD": shutil.copy(library, self._folder), "FAULTY_MACHINE": str(file)}
        self._quietly |= {"env": os.environ | preload, "stderr": log}


class _Service:
    """Its process must have forked no server yet, other than for another storm."""

    def __init__(self, folder, sabotage=""):
        self.folder = folder
        self.trap = shared(rigging.Trap, folder / "trap")
        self._rig = partial(rigging.rig, folder / "trap", sabotage)
        self._library = build_library(folder)
        multiprocessing.set_forkserver_preload(forks.PRELOADED + _ALSO_PRELOADED)
        with patch.dict(os.environ, LD_PRELOAD=str(self._library)):
            multiprocessing.forkserver.ensure_running()

    @contextmanager
    def reading(self):
        """It keeps no connection, which would spare SQLite its recovery after a kill."""
        with self._engine.connect() as connection:
            yield connection
        self._engine.dispose()


def start_together(nodes, start=Node.start):
    with ThreadPoolExecutor() as starters:
        list(starters.map(start, nodes))


class OneMachine(_Service):
    @contextmanager
    def running(self):
        with Node(self.folder / "node", self._rig) as node:
            self.nodes, self._engine = [node], engine_for(node.data, None)
            self.disk, self.machines = node.machine, [node.machine]
            yield

    def recover_from_full_disk(self):
        """The server needs no help."""

    @contextmanager
    def another_club(self, folder, backup):
        """Its nodes, which have not been started."""
        node = Node(folder / "node", self._rig)
        node.data.mkdir()
        shutil.copy(backup, node.data / DATABASE_FILE)
        yield [node]


class Cluster(_Service):
    @contextmanager
    def running(self):
        """The club is left in its folder as a backup, since PostgreSQL's files go."""
        with ExitStack() as stack:
            log = stack.enter_context((self.folder / "postgres.txt").open("a"))
            self.postgres = stack.enter_context(_FaultyPostgres(self._library, log))
            self.redis = stack.enter_context(Redis())
            self._url = self.postgres.new_database()
            self.nodes, self._engine = self._nodes(self.folder, self._url, 0), engine_for(self.folder, self._url)
            self.disk = self.postgres.machine
            self.machines = [self.disk, *(node.machine for node in self.nodes)]
            start_together(self.nodes, stack.enter_context)
            stack.callback(self._engine.dispose)
            stack.callback(copy_to_file, self._engine, self.folder / "backup.db")
            yield

    def recover_from_full_disk(self):
        """PostgreSQL gives up when it cannot write its log."""
        self.postgres.crash()
        self.postgres.start()

    def execute(self, statement):
        with psycopg.connect(self._url, autocommit=True) as connection:
            connection.execute(statement)

    @contextmanager
    def another_club(self, folder, backup):
        """Its nodes, which have not been started."""
        engine = engine_for(folder, url := self.postgres.new_database())
        copy_club(file_engine(backup), engine)
        engine.dispose()
        yield self._nodes(folder, url, 1)
        self.postgres.execute(f"DROP DATABASE {engine.url.database} (FORCE)")

    def _nodes(self, folder, url, redis_number):
        settings = {"database_url": url, "redis_url": f"{self.redis.url}/{redis_number}"}
        return [Node(folder / f"node{number}", self._rig, **settings) for number in range(_NODES)]
