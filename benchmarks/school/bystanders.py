"""Quick games that have nothing to do with the school's, timed in a process that does nothing else."""

import asyncio
import multiprocessing
from contextlib import contextmanager
from random import Random
from types import SimpleNamespace

import uvloop

from benchmarks.school.browser import Browser, meanwhile
from benchmarks.school.pupils import Seat
from benchmarks.school.tally import Tally

GAMES, THINKING_S, PLIES = 25, (0.25, 0.75), 200  # 50 moves a second, which go on coming through a stall


@contextmanager
def playing(ports):
    """Gives a function that stops them, and returns their tally."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("fork").Process(target=lambda: uvloop.run(_play(ports, theirs)), daemon=True)
    process.start()
    theirs.close()

    def stop():
        ours.send("stop")
        return ours.recv()

    try:
        ours.recv()
        yield stop
    finally:
        process.kill()
        process.join()


async def _play(ports, pipe):
    tally = Tally()
    guests = [await _guest(ports[number % len(ports)], tally, number) for number in range(2 * GAMES)]
    async with meanwhile() as start:
        for pair in zip(guests[::2], guests[1::2], strict=True):
            start(_play_on(*pair))
        await asyncio.sleep(1)
        pipe.send("playing")
        await asyncio.to_thread(pipe.recv)
    pipe.send(tally)


async def _guest(port, tally, number):
    browser = Browser(port, tally)
    guest = await browser.post("/v1/guests", name=f"Guest {number}")
    return SimpleNamespace(id=guest["id"], browser=browser, tally=tally, rng=Random(number))


async def _play_on(host, guest):
    while True:
        table = await host.browser.post("/v1/tables", game="chess", seat=0)
        await guest.browser.post(f"/v1/tables/{table['id']}/join", invitation=table.get("invitation"))
        seats = [Seat(each, table["id"], THINKING_S, PLIES) for each in (host, guest)]
        async with meanwhile() as start:
            for seat in seats:
                start(seat.keep())
            await seats[0].over.wait()
