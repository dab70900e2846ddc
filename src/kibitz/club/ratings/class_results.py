"""The wooden boards' results that staff enter for a group. The staff log is what says whose each one is."""

from base64 import b64encode
from dataclasses import dataclass
from hashlib import sha256

from pydantic_core import to_json
from sqlalchemy import Connection, Select, func, select

from kibitz.club.core import Core
from kibitz.club.live.recording import Recording
from kibitz.club.members import staff
from kibitz.club.members.tokens import Credential
from kibitz.club.ratings import pools, pupils, wooden_boards
from kibitz.club.ratings.wooden_boards import Result
from kibitz.storage import log
from kibitz.storage.paging import page_of
from kibitz.storage.schema.groups import staff_log
from kibitz.storage.schema.live import tables
from kibitz.tables.refusals import BadOptions, NotAllowed, NotFound
from kibitz.tables.table import Table
from kibitz.tables.terms import Player, Terms


@dataclass(frozen=True, slots=True)
class ClassResult:
    table_id: str
    pool: str
    seats: list[Player]
    result: Result
    unix_ms: int


async def enter(
    club: Core, actor: Credential, group_id: str, pool: str, player_ids: tuple[str, str], result: Result, key: str
) -> str:
    """The table's id. The key tells the same game sent again from another between the same two."""
    if player_ids[0] == player_ids[1]:
        raise BadOptions("choose two different pupils", key="same_pupil_twice")
    game, clock = pools.named(pool)
    table_id = _table_id(group_id, pool, *player_ids, key)

    def store(connection: Connection) -> Recording | None:
        first, second = (pupils.require(connection, actor, group_id, each) for each in player_ids)
        if entered := wooden_boards.result_at(connection, table_id):
            if entered != result:
                raise NotAllowed("that game is already entered, with another result", key="entered_differently")
            return None
        if _entered_for(connection, group_id, table_id):
            raise NotAllowed("that game was entered, and has been struck out", key="struck_out")
        unix_ms = club.timekeeper.unix_ms()
        for player_id in player_ids:
            staff.note(
                connection, actor, "enter_result", unix_ms, player_id=player_id, group_id=group_id, table_id=table_id
            )
        return wooden_boards.record(club, connection, table_id, Terms(game, clock=clock), (first, second), result)

    if stored := await club.database.write(store):
        club.host.announce(stored)
    return table_id


def listed(connection: Connection, actor: Credential, group_id: str, page: int) -> tuple[list[ClassResult], bool]:
    """The latest first."""
    staff.require_group(connection, actor, group_id)
    query = _notes(group_id).with_only_columns(staff_log.c.table_id).join(tables, tables.c.id == staff_log.c.table_id)
    query = query.group_by(staff_log.c.table_id).order_by(func.max(staff_log.c.number).desc())
    rows, more = page_of(connection, query, page)
    logs = log.entries_of(connection, [row.table_id for row in rows])
    return [_view(Table.rebuild(table_id, entries)) for table_id, entries in logs.items() if entries], more


async def strike_out(club: Core, actor: Credential, group_id: str, table_id: str) -> None:
    """Its players need not still be in the group."""

    def store(connection: Connection) -> None:
        staff.require_group(connection, actor, group_id)
        if not (player_ids := _entered_for(connection, group_id, table_id)):
            raise NotFound("no such result was entered for this group", key="no_such_result")
        if wooden_boards.result_at(connection, table_id):
            wooden_boards.strike_out(club, connection, table_id)
            unix_ms = club.timekeeper.unix_ms()
            for player_id in player_ids:
                staff.note(connection, actor, "strike_out_result", unix_ms, player_id=player_id, group_id=group_id)

    await club.change(store)


def _notes(group_id: str) -> Select[str]:
    return select(staff_log.c.player_id).filter_by(action="enter_result", group_id=group_id)


def _entered_for(connection: Connection, group_id: str, table_id: str) -> list[str]:
    """Its players' ids, even once it is struck out."""
    return list(connection.scalars(_notes(group_id).filter_by(table_id=table_id)))


def _view(table: Table) -> ClassResult:
    seats, result = [player for player in table.seats if player], wooden_boards.result_of(table)
    return ClassResult(table.id, pools.pool_of(table.terms), seats, result, table.opened.unix_ms)


def _table_id(*parts: str) -> str:
    """Eight letters and digits, like any other's."""
    return b64encode(sha256(to_json(parts)).digest(), altchars=b"Aa").decode()[:8]
