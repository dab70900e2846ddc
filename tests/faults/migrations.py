"""Kills a server as it migrates a club from format 1, and checks that the club is then as its members knew it."""

import json
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import mkdtemp

from tests.faults.services import start_together
from tests.stored.record import HERE, as_far_as
from tests.support.client import Caller


def kill_during_a_migration(scene, _):
    """Of another club, beside the storm's own. In a cluster the nodes start together, and a survivor takes over."""
    folder = Path(mkdtemp(prefix="migration-", dir=scene.service.folder))
    with closing(sqlite3.connect(folder / "v1.db")) as old:
        old.executescript((HERE / "v1.sql").read_text("utf-8"))
    with scene.service.another_club(folder, folder / "v1.db") as nodes, ExitStack() as running:
        scene.service.trap.set("(ALTER|CREATE|DROP) ", scene.fuse(90))
        start_together(nodes, _start_or_die)
        for node in nodes:
            running.push(node)
        landed = scene.wait_for_kill(nodes)
        scene.records.found += _differences(scene.rng.choice(nodes))
    return landed


def _start_or_die(node):
    with suppress(AssertionError):
        node.start()


def _differences(node):
    told = json.loads((HERE / "v1.json").read_text())
    for token, path, known in told["replies"]:
        if as_far_as(known, Caller(node, token).get(path).json()) != known:
            yield f"the migrated club has changed at {path}"
    if not Caller(node, told["live"]["mover"]).act(told["live"]["id"], "move", move="Nc6", version=3).is_success:
        yield "the migrated club's game cannot go on"
