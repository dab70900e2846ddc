"""Stores how each account likes its pages. Only what was chosen is kept: the defaults are the client's."""

import json
from typing import Literal

from pydantic import ConfigDict, TypeAdapter, with_config
from sqlalchemy import Connection
from typing_extensions import TypedDict

from kibitz.club.core import Core
from kibitz.club.hooks import Holding
from kibitz.club.members import accounts
from kibitz.club.members.settings import Language
from kibitz.club.members.tokens import Credential
from kibitz.storage import plain
from kibitz.storage.schema.members import preferences


@with_config(ConfigDict(extra="forbid", strict=True))
class Preferences(TypedDict, total=False):
    language: Language | None
    board: Literal["brown", "green", "blue", "purple", "grey"]
    pieces: Literal["classic", "simple"]
    coordinates: bool
    move_dots: bool
    figurines: bool
    auto_queen: bool
    confirm_moves: bool
    premoves: bool
    sound: bool
    hide_ratings: bool
    quiet: bool


_PREFERENCES = TypeAdapter(Preferences)


def read(connection: Connection, player_id: str) -> Preferences:
    rows = plain.run(connection, "SELECT chosen FROM preferences WHERE player_id = ?", player_id)
    return _PREFERENCES.validate_json(rows[0][0] if rows else "{}")


async def change(club: Core, owner: Credential, changes: Preferences) -> Preferences:
    """Leaves the others as they are, so that one device cannot undo what was chosen on another."""

    def store(connection: Connection) -> Preferences:
        accounts.require_current(connection, owner)
        chosen = read(connection, owner.player.id) | changes
        _erase(connection, owner.player.id)
        connection.execute(preferences.insert(), {"player_id": owner.player.id, "chosen": json.dumps(chosen)})
        return chosen

    return await club.database.write(store)


def _export(connection: Connection, player_id: str) -> dict[str, object]:
    return {"preferences.json": read(connection, player_id)}


def _erase(connection: Connection, player_id: str) -> None:
    connection.execute(preferences.delete().filter_by(player_id=player_id))


HOLDING = Holding((preferences,), _export, _erase)
