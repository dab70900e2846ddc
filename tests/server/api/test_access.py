"""Tries every route in access/ as every kind of caller, in an open club and in a private one."""

import asyncio
import re
from pathlib import Path

import pytest
from fastapi import FastAPI
from fastapi.routing import iter_route_contexts
from starlette.routing import Mount
from websockets.sync.client import connect

from kibitz.club.archive.uploads import MAX_UPLOAD_BYTES
from kibitz.server.app import create_app
from tests.support.client import HTTP, Account, Caller, Guest, Match, Organiser, Socket
from tests.support.school import SchoolClass
from tests.support.server import Server
from tests.support.tournament import Event

# A cell is `ok` or the refusal's status. Where they differ, it gives the open club's and then the private one's.
# `token` is a member's API token. `stale` is a banned member's cookie, and `banned` the same as a bearer token.
# `teacher` teaches the group and the player that a path names, and `colleague` teaches another.
HEADER, *ROWS = map(
    str.split,
    """\
    who         outsider  stale     banned    guest     member    token     bot       organiser teacher   colleague
    all         ok        ok        ok        ok        ok        ok        ok        ok        ok        ok
    callers     ok        ok        401       ok/401    ok        ok        ok        ok        ok        ok
    new_guests  ok/403    ok/403    401       ok/401    ok/403    ok/403    ok/403    ok/403    ok/403    ok/403
    newcomers   ok/403    ok/403    401       ok/401    ok/403    ok/403    ok/403    ok        ok/403    ok/403
    viewers     ok/401    ok/401    401       ok/401    ok        ok        ok        ok        ok        ok
    players     401       401       401       ok/401    ok        ok        ok        ok        ok        ok
    sessions    401       401       401       ok/401    ok        403       ok        ok        ok        ok
    accounts    401       401       401       403/401   ok        ok        ok        ok        ok        ok
    owners      401       401       401       403/401   ok        403       ok        ok        ok        ok
    organisers  401       401       401       403/401   403       403       403       ok        403       403
    staff       401       401       401       403/401   403       403       403       ok        ok        ok
    teachers    401       401       401       403/401   403       403       403       ok        ok        403,404
    in_group    401       401       401       403/401   404       403       404       ok        ok        404
    readers     ok/401    ok/401    401       401       ok        ok        ok        ok        ok        ok
    holders     401       401       401       401       ok        ok        ok        ok        ok        ok
    people      401       401       401       401       ok        ok        400       ok        ok        ok
    bots        401       401       401       401       400       400       ok        400       400       400
""".splitlines(),
)
VERDICTS = {who: dict(zip(HEADER[1:], cells, strict=True)) for who, *cells in ROWS}


def routes():
    """A line gives a route, who may use it, the status that they get, and any body.

    No caller sits at the table or is party to the challenge. Deleting comes last, and signing out very last.
    """
    files = sorted(Path(__file__).with_name("access").glob("*.txt"))
    lines = [line for file in files for line in file.read_text().splitlines() if line]
    return [[*line.split(maxsplit=4), ""][:5] for line in sorted(lines, key=_lateness)]


def _lateness(line):
    """The longer path first, since it is a part of what the shorter one deletes."""
    method, path, *_ = line.split()
    return "sessions/current" in path, (1, "/groups/" in path, -len(path)) if method == "DELETE" else (0,)


def cast(server, organiser, school_class):
    """Each caller's headers."""
    member, banned = Account(server, "Member"), Account(server)
    Match(server, players=(member, organiser))  # so that neither can be made a bot
    organiser.set_status(banned, "banned").raise_for_status()
    callers = {
        "outsider": Caller(server),
        "banned": banned,
        "guest": Guest(server, "Gus"),
        "member": member,
        "token": Caller(server, member.api_token()),
        "bot": Account(server, bot=True),
        "organiser": organiser,
        "teacher": school_class.teacher,
        "colleague": SchoolClass(server, pupils=0).teacher,
    }
    return {"stale": {"Cookie": f"kibitz_token={banned.token}"}} | {
        role: each.headers for role, each in callers.items()
    }


def path_values(server, school_class):
    ada, zoe = Account(server, "Ada"), Account(server, "Zoë")
    match = Match(server, players=(ada, zoe))
    match.play("f3 e5 g4 Qh4#")
    study = ada.request("POST", "/v1/studies/imports", content="1. e4 *").json()["study"]  # private to her
    event = Event(school_class.teacher, rounds=2)
    entrant_id, _ = event.fill(2)
    return dict.fromkeys(("id", "table_id", "game_id", "subject_id"), match.id) | {
        "challenge_id": ada.challenge(opponent="Zoë")["id"],
        "token_id": ada.post("/v1/me/tokens", label="hers").json()["id"],
        "player_id": school_class.pupils[0].id,
        "group_id": school_class.id,
        "path": re.search(r'src="/assets/([^"]+)"', ada.get("/").text)[1],
        "tournament_id": event.id,
        "entrant_id": entrant_id,
        "pairing_id": event.pair()["pairings"][0]["id"],
        "study_id": study["heading"]["id"],
        "chapter_id": study["chapters"][0]["id"],
        "puzzle_id": "none",  # study/test_practice.py tries real ones in each role
        "homework_id": "none",
        "round": 1,
        "name": "Ada",
        "pool": "chess-blitz",
        "ply": 1,
        "seconds": 15,
        "uci": "e2e4",
        "yes": "yes",
    }


def status_of(method, url, headers, body):
    if method == "WS":
        with connect(url.replace("http", "ws", 1), additional_headers=headers) as connection:
            first = Socket(connection).receive()
        return (
            {"unauthorized": 401, "forbidden": 403, "not_found": 404}[first["code"]]
            if first["type"] == "error"
            else 200
        )
    content = bytes(MAX_UPLOAD_BYTES + 1) if body == "TOO_LARGE" else body
    with HTTP.stream(method, url, headers={"Content-Type": "application/json", **headers}, content=content) as reply:
        return reply.status_code


@pytest.mark.parametrize("is_open", [True, False], ids=["open", "private"])
def test_each_route_admits_those_it_should_and_no_others(tmp_path, is_open):
    with Server(tmp_path, rate_limits="off") as server:
        organiser = Organiser(server)
        school_class = SchoolClass(server)
        callers, values, wrong = cast(server, organiser, school_class), path_values(server, school_class), []
        organiser.allow(chat=True, guests=is_open, sign_up=is_open, watching=is_open)
        for method, path, who, admitted, body in routes():
            for role, cell in VERDICTS[who].items():
                expected = cell.split("/")[0 if is_open else -1].replace("ok", admitted)
                status = status_of(method, server.url + path.format(**values), callers[role], body)
                if str(status) not in expected.split(","):
                    wrong.append(f"{method} {path} as {role}: {status}, not {expected}")
        assert not wrong, "\n".join(wrong)


def test_no_route_is_missing_from_the_table(monkeypatch):
    apps = []  # the Lichess API is one too, hidden in a middleware
    set_up = FastAPI.setup
    monkeypatch.setattr(FastAPI, "setup", lambda app: (apps.append(app), set_up(app)))
    create_app(None, asyncio.Event()).build_middleware_stack()
    served = {
        (method, route.path_format)
        for app in apps
        for route in iter_route_contexts(app.routes)
        for method in route.methods or ["GET" if isinstance(route.original_route, Mount) else "WS"]
        if method != "HEAD"
    }
    assert served == {(method, path.partition("?")[0]) for method, path, *_ in routes()}
