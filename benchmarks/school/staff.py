"""What the organiser does: enrols classes, runs events from their pages, and shows one on a projector."""

import asyncio
import json
from time import monotonic

from benchmarks.school.browser import meanwhile
from benchmarks.school.pupils import follow, poll

CLASS_SIZE = 30
FIRST_MOVE_S = 30  # so that a pupil whom the server is slow to seat forfeits within the run
TERMS = {"game": "chess", "clock": {"initial_s": 180, "increment_s": 2}, "rated": True}


async def enrol(organiser, count):
    """The cards of that many pupils, from a list for each class."""
    cards = []
    for first in range(0, count, CLASS_SIZE):
        group = await organiser.post("/v1/organiser/groups", name=f"Class {first // CLASS_SIZE + 1}")
        names = "\n".join(f"Pupil {number}" for number in range(first, min(first + CLASS_SIZE, count)))
        path = f"/v1/organiser/accounts?checked=true&group={group['id']}"
        cards += json.loads(await organiser.fetch(path, "POST", names.encode()))["cards"]
    assert len(cards) == count
    return cards


class Event:
    """A tournament, and its teacher's page. A round lasts from the teacher's press until everyone has their board."""

    def __init__(self, teacher, made, size):
        self.id, self.format, self.size = made["id"], made["format"], size
        self.name, self.path = made["name"], f"/v1/tournaments/{made['id']}"
        self.all_entered = asyncio.Event()
        self.seated = set()  # the ids of those who have had a board
        self.rounds = []  # when each began and ended
        self._teacher, self._entered = teacher, 0

    @classmethod
    async def make(cls, teacher, format, size):
        name = f"{format.title()} of {size}"
        settings = {"rounds": 9, "minutes": 60, "first_move_s": FIRST_MOVE_S, **TERMS}
        made = await teacher.post("/v1/tournaments", name=name, format=format, **settings)
        return cls(teacher, made, size)

    def note_entry(self):
        self._entered += 1
        if self._entered == self.size:
            self.all_entered.set()

    def note_seated(self, pupil_id, free_since_s):
        self.seated.add(pupil_id)
        if self.format == "arena" and free_since_s:
            self._teacher.tally.note("next game", free_since_s)
        else:
            self._teacher.tally.note(f"seated in {self.name}", self.rounds[-1][0])
            self.rounds[-1][1] = monotonic()

    async def run(self, bell):
        """Starts at the bell, and pairs each round once the last one's results are in."""
        is_due = asyncio.Event()

        def show(view):
            is_complete = view["round"] == len(self.rounds) and all(each["result"] for each in view["pairings"])
            if is_complete and view["status"] == "running" and self.format == "swiss":
                is_due.set()

        async with meanwhile() as start:
            start(follow(self._teacher, self.path, "a teacher's view", show=show))
            await bell.wait()
            while True:
                self.rounds.append([monotonic()] * 2)
                with self._teacher.tally.timing(f"paired in {self.name}"):
                    await self._teacher.fetch(f"{self.path}/rounds", "POST", {"round": len(self.rounds)})
                await is_due.wait()
                is_due.clear()


async def project(browser, event, bell):
    """[tournaments/wall/WallPage.tsx]"""
    await browser.load(f"/wall/{event.id}", "WallPage")
    async with meanwhile() as start:
        start(follow(browser, event.path, "the projector's view"))
        await bell.wait()
        await poll(browser, f"{event.path}/boards", 1)
