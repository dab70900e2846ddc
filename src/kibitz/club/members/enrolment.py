"""Makes the accounts for a class list, or says beforehand which it would refuse."""

import secrets
from dataclasses import dataclass
from functools import cache
from typing import Self

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.members import accounts, groups, names, passwords, players, receipts, staff
from kibitz.club.members.class_list import Row
from kibitz.club.members.players import Member
from kibitz.club.members.tokens import Credential
from kibitz.club.refusals import Forbidden, NameTaken
from kibitz.games.errors import InvalidValueError, KeyedError
from kibitz.tables.terms import Kind, Player


@dataclass(frozen=True, slots=True)
class Card:
    """A password is shown on its card, and nowhere else."""

    name: str
    password: str
    id: str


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
    club: Core,
    rows: list[Row],
    kind: Kind = "account",
    token: str | None = None,
    actor: Credential | None = None,
    group_id: str | None = None,
) -> tuple[list[Card], list[RefusedRow]]:
    """An account for each row that can have one. They are stored together, so a failure leaves none without a card.

    With a session's `token`, the same names sent again soon derive the same passwords and hashes. An account that
    still has that hash gets its card again, so nothing is ever reset.

    Each joins the group of `group_id`, and the one that its row names, which is made if need be.
    """
    await club.database.read(require_allowed, actor, rows, group_id)  # before the slow hashing, and again after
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
        require_allowed(connection, actor, rows, group_id)
        cards, refused = [], unfit.copy()

        @cache
        def group_named(name: str) -> str:
            return groups.named(connection, name) or groups.make(connection, actor, groups.checked_name(name), unix_ms)

        for row, member, password in drafts:
            holder = players.by_name(connection, member.player.name)
            if holder is None:
                players.add(connection, member)
                staff.note(connection, actor, "enrolled", unix_ms, player_id=member.player.id)
            elif not _is_sent_again(connection, actor, group_id, holder, member):
                refused.append(RefusedRow.because(row, taken()))
                continue
            cards.append(Card(member.player.name, password, (holder or member).player.id))
            for joined in filter(None, (group_id, row.group and group_named(row.group))):
                groups.add(connection, actor, joined, (holder or member).player.id, unix_ms)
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


def require_allowed(connection: Connection, actor: Credential | None, rows: list[Row], group_id: str | None) -> None:
    if actor and not actor.is_organiser and (not group_id or any(row.group for row in rows)):
        raise Forbidden("a teacher makes accounts in one of their own groups", key="group_needed")
    if actor and group_id:
        staff.require_group(connection, actor, group_id)


def taken() -> NameTaken:
    return NameTaken("there is already an account of that name", key="account_exists")


def _is_sent_again(
    connection: Connection, actor: Credential | None, group_id: str | None, holder: Member, draft: Member
) -> bool:
    """A teacher cannot use a second sending to put an account into another group."""
    if actor and group_id and not actor.is_organiser and not groups.has(connection, group_id, holder.player.id):
        return False
    return (holder.password_hash, holder.status) == (draft.password_hash, "active")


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
    if row.group:
        groups.checked_name(row.group)
    if players.name_key(name) in seen:
        raise InvalidValueError(
            "this name is in the list twice: tell two people apart with an initial", key="list_name_twice"
        )
    return name
