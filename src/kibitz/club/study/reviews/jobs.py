"""The stored queue. A server holds a job on a lease, and its writes count only while the job is still its own."""

from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, select

from kibitz.club.study.practice import collecting, filling
from kibitz.club.study.reviews.steps import Work
from kibitz.club.study.reviews.stored import REPORT, Rank, ReviewRow
from kibitz.storage.schema.reviews import reviews
from kibitz.tables.table import Table

LEASE_MS = 10_000
MOST_FAILURES = 3

_MOST_SEEN = 200
_RELEASED = {"holder": None, "held_until_ms": None}
_NEVER_MS = 2**62
_MAY_TAKE = reviews.c.rank.is_not(None) & (
    reviews.c.holder.is_(None)
    | (reviews.c.holder == bindparam("taker"))
    | (reviews.c.held_until_ms < bindparam("lapsed_by_ms"))
)
# Built once, since it is polled, and building a statement leaves garbage in cycles.
_OPEN_JOBS = (
    select(reviews.c.table_id, reviews.c.rank, reviews.c.asker_id, reviews.c.holder)
    .where(_MAY_TAKE)
    .order_by(reviews.c.rank, reviews.c.asked_unix_ms, reviews.c.table_id)
    .limit(_MOST_SEEN)
)


@dataclass(frozen=True, slots=True)
class Holder:
    """A server, from its start to its stop. One that `is_alone` need not wait for its predecessor's leases."""

    id: str
    is_alone: bool

    def open_jobs(self, connection: Connection, now_ms: int) -> list[ReviewRow]:
        """Those that it holds or may take, in the order of work."""
        return list(connection.execute(_OPEN_JOBS, self._claim(now_ms)))

    def take(self, connection: Connection, table_id: str, now_ms: int) -> ReviewRow | None:
        taking = reviews.update().filter_by(table_id=table_id).where(_MAY_TAKE)
        taking = taking.values(holder=self.id, held_until_ms=now_ms + LEASE_MS)
        if not connection.execute(taking, self._claim(now_ms)).rowcount:
            return None
        return self._own(connection, table_id)

    def renew(self, connection: Connection, table_ids: list[str], now_ms: int) -> set[str]:
        """Returns those that are still its own."""
        own = reviews.c.table_id.in_(table_ids) & (reviews.c.holder == self.id)
        connection.execute(reviews.update().where(own).values(held_until_ms=now_ms + LEASE_MS))
        return set(connection.scalars(select(reviews.c.table_id).where(own)))

    def advance(self, connection: Connection, table: Table, work: Work, unix_ms: int) -> None:
        if not (row := self._own(connection, table.id)):
            return
        changes: dict[str, object] = {"version": table.version, "percent": max(row.percent, work.percent)}
        if work.report and row.report is None:
            changes |= {"report": REPORT.dump_json(work.report).decode(), "rank": Rank.PUZZLES.value}
        if work.report and work.found is not None:
            collecting.keep(connection, table, work.report, work.found, unix_ms)
            changes |= _RELEASED | {"rank": None}
        connection.execute(reviews.update().filter_by(table_id=table.id).values(changes))

    def fail(self, connection: Connection, table_id: str) -> None:
        """It will begin again, unless it has failed too often. A report that is in stays."""
        if row := self._own(connection, table_id):
            is_hopeless = row.failures + 1 >= MOST_FAILURES
            changes = _RELEASED | {"failures": row.failures + 1, "rank": None if is_hopeless else row.rank}
            connection.execute(reviews.update().filter_by(table_id=table_id).values(changes))
            if is_hopeless:
                filling.game_reviewed(connection, table_id)

    def drop(self, connection: Connection, table_id: str) -> None:
        if connection.execute(reviews.delete().filter_by(table_id=table_id, holder=self.id)).rowcount:
            filling.game_reviewed(connection, table_id)

    def _own(self, connection: Connection, table_id: str) -> ReviewRow | None:
        return connection.execute(select(reviews).filter_by(table_id=table_id, holder=self.id)).first()

    def _claim(self, now_ms: int) -> dict[str, object]:
        return {"taker": self.id, "lapsed_by_ms": _NEVER_MS if self.is_alone else now_ms}
