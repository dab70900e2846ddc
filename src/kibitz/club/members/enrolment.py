"""Makes the accounts for a class list, or says beforehand which it would refuse."""

import secrets
from dataclasses import dataclass
from typing import Self

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.members import accounts, names, passwords, players, receipts
from kibitz.club.members.class_list import Row
from kibitz.club.members.players import Member
from kibitz.club.refusals import NameTaken
from kibitz.games.errors import InvalidValueError, KeyedError
from kibitz.tables.terms import Kind, Player


@dataclass(frozen=True, slots=True)
class Card:
    """A password is shown on its card, and nowhere else."""

    name: str
    password: str


@dataclass(frozen=True, slots=True)
class RefusedRow:
    line: int
    name: str
    message: str
    key: str
    params: dict[str, str | int]

    @classmethod
    def because(cls, row: Row, fault: KeyedError) -> Self:
        return cls(row.line, row.name, str(fault), fault.key, fault.params)


async def enrol(
    club: Core, rows: list[Row], kind: Kind = "account", token: str | None = None
) -> tuple[list[Card], list[RefusedRow]]:
    """An account for each row that can have one. They are stored together, so a failure leaves none without a card.

    With a session's `token`, the same names sent again soon derive the same passwords and hashes. An account that
    still has that hash gets its card again, so nothing is ever reset.
    """
    unix_ms, seed = club.timekeeper.unix_ms(), secrets.token_bytes()
    accepted, unfit = _sift(rows)
    if token:
        listed = list(accepted.values())
        seed = (await club.database.write(lambda db: receipts.find_or_add(db, token, listed, unix_ms))).seed
    drafts = []
    for row, name in accepted.items():
        password, password_hash = await passwords.derived(seed + name.encode())
        member = Member(Player(accounts.new_player_id(), name, kind), unix_ms, password_hash=password_hash)
        drafts.append((row, member, password))

    def store(connection: Connection) -> tuple[list[Card], list[RefusedRow]]:
        cards, refused = [], unfit.copy()
        for row, member, password in drafts:
            holder = players.by_name(connection, member.player.name)
            if holder is None:
                players.add(connection, member)
            if holder is None or (holder.password_hash, holder.status) == (member.password_hash, "active"):
                cards.append(Card(member.player.name, password))
            else:
                refused.append(RefusedRow.because(row, taken()))
        return cards, sorted(refused, key=lambda row: row.line)

    return await club.database.write(store)


async def foresee(club: Core, rows: list[Row], token: str | None = None) -> list[RefusedRow]:
    """The rows that `enrol` would refuse. It stores nothing."""
    accepted, unfit = _sift(rows)

    def taken_rows(connection: Connection) -> list[RefusedRow]:
        unix_ms = club.timekeeper.unix_ms()
        receipt = receipts.find(connection, token, list(accepted.values()), unix_ms) if token else None
        return [
            RefusedRow.because(row, taken())
            for row, name in accepted.items()
            if (holder := players.by_name(connection, name))
            and not (receipt and holder.created_unix_ms >= receipt.created_unix_ms)
        ]

    return sorted(unfit + await club.database.read(taken_rows), key=lambda row: row.line)


def taken() -> NameTaken:
    return NameTaken("there is already an account of that name", key="account_exists")


def _sift(rows: list[Row]) -> tuple[dict[Row, str], list[RefusedRow]]:
    """Each row's account name, and the rows that can have none whoever is in the club."""
    accepted, unfit = {}, []
    seen: set[str] = set()
    for row in rows:
        try:
            name = _name_for(row, seen)
        except InvalidValueError as fault:
            unfit.append(RefusedRow.because(row, fault))
        else:
            accepted[row] = name
            seen.add(players.name_key(name))
    return accepted, unfit


def _name_for(row: Row, seen: set[str]) -> str:
    if row.is_odd:
        raise InvalidValueError("unlike the other rows, so it may be a title, a heading or a total", key="list_odd_row")
    name = names.account_name(row.name)
    if players.name_key(name) in seen:
        raise InvalidValueError(
            "this name is in the list twice: tell two people apart with an initial", key="list_name_twice"
        )
    return name
