import subprocess
import sys
from pathlib import Path

from kibitz.games import GAME_NAMES
from tests.support.client import Account
from tests.support.waiting import eventually

BOT = Path(__file__).parents[3] / "examples" / "bot.py"
SOON_DRAWN = {"fen": "r3k3/8/8/8/8/8/8/4K2R w - - 140 90"}  # random chess is long


def test_the_example_bot_plays_every_game_and_a_table_of_three(server):
    bots = [Account(server, bot=True) for _ in range(3)]
    tokens = [bot.api_token() for bot in bots]
    three = bots[0].open("line", options={"rows": 4, "cols": 4, "k": 3, "seats": 3})["id"]
    running = [subprocess.Popen([sys.executable, BOT, f"{server.url}/", token, three]) for token in tokens]
    try:
        tables = [three]
        for game in GAME_NAMES:
            options = SOON_DRAWN if game.startswith("chess") else {}
            tables.append(bots[0].challenge(game, opponent=bots[1].name, options=options)["id"])
        for table_id in tables:
            outcome = eventually(lambda at=f"/v1/tables/{table_id}": bots[0].get(at).json().get("outcome"), 60)
            assert outcome["reason"] != "aborted"
        assert [process.poll() for process in running] == [None] * 3
    finally:
        for process in running:
            process.kill()
            process.wait()
