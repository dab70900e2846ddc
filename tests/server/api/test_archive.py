import gzip
import http.client
import json
import subprocess
import time

import psutil
import pytest

from kibitz.club.archive.uploads import MAX_UNPACKED_BYTES, MAX_UPLOAD_BYTES
from tests.support.archive import after, export, game, search, send_pgn, upload
from tests.support.client import HTTP, Account, Caller, Guest, Match, Organiser, refusal
from tests.support.server import KIBITZ, Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("archive")) as running:
        yield running


@pytest.fixture(scope="module")
def organiser(server):
    return Organiser(server)


@pytest.fixture(scope="module")
def member(server):
    return Account(server)


def totals(line):
    return line["type"], line["imported"], line["duplicates"], line["refused"]


def test_a_finished_game_is_found_by_position_player_and_day_and_exported(server):
    match, outsider = Match(server, names=("Fool", "Wit")), Caller(server)
    Match(server, "tictactoe", names=("Fool", "Wit")).play("a1 b1 a2 b2 a3")
    match.play("f3 e5 g4 Qh4")
    found = search(outsider, fen=after("f3 e5").fen())
    assert (found["total"], [listed["id"] for listed in found["games"]], found["more"]) == (1, [match.id], False)
    g4 = {"move": "g4", "uci": "g2g4", "fen": after("f3 e5 g4").fen(), "games": 1, "white": 0, "draws": 0, "black": 1}
    assert found["moves"] == [g4]
    day = found["games"][0]["date"]
    assert search(outsider, player="fool", game="chess", result="lost", since=day, until=day)["total"] == 1
    assert search(outsider, player="fool", until="2000-01-01")["total"] == 0
    assert export(outsider, player="Wit") == outsider.get(f"{match.path}/pgn").text
    assert export(outsider, player="Nobody") == ""
    assert search(outsider, player="fool", since="0001-01-01", until="9999-12-31", time_zone="Asia/Tokyo")["total"] == 2


def test_an_export_of_games_that_pgn_cannot_hold_says_why_not(server):
    Match(server, "connect4", names=("Dropper", "Other")).play("1 2 1 2 1 2 1")
    assert not search(Caller(server), player="Dropper")["has_pgn"]
    for query in ("game=connect4", "player=Dropper"):
        assert Caller(server).get(f"/v1/archive/pgn?{query}").json()["key"] == "pgn_is_for_chess"


@pytest.mark.parametrize(
    "query",
    [
        *("fen=8/8", "game=go", "result=won", "seat=0", "since=soon", "page=0", f"player={'x' * 300}"),
        *("time_zone=Mars", "time_zone=Europe", "time_zone=../UTC"),
    ],
)
def test_a_bad_search_is_refused_with_a_reason(server, query):
    assert refusal(Caller(server).get(f"/v1/archive?{query}"))[0] == 422


def test_an_upload_reports_progress_and_each_refusal(organiser):
    text = (
        "".join(game(White="Ана", Round=number) for number in range(200))
        + game("1. d4 d4")
        + game(White="Ана", Round=0)
    )
    *progress, done = upload(organiser, text.encode("cp1251"), encoding="cp1251")
    assert totals(done) == ("done", 200, 1, 1)
    assert done["read_bytes"] == len(text)
    assert 0 < progress[0]["imported"] < 200
    assert [line["game"] for line in progress if line["type"] == "refused"] == [201]
    assert Caller(organiser.server).read(f"/v1/tables/{done['last_id']}")["seats"][0]["name"] == "Ана"


def test_a_file_in_another_encoding_than_it_claims_is_reported(member):
    assert [(line["type"], line["code"]) for line in upload(member, game(), encoding="utf-16")] == [
        ("error", "malformed")
    ]


def test_a_file_that_is_not_utf_8_is_said_to_be_so(member):
    warning, *_ = upload(member, game(White="Нина").encode("cp1251"))
    assert (warning["type"], "not UTF-8" in warning["message"]) == ("warning", True)


def test_an_import_may_begin_as_soon_as_the_last_is_done(server, member):
    with HTTP.stream("POST", f"{server.url}/v1/archive/imports", content=game(), headers=member.headers) as reply:
        lines = map(json.loads, reply.iter_lines())
        next(line for line in lines if line["type"] == "done")
        assert totals(upload(member, game())[-1]) == ("done", 0, 1, 0)


def test_a_compressed_upload_that_is_cut_keeps_the_games_before_the_cut(member):
    whole, cut = (gzip.compress(game(White=name).encode()) for name in ("Whole", "Cut"))
    refused, *_, done = upload(member, whole + cut[:-15])
    assert "cut short" in refused["message"]
    assert totals(done) == ("done", 1, 0, 1)


def test_an_upload_that_unpacks_past_the_limit_is_refused_whole(member):
    padding = gzip.compress(b" " * 2**20) * (MAX_UNPACKED_BYTES // 2**20)
    assert upload(member, gzip.compress(game(White="Bomb").encode()) + padding)[-1]["key"] == "unpacks_too_large"
    assert search(member, player="Bomb")["total"] == 0


def test_importing_needs_an_account(server):
    assert refusal(send_pgn(Caller(server), game())) == (401, "unauthorized")
    assert refusal(send_pgn(Guest(server), game())) == (403, "forbidden")


def test_a_file_past_the_limit_is_refused_before_it_is_sent(server, member):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=20)
    connection.request("POST", "/v1/archive/imports", b"1.", member.headers | {"Content-Length": MAX_UPLOAD_BYTES + 1})
    reply = connection.getresponse()
    assert (reply.status, json.load(reply)["code"]) == (413, "too_large")
    connection.close()


@pytest.mark.parametrize("fate", ["the sender leaves", "the worker dies"])
def test_an_import_that_is_cut_short_leaves_no_worker_and_keeps_what_it_reported(server, member, fate):
    text = "".join(game(Event=fate, White=fate, Round=number) for number in range(50_000))
    with HTTP.stream("POST", f"{server.url}/v1/archive/imports", content=text, headers=member.headers) as reply:
        lines = map(json.loads, reply.iter_lines())
        stored = next(lines)["imported"]
        assert refusal(send_pgn(member, game())) == (429, "rate_limited")
        (worker,) = psutil.Process(server.pid).children()
        if fate == "the worker dies":
            worker.kill()
            assert [*lines][-1]["code"] == "unavailable"
    while worker.is_running():
        time.sleep(0.02)
    assert 0 < stored <= search(member, player=fate)["total"] < 50_000


def test_a_ban_stops_an_import(server, organiser):
    sender, text = Account(server), "".join(game(White="Banned", Round=number) for number in range(50_000))
    with HTTP.stream("POST", f"{server.url}/v1/archive/imports", content=text, headers=sender.headers) as reply:
        lines = map(json.loads, reply.iter_lines())
        assert next(lines)["type"] == "progress"
        organiser.set_status(sender, "banned").raise_for_status()
        assert [*lines][-1].get("code") == "unauthorized"
    assert search(organiser, player="Banned")["total"] < 50_000


def test_with_chat_off_a_members_text_reaches_only_them_and_the_organiser(server, organiser, member):
    """The game is imported while chat is on, since what counts is the setting when it is read."""
    text = game("1. a3 {psst} (1. h3 {psst}) a6", "*", White="psst", Black="psst too", Event="psst", Date="psst")
    organiser.allow(chat=True)
    table_id, classmate = upload(member, text)[-1]["last_id"], Account(server)

    def where_it_shows(reader):
        with reader.socket(table_id) as socket:
            shown = {"socket": str(socket.receive())}
        for path in ("", "/pgn", "/ratings", "/views/1"):
            shown[f"table{path}"] = reader.get(f"/v1/tables/{table_id}{path}").raise_for_status().text
        shown["details"] = reader.get(f"/v1/archive/games/{table_id}").raise_for_status().text
        shown["lichess"] = reader.get(f"/game/export/{table_id}").raise_for_status().text
        shown["list"], shown["export"] = str(search(reader, fen=after("a3").fen())), export(reader, result="unfinished")
        shown["search"] = "psst" * search(reader, player="psst")["total"]
        assert table_id in shown["list"]
        assert "a6 *" in shown["export"]
        return {place for place, content in shown.items() if "psst" in content}

    everywhere = {"socket", "table", "table/pgn", "details", "lichess", "list", "export", "search"}
    assert where_it_shows(classmate) == everywhere
    organiser.allow(chat=False)
    assert where_it_shows(member) == where_it_shows(organiser) == everywhere
    assert where_it_shows(classmate) == where_it_shows(Caller(server)) == set()
    assert totals(upload(classmate, export(classmate, result="unfinished"))[-1]) == ("done", 0, 1, 0)
    assert where_it_shows(classmate) == set()

    assert totals(upload(classmate, text)[-1]) == ("done", 0, 1, 0)
    assert where_it_shows(classmate) == everywhere
    assert where_it_shows(Caller(server)) == set()
    upload(organiser, text)
    assert where_it_shows(Caller(server)) == everywhere


def test_a_private_club_shows_outsiders_no_game(server, organiser, member):
    organiser.allow(watching=False)
    statuses = [
        caller.get(path).status_code
        for caller in (Caller(server), member)
        for path in ("/v1/archive", "/v1/archive/pgn")
    ]
    organiser.allow(watching=True)
    assert statuses == [401, 401, 200, 200]


def test_the_shell_imports_beside_a_running_server_for_all_to_read(server, tmp_path):
    (tmp_path / "shell.pgn").write_text(game(White="Morphy") + game("1. d4 d4") + game(White="Morphy"))
    command = [KIBITZ, "pgn", "import", "shell.pgn", "missing.pgn", "--data", server.data]
    ran = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, env=server.environment)
    assert ran.stdout.splitlines() == [
        "shell.pgn: game 2, line 6: d4 is not legal here",
        "shell.pgn: 1 game imported, 1 duplicate, 1 refused",
    ]
    assert (ran.returncode, ran.stderr) == (1, "kibitz: cannot read missing.pgn: No such file or directory\n")
    assert search(Caller(server), player="Morphy")["games"][0]["seats"][0]["name"] == "Morphy"
