"""What the organiser does, from their page or from a shell."""

from dataclasses import replace

from sqlalchemy import Connection

from kibitz.club.core import Core
from kibitz.club.members import access, accounts, names, passwords, players
from kibitz.club.members import settings as stored_settings
from kibitz.club.members.class_list import Row
from kibitz.club.members.enrolment import Card, enrol, taken
from kibitz.club.members.settings import Settings
from kibitz.storage import invalidations
from kibitz.storage.database import Database
from kibitz.tables.ids import random_id
from kibitz.tables.refusals import NotAllowed
from kibitz.tables.terms import Kind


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


async def reset_password(club: Core, player_id: str) -> Card:
    password = passwords.generate()
    password_hash = await passwords.hashed(password)

    def store(connection: Connection) -> Card:
        member = accounts.member_of(connection, player_id)
        if not member.player.has_account:
            raise NotAllowed("a guest has no password", key="guest_has_no_password")
        players.update(connection, replace(member, password_hash=password_hash))
        accounts.end_access(connection, club, player_id)
        return Card(member.player.name, password)

    return await club.change(store)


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

    await club.database.write(store)
    return card


async def change_settings(club: Core, **changes: bool) -> Settings:
    def store(connection: Connection) -> Settings:
        settings = replace(stored_settings.read(connection), **changes)
        stored_settings.save(connection, settings)
        if not settings.guests:
            for hook in club.hooks.guests_shut_out:
                hook(connection, club.timekeeper.unix_ms())
        invalidations.post(connection, access.SETTINGS_TOPIC)
        return settings

    return await club.change(store)
