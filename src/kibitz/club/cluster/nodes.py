"""Starts the chores of a node that shares its database with others."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

from kibitz.club.cluster.node_health import NodeHealth
from kibitz.club.cluster.relay import Relay
from kibitz.club.cluster.stranding import CHECK_EVERY_S, Stranding
from kibitz.club.core import Core
from kibitz.club.hooks import Chore
from kibitz.club.live import table_index, topics
from kibitz.storage.bus import Message
from kibitz.tables.ids import random_id

if TYPE_CHECKING:
    from kibitz.storage.redis import Channel


def register(club: Core, channel: "Channel | None", stranded: asyncio.Event) -> None:
    node, chores = random_id(12), club.hooks.chores
    relay = Relay(channel, club.bus, club.host.presence, club.timekeeper.now_ms, node) if channel else None
    if relay:
        chores += Chore(relay.speak, 1), Chore(relay.listen, 1)
        chores.append(Chore(Stranding(club.timekeeper, relay, stranded).check, CHECK_EVERY_S))
    if club.database.is_shared:
        health = NodeHealth(club.database, club.bus, club.host.presence, node)
        chores.append(Chore(lambda: health.check(relay.heard if relay else set()), 1))
        chores.append(Chore(partial(_poll_heads, club), 1))


async def _poll_heads(club: Core) -> None:
    """The bus may lose even the last message of a game, and then nothing else would tell its watchers."""
    watched = [topic for topic in club.bus.topics if topics.is_table(topic)]
    for table_id, seq in (await club.database.read(table_index.heads, watched)).items():
        club.bus.deliver(table_id, Message(seq, ""))
