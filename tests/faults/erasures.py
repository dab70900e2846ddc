"""Kills a server as it erases someone, and looks for what is left of them."""

import secrets
from functools import partial
from typing import NamedTuple

from sqlalchemy import String, or_, select

from kibitz.club.live import table_index
from kibitz.storage import schema
from kibitz.storage.database import hold_still
from tests.faults.scene import persistently
from tests.support.client import Account


class Person(NamedTuple):
    id: str
    name: str  # which is also what they said in chat


def kill_during_an_erasure(scene, _):
    """It must be whole or absent. If it is absent it is asked for again, and acknowledged."""
    person = persistently(lambda: _someone_with_a_past(scene))
    before = _traces_now(scene, person)
    scene.service.trap.set("UPDATE players SET", scene.fuse(35))
    erase = partial(scene.organiser.request, "DELETE", f"/v1/organiser/accounts/{person.id}")
    is_acknowledged = scene.ask_into_trap(erase)
    landed = scene.wait_for_kill(scene.service.nodes)
    if not is_acknowledged and (after := _traces_now(scene, person)):
        if gone := before - after:
            scene.records.found.append(f"{person.name} was half erased: gone from {gone}, and left in {after}")
        persistently(lambda: erase().raise_for_status())
    scene.records.erased.append(person)
    return landed


def erasure_findings(connection, people):
    return [f"{each.name} was erased, and is left in {left}" for each in people if (left := _traces(connection, each))]


def byte_findings(folder, people):
    """For SQLite, whose files are scrubbed. This process must not have them open, or reading would drop its locks."""
    stored = b"".join(file.read_bytes() for file in folder.iterdir()).lower()
    return [f"{each.name} was erased, and is left in the files" for each in people if each.name.encode() in stored]


def _someone_with_a_past(scene):
    account = Account(scene.service.nodes[0], f"leaver{secrets.token_hex(6)}")
    both = account, scene.guests[0]
    scene.match("f3 e5 g4 Qh4#", players=both)
    account.post(f"{scene.match('e4 e5', players=both).path}/chat", text=account.name).raise_for_status()
    account.challenge(opponent=scene.organiser.id)
    return Person(account.id, account.name)


def _traces_now(scene, person):
    with scene.service.reading() as connection:
        hold_still(connection)
        return _traces(connection, person)


def _traces(connection, person):
    """The tables that have the name in any column, and what else is theirs."""
    traces = set()
    for table in schema.metadata.tables.values():
        named = [column.contains(person.name) for column in table.c if isinstance(column.type, String)]
        if named and connection.execute(select(1).where(or_(*named)).limit(1)).first():
            traces.add(table.name)
    if connection.execute(select(schema.members.tokens).filter_by(player_id=person.id)).first():
        traces.add("a session")
    if table_index.playing(connection, person.id):
        traces.add("a game under way")
    return traces
