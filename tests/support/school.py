"""A teacher and their class, put straight into a running server's SQLite file."""

import secrets
import sqlite3
from contextlib import closing

from tests.support.client import Account


class SchoolClass:
    def __init__(self, server, pupils=2, name="7C"):
        self.id, self.name = secrets.token_hex(6), name
        self.teacher, *self.pupils = (Account(server) for _ in range(pupils + 1))
        rows = [(self.id, each.id, each is self.teacher) for each in (self.teacher, *self.pupils)]
        with closing(sqlite3.connect(server.data / "kibitz.db", timeout=30)) as database, database:
            database.execute("UPDATE players SET teacher = TRUE WHERE id = ?", [self.teacher.id])
            database.execute("INSERT INTO groups (id, name, created_unix_ms) VALUES (?, ?, 0)", [self.id, name])
            database.executemany("INSERT INTO memberships VALUES (?, ?, ?)", rows)
