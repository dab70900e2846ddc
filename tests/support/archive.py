"""PGN to import, and the archive's routes as a client uses them."""

import json
from urllib.parse import urlencode

from kibitz.games.chess import Position


def game(moves="1. e4 e5", result="1-0", **tags):
    heading = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    return f"{heading}\n{moves} {result}\n\n"


def after(moves=""):
    position = Position()
    for move in moves.split():
        position = position.play(position.parse(move))
    return position


def send_pgn(caller, pgn, **query):
    return caller.request("POST", "/v1/archive/imports", content=pgn, params=query)


def upload(caller, pgn, **query):
    """The lines of the report."""
    return [json.loads(line) for line in send_pgn(caller, pgn, **query).raise_for_status().text.splitlines()]


def search(caller, **query):
    return caller.read(f"/v1/archive?{urlencode(query)}")


def export(caller, **query):
    return caller.get(f"/v1/archive/pgn?{urlencode(query)}").raise_for_status().text
