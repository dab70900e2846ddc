"""Plays games and tournaments through a seeded run of faults, and checks what is left."""

import time
import traceback
from contextlib import nullcontext
from dataclasses import dataclass
from random import Random

from tests.faults.arbiter import Arbiter
from tests.faults.checker import game_findings
from tests.faults.erasures import byte_findings, erasure_findings
from tests.faults.faults import MUST_COST_NO_TIME
from tests.faults.reviews import review_findings
from tests.faults.scene import Records, Scene, persistently
from tests.faults.services import OneMachine
from tests.faults.tournament_checker import tournament_findings
from tests.support.waiting import eventually

JOURNAL = "journal.txt"  # a line for each fault, once play has resumed


@dataclass(frozen=True)
class Storm:
    service: type
    faults: list
    seed: int = 1
    lasting_s: tuple = (1.6, 1.7)
    calm_share: float = 1  # of outages that wait for the clocks to start again after the last
    tournaments: bool = True
    sabotage: str = ""

    def run(self, folder):
        """Its records, with all that was found wrong. It needs a process that has forked no other kind of server."""
        records = Records()
        try:
            service = self.service(folder, self.sabotage)
            with service.running():
                self._weather(Scene(service, records, Random(self.seed)))
                _check(service, records)
        except Exception:
            records.found.append(f"the storm broke off: {traceback.format_exc()}")
        (folder / "findings.txt").write_text("".join(f"{finding}\n" for finding in records.found))
        return records

    def _weather(self, scene):
        with Arbiter(scene) if self.tournaments else nullcontext(), scene.crowd:
            scene.crowd.wait_for_moves(8)
            for fault in self.faults:
                landed = self._inject(scene, fault)
                scene.crowd.wait_for_moves(2)
                with (scene.service.folder / JOURNAL).open("a") as journal:
                    print(time.strftime("%T"), fault.__name__, *filter(None, [landed]), file=journal)

    def _inject(self, scene, fault):
        seconds = scene.rng.uniform(*self.lasting_s)
        if fault not in MUST_COST_NO_TIME:
            return fault(scene, seconds)
        if scene.rng.random() < self.calm_share:
            path = f"/v1/tables/{scene.records.notes[0].table_id}"
            eventually(lambda: not persistently(lambda: scene.organiser.read(path))["paused_ms"])
        with scene.hurried_game(fault.__name__):
            return fault(scene, seconds)


def findings(connection, records):
    return [
        *game_findings(connection, records),
        *tournament_findings(connection, records.minutes),
        *erasure_findings(connection, records.erased),
        *review_findings(connection, records.reviewed_ids),
    ]


def _check(service, records):
    def look(check, *arguments):
        with service.reading() as connection:
            return check(connection, *arguments)

    _once_settled(lambda: look(review_findings, records.reviewed_ids))
    records.found += look(findings, records)
    if isinstance(service, OneMachine) and not records.found:
        records.found += _once_settled(lambda: byte_findings(service.nodes[0].data, records.erased))


def _once_settled(check):
    """For work that the server does in its own time."""
    deadline_s = time.monotonic() + 90
    while (found := check()) and time.monotonic() < deadline_s:
        time.sleep(0.2)
    return found
