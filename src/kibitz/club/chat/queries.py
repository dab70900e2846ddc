"""Stores what is said at tables. It is kept out of the log, which is the game's alone."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection, func, select

from kibitz.club.members.players import require_unerased
from kibitz.storage.paging import page_of
from kibitz.storage.schema.chat import chat
from kibitz.storage.schema.members import players
from kibitz.tables.terms import Player

Room = Literal["players", "spectators"]

LINES_A_PAGE = 100


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    player: Player
    room: Room
    text: str


def add(connection: Connection, table_id: str, player: Player, room: Room, text: str) -> Line:
    require_unerased(connection, player.id)
    number = 1 + (connection.scalar(select(func.max(chat.c.number)).filter_by(table_id=table_id)) or 0)
    row = {"table_id": table_id, "number": number, "player_id": player.id, "room": room, "text": text}
    connection.execute(chat.insert(), row)
    return Line(number, player, room, text)


def lines(connection: Connection, table_id: str, rooms: list[Room], after: int) -> tuple[list[Line], bool]:
    query = (
        select(chat, players.c.name, players.c.kind)
        .join(players)
        .where(chat.c.table_id == table_id, chat.c.number > after, chat.c.room.in_(rooms))
        .order_by(chat.c.number)
    )
    rows, more = page_of(connection, query, 1, LINES_A_PAGE)
    return [Line(row.number, Player(row.player_id, row.name, row.kind), row.room, row.text) for row in rows], more
