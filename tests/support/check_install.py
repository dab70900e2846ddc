"""Checks that an installed `kibitz` command serves the client and a game. Run by .ci/check-install."""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.client import HTTP, Guest, Match
from tests.support.server import Server

with TemporaryDirectory() as folder, Server(Path(folder), command=sys.argv[1]) as server:
    assets = re.findall(r'"(/assets/[^"]+)"', HTTP.get(server.url).text)
    assert assets
    assert all(HTTP.get(server.url + asset).is_success for asset in assets)
    assert Match(server).play("f3 e5 g4 Qh4")["outcome"] == {"winner": 1, "reason": "checkmate"}
    player = Guest(server)
    with player.socket(player.open("connect4", computer=8, seat=1)["id"]) as socket:
        assert (socket.receive()["moves"] or [socket.receive("moved")["move"]]) == ["4"]
print(f"{sys.argv[1]} serves the client, a game and the computer")
