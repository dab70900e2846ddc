"""A pupil's way through the pages, with the requests that each makes. The names in brackets are in web/src."""

import asyncio
import json
from contextlib import asynccontextmanager
from random import Random
from time import monotonic

from benchmarks.school.browser import meanwhile

THINKING_S = 1, 5
PLIES_UNTIL_RESIGNING = 6, 14  # so that a short run has endings and new rounds: ten times as many as real games give
LOOKING_AROUND_S = 1, 3
TOP = 32  # [tournaments/useTournament.ts]
REVIEW_EVERY_S = 0.7


class Pupil:
    def __init__(self, browser, card):
        self.browser, self.card, self.id = browser, card, card["id"]
        self.tally, self.rng = browser.tally, Random(card["name"])
        self.free_since_s = None

    async def sign_in(self):
        """[members/entryPages.tsx, lobby/HomePage.tsx]"""
        browser, card = self.browser, self.card
        with self.tally.timing("first page"):
            await browser.load("/sign-in", "entryPages")
        with self.tally.timing("sign-in"):
            await browser.post("/v1/sessions", name=card["name"], password=card["password"])
        async with self._page("/", "HomePage", lobby="/v1/lobby/socket"):
            await asyncio.gather(browser.fetch("/v1/tournaments?page=1"), browser.fetch("/v1/homework"))
            await self._look_around()

    async def stay_at_home(self):
        async with self._page("/", "HomePage", lobby="/v1/lobby/socket") as (start, _):
            start(poll(self.browser, "/v1/homework", 20))
            await poll(self.browser, "/v1/tournaments?page=1", 15)

    async def compete(self, event):
        """Joins, and then plays whatever they are called to, for ever."""
        table_id = await self._wait_at(event, joining=True)
        while True:
            table_id = await self._play(event, table_id) or await self._wait_at(event)

    async def review(self, table_id):
        """[study/review/useReview.ts]"""
        browser, path = self.browser, f"/v1/tables/{table_id}"
        async with self._page(f"/review/{table_id}", "ReviewPage"):
            asked_s = shown_s = monotonic()
            review, percent = await browser.post(f"{path}/review"), 0
            try:
                while review["status"] != "done":
                    await asyncio.sleep(REVIEW_EVERY_S)
                    review = await browser.read(f"{path}/review")
                    if review["percent"] > percent:
                        self.tally.note("more progress" if percent else "first progress", shown_s)
                        percent, shown_s = review["percent"], monotonic()
            finally:
                self.tally.percents.append(100 if review["status"] == "done" else percent)
            await asyncio.gather(browser.fetch(path), browser.fetch(f"{path}/chapter"))
            self.tally.note("review", asked_s)

    @asynccontextmanager
    async def _page(self, path, chunk, lobby="/v1/lobby/socket?lists=false"):
        """Gives a way to start the page's tasks, and the future id of a table that calls. [lobby/useLobby.ts]"""
        await self.browser.load(path, chunk)
        called, here = asyncio.get_running_loop().create_future(), path.removeprefix("/t/")

        def hear(mine, _send):
            if mine["type"] == "mine":
                news = [table["id"] for table in mine["news"]["tables"] if table["status"] == "playing"]
                if here in news:
                    start(self.browser.post(f"/v1/news/{here}/heard"))
                elif news and not called.done() and all(table["id"] != here for table in mine["tables"]):
                    called.set_result(news[0])

        async with meanwhile() as start:
            start(self.browser.keep_socket(lobby, hear))
            yield start, called

    async def _wait_at(self, event, joining=False):
        """[tournaments/TournamentPage.tsx]"""
        async with self._page(f"/tournaments/{event.id}", "TournamentPage") as (start, called):
            start(follow(self.browser, event.path, "a pupil's view", f"?top={TOP}"))
            if joining:
                await self._look_around()
                await self.browser.post(f"{event.path}/entrants")
                await self.browser.fetch(f"{event.path}/pulse")
                await self.browser.fetch(f"{event.path}?top={TOP}")
                event.note_entry()
            return await called

    async def _play(self, event, table_id):
        """The next table, if it calls before they go back to the standings. [live/TablePage.tsx]"""
        path = f"/v1/tables/{table_id}"
        async with self._page(f"/t/{table_id}", "TournamentLine") as (start, called):
            seat = Seat(self, table_id, THINKING_S, self.rng.randint(*PLIES_UNTIL_RESIGNING))
            start(seat.keep())
            await seat.taken.wait()
            event.note_seated(self.id, self.free_since_s)
            beside_the_board = f"{path}/ratings", f"{path}/chat?after=0", f"{event.path}?top=0"
            await asyncio.gather(*map(self.browser.fetch, beside_the_board))
            async with meanwhile() as start_in_play:
                if event.format == "arena":
                    start_in_play(poll(self.browser, f"{event.path}/pulse", 15))
                await seat.over.wait()
            self.free_since_s = monotonic()
            await asyncio.gather(*map(self.browser.fetch, [*beside_the_board, f"{path}/clocks"]))
            await asyncio.wait([called], timeout=self.rng.uniform(*LOOKING_AROUND_S))
            return called.result() if called.done() else None

    async def _look_around(self):
        await asyncio.sleep(self.rng.uniform(*LOOKING_AROUND_S))


class Seat:
    """Plays random moves at a table's socket, and times the opponent's. [live/TableSocket.ts]"""

    def __init__(self, player, table_id, thinking_s, most_plies):
        self.taken, self.over = asyncio.Event(), asyncio.Event()
        self._player, self._table_id, self._thinking_s, self._most_plies = player, table_id, thinking_s, most_plies
        self._thought = None

    async def keep(self):
        await self._player.browser.keep_socket(f"/v1/tables/{self._table_id}/socket?presence=true", self._hear)

    def _hear(self, table, send):
        if table["type"] not in ("snapshot", "moved", "ended"):
            return
        player, tally = self._player, self._player.tally
        is_to_move = table["seats"][table["turn"]]["id"] == player.id
        self.taken.set()
        if self._thought:
            self._thought.cancel()
        sent_s = is_to_move and tally.moves_sent_s.pop((self._table_id, table["version"] - 1), None)
        if sent_s and table["type"] == "moved":  # a snapshot is for someone who was not there to hear
            tally.note("move", sent_s)
        if table["outcome"]:
            tally.endings[self._table_id] = table["outcome"]["reason"]
            self.over.set()
        elif is_to_move:
            thinking_s = player.rng.uniform(*self._thinking_s)
            self._thought = asyncio.get_running_loop().call_later(thinking_s, self._act, table, send)

    def _act(self, table, send):
        version, action = table["version"], {"type": "resign"}
        if version < self._most_plies:
            action = {"type": "move", "move": self._player.rng.choice(table["legal_moves"]), "version": version}
            self._player.tally.moves_sent_s.setdefault((self._table_id, version), monotonic())
        send(json.dumps(action | {"request_id": str(version)}))


async def follow(browser, path, label, query="", show=lambda view: None):
    """Asks for the pulse, and for the tournament whenever it has changed. [tournaments/useTournament.ts]"""
    version, every_s = None, 1
    while True:
        asked_s, rest_s = monotonic(), every_s
        if (await browser.read(f"{path}/pulse"))["version"] != version:
            view = await browser.read(path + query)
            browser.tally.note(label, asked_s)
            version, every_s = view["version"], max(1, min(0.03 * view["size"], 15)) if query else 1
            show(view)
        await asyncio.sleep((asked_s - monotonic()) % rest_s)


async def poll(browser, path, rest_s):
    while True:
        await browser.fetch(path)
        await asyncio.sleep(rest_s)
