"""Plays any game at random. It accepts every challenge, and joins the tables named: bot.py URL TOKEN [TABLE_ID...]"""

import json
import random
import sys
from threading import Thread

import httpx
from websockets.sync.client import connect

url, token, *invitations = sys.argv[1].rstrip("/"), *sys.argv[2:]
headers = {"Authorization": f"Bearer {token}"}
api = httpx.Client(base_url=f"{url}/v1", headers=headers)
me = api.get("/me").raise_for_status().json()["player"]["id"]


def socket_at(path):
    return connect(f"ws{url.removeprefix('http')}/v1{path}/socket", additional_headers=headers)


def play(table_id):
    with socket_at(f"/tables/{table_id}") as socket:
        for table in map(json.loads, socket):
            if table.get("status") == "over":
                return
            if table.get("status") == "playing" and table["seats"][table["turn"]]["id"] == me:
                move = random.choice(table["legal_moves"])  # table["view"] is the board
                socket.send(json.dumps({"type": "move", "move": move, "version": table["version"]}))


for table_id in invitations:
    api.post(f"/tables/{table_id}/join").raise_for_status()
playing = set()
with socket_at("/lobby") as lobby:
    for news in map(json.loads, lobby):
        for challenge in news.get("challenges", []):
            if challenge["status"] == "open" and challenge["challenger"]["id"] != me:
                api.post(f"/challenges/{challenge['id']}/accept")
        for table_id in {table["id"] for table in news.get("tables", [])} - playing:
            playing.add(table_id)
            Thread(target=play, args=[table_id], daemon=True).start()
