"""Games to review, and the others who want the engine: analysis boards and games against the computer."""

from itertools import cycle
from random import Random
from time import monotonic

from benchmarks.school.browser import meanwhile
from benchmarks.school.pupils import Seat
from kibitz import new_game
from kibitz.computer import choose_move

PLIES = 60
EFFORTS = 1, 2, 3, 4


def some_moves(seed):
    """An unfinished game of its own: a few random moves, and then quick ones by the computer."""
    game, rng = new_game("chess"), Random(seed)
    while game.ply < PLIES and not game.outcome:
        game.play(rng.choice(game.legal_moves()) if game.ply < 6 else choose_move(game, level=3, seconds=0.002))
    return game.history[:-1]


async def finished_game(white, black, seed):
    """The id of its table."""
    table = await white.post("/v1/tables", game="chess", seat=0)
    path = f"/v1/tables/{table['id']}"
    await black.post(f"{path}/join", invitation=table.get("invitation"))
    for version, move in enumerate(some_moves(seed)):
        await (white, black)[version % 2].post(f"{path}/actions", type="move", move=move, version=version)
    await white.post(f"{path}/actions", type="resign")
    return table["id"]


async def analyse(pupil, moves):
    """Steps on through a game as soon as each position has its deepest lines. [study/engine/useAnalysis.ts]"""
    for ply in cycle(range(len(moves) // 4, len(moves))):
        for effort in EFFORTS:
            asked_s = monotonic()
            await pupil.browser.post("/v1/analysis", game="chess", moves=moves[:ply], effort=effort)
            pupil.tally.note("first lines" if effort == EFFORTS[0] else "deeper lines", asked_s)


async def play_the_computer(pupil):
    """Moves at once, so that the computer is always thinking."""
    while True:
        table = await pupil.browser.post("/v1/tables", game="chess", computer=8, seat=0, clock={"initial_s": 60})
        seat = Seat(pupil, table["id"], (0, 0), most_plies=1_000)
        async with meanwhile() as start:
            start(seat.keep())
            await seat.over.wait()
