"""Full garbage collections are put off, so nothing of ours may be left in a reference cycle. Each subject has a use."""

import asyncio
import gc
from contextlib import suppress
from pathlib import Path
from types import CoroutineType, FrameType, FunctionType, GeneratorType

import httpx
import pytest

import kibitz
from kibitz.club.club import Club
from kibitz.club.limits import Limits
from kibitz.club.members import organiser
from kibitz.storage.redis import Channel
from tests.support import archive, lichess, practice
from tests.support.client import HTTP, PASSWORD, Account, Caller, Guest, Match, _connect
from tests.support.in_process import serving
from tests.support.school import SchoolClass
from tests.support.services import Redis
from tests.support.tournament import Event
from tests.support.waiting import eventually

pytestmark = pytest.mark.anyio

SOURCE = Path(kibitz.__file__).parent


def live(server):
    match = Match(server, clock={"initial_s": 600})
    with match.players[0].socket(match.id) as white, match.players[1].socket(match.id) as black:
        white.send(type="move", move="e4", version=0)
        black.receive("moved", "snapshot")
        for refused in {"type": "move", "move": "e9", "version": 1}, {"type": "nonsense"}:
            black.send(**refused)
            black.receive("error")
        for request in "ping", "resign", "offer_rematch":
            white.send(type=request)
        black.receive("offered")
        black.send(type="accept_rematch")
        white.receive("rematched")
    Caller(server).get("/v1/tables/nosuchid")


def members(server):
    account = Account(server)
    Caller(server).post("/v1/sessions", name=account.name, password="wrong")
    with account.socket(account.open()["id"]) as socket, account.lobby() as in_lobby:
        socket.receive("snapshot")
        in_lobby.receive("mine")
        account.post("/v1/me/close", password=PASSWORD).raise_for_status()
        socket.receive("error")
        in_lobby.receive("error")


def lobby(server):
    ada, bob = Guest(server), Guest(server)
    with ada.lobby() as socket:
        seek = ada.challenge()
        socket.receive("mine")
        for _ in range(2):
            bob.post(f"/v1/challenges/{seek['id']}/accept")
        ada.challenge("gomoku")


def ratings(server):
    match = Match(server, players=[Account(server), Account(server)], rated=True)
    match.play("f3 e5 g4 Qh4")
    match.players[0].read(f"{match.path}/ratings")


def archive_(server):
    account = Account(server)
    account.request("POST", "/v1/archive/imports", content=b"1. e4 e5 *").raise_for_status()
    with account.socket(archive.search(account)["games"][0]["id"]) as socket:
        socket.receive("snapshot")
    Match(server).play("f3 e5 g4 Qh4")
    account.get("/v1/archive/pgn").raise_for_status()


def chat(server):
    match = Match(server)
    with match.players[0].socket(match.id) as socket:
        socket.receive("snapshot")
        match.players[1].post(f"{match.path}/chat", text="Hello").raise_for_status()
        socket.receive("chat")


def engine(server):
    player = Guest(server)
    path = f"/v1/tables/{player.open('tictactoe', computer=8, seat=1)['id']}"
    eventually(lambda: player.read(path)["moves"], 120)
    player.post(f"{path}/hint").raise_for_status()
    player.post(f"{path}/actions", type="resign")


def lessons(server):
    school = SchoolClass(server, pupils=1)
    pupil, path = school.pupils[0], f"/v1/organiser/groups/{school.id}"
    with pupil.lobby() as socket:
        socket.receive("mine")
        school.teacher.request("PUT", f"{path}/lesson", json={"off": ["lobby"], "minutes": 1}).raise_for_status()
        pupil.post("/v1/tables", game="chess")
        pupil.post("/v1/challenges", game="chess")
        school.teacher.post(f"{path}/pairings", game="tictactoe").raise_for_status()
        school.teacher.read(f"{path}/classroom")


def analysis(server):
    match = Match(server, players=[Account(server), Account(server)], rated=True, clock={"initial_s": 600})
    match.play("a3 h6 Ra2")
    for caller in Caller(server), match.players[0]:
        for moves in [], ["a3", "h6", "Ra2"], ["e5"]:
            caller.post("/v1/analysis", game="chess", moves=moves, effort=1)
            caller.post("/v1/opening", game="chess", moves=moves)
    with suppress(httpx.TimeoutException):
        HTTP.post(f"{server.url}/v1/analysis", json={"game": "chess", "effort": 2}, timeout=0.2)


def reviews(server):
    match = Match(server, "tictactoe")
    ada, path = match.players[0], f"{match.path}/review"
    ada.post(path)
    match.play("b2 b1 a1 c3 a3 a2 c1")
    ada.get(path)
    ada.post(path)
    eventually(lambda: ada.read(path)["status"] == "done", 90)


def shared(server):
    school = SchoolClass(server, pupils=1)
    pupil, path = school.pupils[0], f"/v1/groups/{school.id}/board"
    board = f"{path}/{school.teacher.post(path, game='chess').json()['id']}"
    with _connect(server, f"{path}/socket", pupil.headers) as socket:
        school.teacher.request("PUT", board, json={"game": "chess", "step": 1, "question": {"number": 1}})
        for question, move in (1, "e4"), (1, "e5"), (2, "e4"):
            pupil.post(f"{board}/answers", question=question, move=move)
        school.teacher.request("DELETE", f"/v1/organiser/groups/{school.id}/members/{pupil.id}")
        socket.receive("error")


def tournaments(server):
    school = SchoolClass(server)
    event = Event(school.teacher, group=school.id, rounds=2)
    event.join(*school.pupils)
    event.play(event.pair()["pairings"][0], school.pupils)
    for path in "", "/pulse", "/boards", "/pairings":
        event.ask("GET", path)
        event.request("GET", path, by=Caller(server))
    event.request("POST", "/rounds")
    event.ask("DELETE")


def studies(server):
    ada = Account(server)
    study = ada.request("POST", "/v1/studies/imports", content="1. e4 e5 (1... c5) *").json()["study"]
    path = f"/v1/studies/{study['heading']['id']}"
    chapter_path = f"{path}/chapters/{study['chapters'][0]['id']}"
    chapter = ada.read(chapter_path)["chapter"]
    for name in "saved", "stale":
        ada.request("PUT", chapter_path, json={"version": 1, "chapter": chapter | {"name": name}})
    for text in "1. e4 (1. d4) *", "1. e5 *":
        ada.post("/v1/chapters", text=text)
    ada.post("/v1/positions", game="chess", moves=["e5"])
    ada.get(f"{path}/pgn")
    ada.request("DELETE", path)


def practice_(server):
    school = SchoolClass(server, pupils=1)
    path, (puzzle, _) = practice.homework_of(school.teacher, practice.send_file(school.teacher, school.id))
    for move in "Re8", "g3", "Ke5":
        school.pupils[0].post(f"{puzzle}/attempts", moves=[move])
    school.pupils[0].post(f"{puzzle}/answer")
    school.pupils[0].get("/v1/practice/puzzle?game=chess")
    practice.send_file(school.teacher, school.id, "no puzzles")
    school.teacher.get(f"{path}/results")
    school.teacher.request("DELETE", path)


def lichess_(server):
    ada, bot = lichess.Client(server), lichess.Client(server, bot=True)
    game = lichess.Game(ada, bot)
    path = f"/api/bot/game/stream/{game.id}"
    streams = [HTTP.stream("GET", server.url + each, headers=bot.raw.headers) for each in ("/api/stream/event", path)]
    with streams[0], streams[1]:
        game.play("e2e4")


USES = {
    use.__name__.strip("_"): use
    for use in (
        live,
        members,
        lobby,
        ratings,
        archive_,
        chat,
        engine,
        lessons,
        analysis,
        reviews,
        shared,
        tournaments,
        studies,
        practice_,
        lichess_,
    )
}


def name_if_ours(thing):
    match thing:
        case (
            FrameType(f_code=code)
            | FunctionType(__code__=code)
            | CoroutineType(cr_code=code)
            | GeneratorType(gi_code=code)
        ):
            return code.co_qualname if Path(code.co_filename).is_relative_to(SOURCE) else None
    return type(thing).__qualname__ if str(type(thing).__module__).startswith("kibitz") else None


async def left_in_cycles(club, use, data=None):
    """What of ours was freed only by a collection."""

    await organiser.change_settings(club, chat=True)
    gc.collect()
    gc.disable()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        async with serving(club) as server:
            server.data = data
            await asyncio.to_thread(use, server)
            await asyncio.to_thread(eventually, lambda: not club.host.presence.online())
            club.host._cache.expire(2**62)
            gc.collect()
            return set(filter(None, map(name_if_ours, gc.garbage)))
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
        gc.enable()


def test_every_subject_has_a_use():
    packages = [*SOURCE.glob("club/*/__init__.py"), *SOURCE.glob("club/study/*/__init__.py")]
    assert {path.parent.name for path in packages} <= {*USES, "cluster", "study"}


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("subject", USES)
async def test_a_subject_leaves_nothing_for_a_full_collection(database, subject, tmp_path):
    assert await left_in_cycles(Club(database), USES[subject], tmp_path) == set()


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_a_node_of_a_cluster_leaves_nothing_for_a_full_collection(database):
    with Redis() as redis:
        assert await left_in_cycles(Club(database, Limits(), Channel(redis.url)), live) == set()


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_a_cycle_that_a_subject_leaves_is_found(database):
    club = Club(database)

    def note_carelessly(connection, tables, unix_ms):
        tables[0].itself = tables[0]

    club.hooks.games_ended.append(note_carelessly)
    assert "WorkingTable" in await left_in_cycles(club, live)
