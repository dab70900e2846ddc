"""The ways a service is broken. Each returns once it is mended, and notes when nobody at all could be served."""

import resource
import time
from concurrent.futures import ThreadPoolExecutor

import psycopg

_FULL_DISK = """
CREATE TABLE disk AS SELECT false AS is_full;
CREATE FUNCTION need_space() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF (SELECT is_full FROM disk) THEN RAISE 'No space left on device' USING ERRCODE = 'disk_full'; END IF;
    RETURN NULL;
END $$;
"""
_AT_COMMIT = """
CREATE CONSTRAINT TRIGGER space AFTER INSERT ON {}
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION need_space()
"""


class _Service:
    def __init__(self, nodes):
        self.nodes = nodes
        self.outages_s = []

    @property
    def faults(self):
        return self.total_faults

    @property
    def kills(self):
        return [self.kill_every_node]

    def kill_every_node(self, seconds, _):
        for node in self.nodes:
            node.kill()
        self._stay_down(seconds)
        with ThreadPoolExecutor() as starters:
            list(starters.map(lambda node: node.start(), self.nodes))

    def _stay_down(self, seconds, wait=time.sleep):
        began_s = time.monotonic()
        wait(seconds)
        self.outages_s.append((began_s, time.monotonic()))


class OneMachine(_Service):
    @property
    def total_faults(self):
        return [self.fill_the_disk, self.kill_every_node, self.freeze]

    def freeze(self, seconds, _):
        self._stay_down(seconds, self.nodes[0].freeze)

    def fill_the_disk(self, seconds, _):
        """The kernel refuses the process any write to a file."""
        pid, limit = self.nodes[0].pid, resource.RLIMIT_FSIZE
        before = resource.prlimit(pid, limit)
        resource.prlimit(pid, limit, (0, before[1]))
        self._stay_down(seconds)
        resource.prlimit(pid, limit, before)


class ManyMachines(_Service):
    def __init__(self, nodes, postgres, database_url, redis):
        super().__init__(nodes)
        self._postgres, self._database_url, self._redis = postgres, database_url, redis
        self._execute(_FULL_DISK)
        for table in ("log", "challenges"):
            self._execute(_AT_COMMIT.format(table))

    @property
    def faults(self):
        return [self.kill_a_node, self.freeze_a_node, self.restart_redis, *self.total_faults]

    @property
    def total_faults(self):
        return [self.restart_postgres, self.fill_the_disk, self.kill_every_node]

    @property
    def kills(self):
        return [self.kill_a_node, self.kill_every_node]

    def kill_a_node(self, _, rng):
        node = rng.choice(self.nodes)
        node.kill()
        node.start()

    def freeze_a_node(self, seconds, rng):
        rng.choice(self.nodes).freeze(seconds)

    def restart_redis(self, seconds, _):
        self._redis.crash()
        time.sleep(seconds)
        self._redis.start()

    def restart_postgres(self, seconds, _):
        self._postgres.crash()
        self._stay_down(seconds)
        self._postgres.start()

    def fill_the_disk(self, seconds, _):
        """Commits that add rows fail with PostgreSQL's own code for it, while the heartbeat still finds room."""
        self._execute("UPDATE disk SET is_full = true")
        self._stay_down(seconds)
        self._execute("UPDATE disk SET is_full = false")

    def _execute(self, statement):
        with psycopg.connect(self._database_url, autocommit=True) as connection:
            connection.execute(statement)
