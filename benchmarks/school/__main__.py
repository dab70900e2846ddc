"""A school's day on a real server, with the limits on and everyone behind one address.

Pupils sign in and join their events. At the bell the events start and the reviews are asked for, all at once.
Name any of the parts to run only those, as in `--swiss 1000` or `--reviews 30 --boards 10 --computer-games 5`.
"""

import argparse
import asyncio
import gc
import os
from collections import Counter
from contextlib import ExitStack, contextmanager
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from time import monotonic

import uvloop

from benchmarks.crowd import p99, report
from benchmarks.school import bystanders, staff, study
from benchmarks.school.browser import Browser, meanwhile
from benchmarks.school.pupils import Pupil
from benchmarks.school.tally import Tally, busy_s, children, usage
from kibitz.server.runtime.connections import most_connections
from tests.support.client import PASSWORD
from tests.support.cluster import nodes_of
from tests.support.server import Server
from tests.support.services import Postgres, Redis

THE_DAY = {"arena": [300], "swiss": [200, 100], "reviews": 30}
ALONE_S = 10
LATE_MS = 25
ON_TIME = "timeout", "forfeit", "abandoned", "aborted"  # endings that no pupil here brings on themselves
WAITS = {
    "first page": "the first page, with its files",
    "sign-in": "signing in",
    "move": "a pupil's move to their opponent",
    "next game": "in an arena, from a game's end to the next board, with a rest of 3 s",
    "a pupil's view": "fetching a pupil's view",
    "a teacher's view": "fetching a teacher's view",
    "the projector's view": "fetching the projector's view",
    "first progress": "a review's first progress",
    "more progress": "a review's further progress",
    "review": "a whole review",
    "first lines": "an analysis board's first lines",
    "deeper lines": "its deeper lines",
}


class School:
    def __init__(self, nodes, services, plan):
        self.tally, self.events, self.phases = Tally(), [], {}
        self._nodes, self._services, self._plan = nodes, services, plan
        self._ports = cycle(node.port for node in nodes)
        self._bell = asyncio.Event()
        self._parts = []  # what each pupil does once signed in
        self._cards, self._projectors = [], {}

    async def prepare(self):
        plan, organiser = self._plan, self._browser()
        [key, *_] = [node.setup_key for node in self._nodes if node.setup_key]
        await organiser.post("/v1/accounts", name="Organiser", password=PASSWORD, setup_key=key)
        for format, sizes in {"arena": plan.arena, "swiss": plan.swiss}.items():
            for size in sizes * plan.times:
                self.events.append(event := await staff.Event.make(await self._teacher(), format, size))
                self._parts += [lambda pupil, event=event: pupil.compete(event)] * size
        opponent = self._browser()
        await opponent.post("/v1/guests", name="Opponent")
        for seed in range(plan.reviews * plan.times):
            await (host := self._browser()).post("/v1/guests", name="Host")
            self._parts.append(self._at_the_bell(Pupil.review, await study.finished_game(host, opponent, seed)))
        for seed in range(plan.boards * plan.times):
            self._parts.append(self._at_the_bell(study.analyse, study.some_moves(f"board {seed}")))
        self._parts += [self._at_the_bell(study.play_the_computer)] * plan.computer_games * plan.times
        self._parts += [Pupil.stay_at_home] * plan.at_home * plan.times
        self._cards = await staff.enrol(organiser, len(self._parts))
        self._projectors = {event: await self._teacher() for event in self.events[: plan.times]}

    async def run(self):
        async with meanwhile() as start:
            start(self.tally.watch_own_lateness())
            with self._phase("alone"):
                await asyncio.sleep(ALONE_S)
            with self._phase("signing in"):
                for event in self.events:
                    start(event.run(self._bell))
                for event, browser in self._projectors.items():
                    start(staff.project(browser, event, self._bell))
                arrivals = [asyncio.Event() for _ in self._cards]
                for each in zip(self._cards, self._parts, arrivals, strict=True):
                    start(self._attend(*each))
                for each in [*arrivals, *(event.all_entered for event in self.events)]:
                    await each.wait()
            with self._phase("after the bell"):
                self._bell.set()
                await asyncio.sleep(self._plan.seconds)

    async def _attend(self, card, part, arrived):
        await asyncio.sleep(Random(card["name"]).uniform(0, self._plan.arrival))
        pupil = Pupil(self._browser(), card)
        await pupil.sign_in()
        arrived.set()
        await part(pupil)

    def _at_the_bell(self, work, *arguments):
        async def part(pupil):
            await self._bell.wait()
            await work(pupil, *arguments)

        return part

    def _browser(self):
        return Browser(next(self._ports), self.tally)

    async def _teacher(self):
        browser = self._browser()
        await browser.post("/v1/sessions", name="Organiser", password=PASSWORD)
        return browser

    @contextmanager
    def _phase(self, name):
        began_s, before, busy_before_s, tally = monotonic(), self._usage(), busy_s(), self.tally
        tally.requests = tally.received_bytes = 0
        yield
        self.phases[name] = began_s, monotonic()
        seconds, others_s = monotonic() - began_s, busy_s() - busy_before_s
        print(f"{name}, {seconds:.0f} s: {tally.requests / seconds:.0f} requests", end=" ")
        print(f"and {tally.received_bytes / seconds / 10**6:.2f} MB a second; of one core, and in memory at the end:")
        for part, (cpu_s, megabytes) in self._usage().items():
            others_s -= (spent_s := cpu_s - before[part][0])
            print(f"  {part} {spent_s / seconds:.0%}, {megabytes:.0f} MB")
        print(f"  the rest of the machine {max(0, others_s) / seconds:.0%}", flush=True)

    def _usage(self):
        servers = [node.pid for node in self._nodes]
        parts = {"the server": servers, "its workers": children(servers), "the pupils": [os.getpid()]}
        if self._services:
            parts["PostgreSQL and Redis"] = self._services + children(self._services)
        return {part: usage(pids) for part, pids in parts.items()}


def tell(school, others):
    """Says whether everyone was served."""
    tally = school.tally
    print("other games' moves to the opponent (target: p99 under 25 ms)")
    for name, span in school.phases.items():
        report(f"  {name}", others.waits_ms("move", [span]))
    if rounds := [span for event in school.events for span in event.rounds]:
        report("  from a pairing until all have their boards", others.waits_ms("move", rounds))
    for name in dict.fromkeys(event.name for event in school.events):
        print(f"{name}, from the teacher's press")
        report("  until it is answered", tally.waits_ms(f"paired in {name}"))
        report("  until a pupil has their board", tally.waits_ms(f"seated in {name}"))
    for what, label in WAITS.items():
        if waits_ms := tally.waits_ms(what):
            report(label, waits_ms)
    if percents := tally.percents:
        print(f"reviews: {percents.count(100)} of {len(percents)} done", end=", ")
        print(f"{fmean(percents):.0f}% on average, and the least {min(percents)}%")
    endings, refusals = Counter(tally.endings.values()), tally.refusals + others.refusals
    lost = sum(endings[each] for each in ON_TIME)
    print(f"games ended: {dict(endings)}; lost on time: {lost}")
    print(f"refused: {refusals.total()} {dict(refusals) or ''}")
    print(f"sockets that closed or fell silent: {(dropped := tally.dropped_sockets + others.dropped_sockets)}")
    print(
        f"pupils who never had a board: {(unseated := sum(event.size - len(event.seated) for event in school.events))}"
    )
    report("the pupils' own process was late by", lateness_ms := tally.waits_ms("lateness"))
    if p99(lateness_ms) > LATE_MS:
        print("THE LOAD CLIENT WAS A BOTTLENECK: the pupils' waits are overstated, and their load understated")
    return not (lost or refusals or dropped or unseated)


@contextmanager
def serving(node_count):
    """The servers, and the ids of the other processes that they need."""
    with TemporaryDirectory() as folder, ExitStack() as stack:
        if not node_count:
            yield [stack.enter_context(Server(Path(folder)))], []
            return
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        nodes = stack.enter_context(nodes_of(Path(folder), node_count, postgres.new_database(), redis.url))
        yield nodes, [postgres.process.pid, redis.process.pid]


def planned():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.school", description=__doc__)
    for format in "arena", "swiss":
        parser.add_argument(f"--{format}", type=int, nargs="+", default=[], metavar="SIZE")
    for part in "reviews", "boards", "computer-games", "at-home":
        parser.add_argument(f"--{part}", type=int, default=0, metavar="COUNT")
    parser.add_argument("--times", type=int, default=1, help="as many of everything, on a cluster")
    parser.add_argument("--nodes", type=int, help="on PostgreSQL and Redis (default: none, or with --times, 2)")
    parser.add_argument("--arrival", type=int, default=54, help="seconds over which pupils come (default: %(default)s)")
    parser.add_argument("--seconds", type=int, default=90, help="after the bell (default: %(default)s)")
    plan = parser.parse_args()
    if not (plan.arena or plan.swiss or plan.reviews or plan.boards or plan.computer_games or plan.at_home):
        vars(plan).update(THE_DAY)
    if plan.nodes is None and plan.times > 1:
        plan.nodes = 2
    return plan


def main():
    plan = planned()
    gc.set_threshold(10_000, 10, 1_000)  # a full collection would stop every pupil at once
    most_connections()  # raises this process's limit on open files too
    with serving(plan.nodes) as (nodes, services), asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        school = School(nodes, services, plan)
        with bystanders.playing([node.port for node in nodes]) as stop:
            runner.run(school.prepare())
            runner.run(school.run())
            is_served = tell(school, stop())
    raise SystemExit(not is_served)


if __name__ == "__main__":
    main()
