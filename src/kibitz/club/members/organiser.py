"""What staff do at the desk, or the organiser from a shell, which is an `actor` of None. All of it is logged."""

from dataclasses import replace
from typing import Any, Literal

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.members import access, accounts, groups, names, passwords, players, staff
from kibitz.club.members import settings as stored_settings
from kibitz.club.members.class_list import Row
from kibitz.club.members.enrolment import Card, enrol, taken
from kibitz.club.members.players import Member, Status
from kibitz.club.members.settings import Settings
from kibitz.club.members.tokens import SCOPES, Credential
from kibitz.storage import invalidations
from kibitz.storage.database import Database
from kibitz.tables.adjudication import Verdict
from kibitz.tables.ids import random_id
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.table import Table
from kibitz.tables.terms import Kind

Role = Literal["member", "teacher", "organiser"]


async def setup_key(database: Database) -> str | None:
    """A new key that makes the organiser's account, unless the club has an organiser."""

    def store(connection: Connection) -> str | None:
        if players.organisers(connection):
            return None
        key = random_id(24)
        stored_settings.add_setup_key(connection, key)
        return key

    return await database.write(store)


async def add_account(club: Core, name: str, kind: Kind = "account") -> Card:
    """Raises a ValueError for a name that no account can have."""
    cards, _ = await enrol(club, [Row(1, names.account_name(name))], kind)
    if not cards:
        raise taken()
    return cards[0]


async def reset_password(club: Core, player_id: str, actor: Credential | None = None) -> Card:
    password = passwords.generate()
    password_hash = await passwords.hashed(password)

    def store(connection: Connection) -> Card:
        member = staff.require_pupil(connection, actor, player_id)
        if not member.player.has_account:
            raise NotAllowed("a guest has no password", key="guest_has_no_password")
        players.update(connection, replace(member, password_hash=password_hash))
        accounts.end_access(connection, club, player_id)
        staff.note(connection, actor, "password_reset", club.timekeeper.unix_ms(), player_id=player_id)
        return Card(member.player.name, password, player_id)

    return await club.change(store)


async def issue_token(club: Core, player_id: str) -> str:
    _, secret = await accounts.add_token(club, player_id, "Made by the organiser", SCOPES)
    unix_ms = club.timekeeper.unix_ms()
    await club.database.write(lambda db: staff.note(db, None, "token_issued", unix_ms, player_id=player_id))
    return secret


async def set_status(club: Core, player_id: str, status: Status, actor: Credential | None = None) -> Member:
    def store(connection: Connection) -> Member:
        before = accounts.store_status(connection, club, player_id, status)
        if before.status != status:
            staff.note(connection, actor, f"status_{status}", club.timekeeper.unix_ms(), player_id=player_id)
        return replace(before, status=status)

    member = await club.change(store)
    await accounts.enforce_forfeits(club)
    return member


async def set_role(club: Core, player_id: str, role: Role, actor: Credential | None = None) -> Member:
    """Staff keep the groups that they teach, and a member teaches none."""

    def store(connection: Connection) -> Member:
        before = groups.account_of(connection, player_id)
        if role == role_of(before):
            return before
        accounts.require_another_organiser(connection, player_id)
        if role == "member":
            groups.end_teaching(connection, player_id)
        else:
            groups.require_fit_for_staff(connection, before)
        member = replace(before, organiser=role == "organiser", teacher=role == "teacher")
        players.update(connection, member)
        staff.note(connection, actor, f"role_{role}", club.timekeeper.unix_ms(), player_id=player_id)
        invalidations.post(connection, access.topic_of(player_id))
        return member

    return await club.change(store)


def role_of(member: Member) -> Role:
    return "organiser" if member.organiser else "teacher" if member.teacher else "member"


async def appoint(club: Core, name: str) -> Card:
    """Makes the account an active organiser's with a new password, creating it if need be."""
    if await club.database.read(players.by_name, name):
        card = await reset_password(club, (await accounts.named(club, name)).player.id)
    else:
        card = await add_account(club, name)
    player_id = (await accounts.named(club, card.name)).player.id

    def store(connection: Connection) -> None:
        players.update(connection, replace(accounts.member_of(connection, player_id), status="active", organiser=True))
        stored_settings.drop_setup_keys(connection)
        staff.note(connection, None, "role_organiser", club.timekeeper.unix_ms(), player_id=player_id)

    await club.database.write(store)
    return card


async def end_game(club: Core, table_id: str, verdict: Verdict, actor: Credential | None = None) -> Table:
    table = await club.host.adjudicate(table_id, verdict)
    unix_ms = club.timekeeper.unix_ms()
    await club.database.write(lambda db: staff.note(db, actor, "game_ended", unix_ms, table_id=table_id))
    return table


async def change_settings(club: Core, actor: Credential | None = None, /, **changes: Any) -> Settings:
    def store(connection: Connection) -> Settings:
        before = stored_settings.read(connection)
        settings = replace(before, **changes)
        if settings != before:
            staff.note(connection, actor, "settings_changed", club.timekeeper.unix_ms())
        stored_settings.save(connection, settings)
        if not settings.guests:
            for hook in club.hooks.guests_shut_out:
                hook(connection, club.timekeeper.unix_ms())
        invalidations.post(connection, access.SETTINGS_TOPIC)
        return settings

    return await club.change(store)
