"""How quickly the desk's routes answer in a club of 5,000 members and 200 groups, on SQLite."""

import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from kibitz.club.members import groups, players
from kibitz.club.members.players import Member
from kibitz.storage.sqlite import sqlite_engine
from kibitz.tables.terms import Player
from tests.support.client import Account, Organiser
from tests.support.server import Server

MEMBERS, GROUPS, ROUNDS = 5000, 200, 20


def fill(server: Server, teacher_id: str) -> str:
    """Returns the id of the group that pupil0 is in, which is one of the teacher's three."""
    engine = sqlite_engine(server.data / "kibitz.db")
    with engine.begin() as connection:
        group_ids = [groups.make(connection, None, f"Class {number}", 0) for number in range(GROUPS)]
        for number in range(MEMBERS):
            players.add(connection, Member(Player(f"pupil{number}", f"Pupil {number}", "account"), 0))
            groups.add(connection, None, group_ids[number % GROUPS], f"pupil{number}", 0)
        for number, group_id in enumerate(group_ids):
            groups.add(connection, None, group_id, teacher_id if number < 3 else f"pupil{number}", 0, teaches=True)
    engine.dispose()
    return group_ids[0]


def main() -> None:
    with TemporaryDirectory() as folder:
        server = Server(Path(folder), rate_limits="off")
        with server:
            organiser, teacher = Organiser(server), Account(server, "Teacher")
            server.stop()
            group_id = fill(server, teacher.id)
            server.start()
            for caller, method, path in [
                (organiser, "GET", "groups"),
                (organiser, "GET", f"groups/{group_id}"),
                (organiser, "PUT", f"groups/{group_id}/members/pupil0"),
                (organiser, "GET", "accounts"),
                (organiser, "GET", "accounts?page=250"),
                (organiser, "GET", "accounts?search=4999"),
                (organiser, "GET", f"accounts?group={group_id}"),
                (organiser, "GET", "log"),
                (teacher, "GET", "groups"),
                (teacher, "GET", "accounts"),
            ]:
                times_ms = []
                for _ in range(ROUNDS):
                    started = time.perf_counter()
                    caller.request(method, f"/v1/organiser/{path}").raise_for_status()
                    times_ms.append(1000 * (time.perf_counter() - started))
                print(f"{statistics.median(times_ms):6.1f} ms  {caller.name}: {method} {path}")


if __name__ == "__main__":
    main()
