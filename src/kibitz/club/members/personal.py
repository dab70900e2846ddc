"""Renames and exports a person in every subject, and says what the members' own tables keep. An `actor` is staff."""

import io
import zipfile
from dataclasses import replace

from pydantic_core import to_json
from sqlalchemy import Connection, select

from kibitz.club.core import Core
from kibitz.club.hooks import Holding
from kibitz.club.limits import Rate
from kibitz.club.members import access, accounts, players, receipts, staff, tokens
from kibitz.club.members.players import Member
from kibitz.club.members.tokens import Credential
from kibitz.storage import invalidations
from kibitz.storage.schema import members as schema
from kibitz.tables.terms import Player

_EXPORTS = Rate("too many exports: try again in a minute", key="too_many_exports", count=5, minutes=1)
_SECRETS = {"sha256", "password_hash"}


async def rename(club: Core, actor: Credential | None, player_id: str, name: str) -> Member:
    """`name` has been through `names.account_name`."""

    def store(connection: Connection) -> Member:
        member = staff.require_pupil(connection, actor, player_id)
        if players.name_key(name) != players.name_key(member.player.name):
            accounts.require_free(connection, name)
        renamed = replace(member, player=replace(member.player, name=name))
        players.update(connection, renamed)
        for holding in club.hooks.holdings:
            holding.rename(connection, renamed.player)
        invalidations.post(connection, access.topic_of(player_id))
        if renamed != member:
            staff.note(connection, actor, "renamed", club.timekeeper.unix_ms(), player_id=player_id)
        return renamed

    return await club.change(store)


async def export_pupil(club: Core, actor: Credential | None, player_id: str) -> bytes:
    def store(connection: Connection) -> None:
        staff.require_pupil(connection, actor, player_id)
        staff.note(connection, actor, "exported", club.timekeeper.unix_ms(), player_id=player_id)

    await club.database.write(store)
    return await export(club, player_id, for_teacher=actor is not None and not actor.is_organiser)


async def export(club: Core, player_id: str, for_teacher: bool = False) -> bytes:
    """A zip of every holding's files."""

    def pack(connection: Connection) -> bytes:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as files:
            for holding in (each for each in club.hooks.holdings if each.for_teachers or not for_teacher):
                for name, content in holding.export(connection, player_id).items():
                    files.writestr(name, content if isinstance(content, str) else to_json(content, indent=2))
        return packed.getvalue()

    await club.limits.spend(_EXPORTS, player_id)
    return await club.database.read(pack)


def _export(connection: Connection, player_id: str) -> dict[str, object]:
    account, held = (
        select(*(column for column in table.c if column.name not in _SECRETS))
        for table in (schema.players, schema.tokens)
    )
    return {
        "account.json": connection.execute(account.filter_by(id=player_id)).one()._asdict(),
        "sessions.json": [row._asdict() for row in connection.execute(held.filter_by(player_id=player_id))],
    }


def _rename(connection: Connection, player: Player) -> None:
    if player.has_account:
        receipts.drop_all(connection)


HOLDING = Holding((schema.players, schema.tokens), _export, tokens.drop_all, _rename)
