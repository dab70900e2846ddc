import io
import json
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing

import pytest
from typer.testing import CliRunner

from kibitz.cli import app
from tests.stored.record import HERE
from tests.support.archive import export, game, search, upload
from tests.support.client import PASSWORD, Account, Caller, Guest, Match, Organiser, refusal
from tests.support.school import SchoolClass
from tests.support.server import Server
from tests.support.waiting import eventually

MATE = "f3 e5 g4 Qh4#"


@pytest.fixture(scope="module")
def organiser(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("personal"), rate_limits="off") as server:
        organiser = Organiser(server)
        organiser.allow(chat=True)
        yield organiser


def path(player):
    return f"/v1/organiser/accounts/{player.id}"


def rename(actor, player, name):
    return actor.request("PATCH", path(player), json={"name": name})


def names(table):
    return [seat["name"] for seat in table["seats"]]


def traces(folder, *words):
    stored = b"".join(file.read_bytes() for file in folder.iterdir()).lower()
    return [word for word in words if word.lower().encode() in stored]


def users(folder, *arguments, typed=None):
    return CliRunner().invoke(app, ["users", *map(str, arguments), "--data", str(folder)], input=typed)


def test_a_rename_shows_in_old_games_live_ones_and_the_lobby(organiser):
    server = organiser.server
    ann, bob = Account(server, "Annika"), Account(server)
    old, live = Match(server, players=(ann, bob)), Match(server, players=(ann, bob))
    old.play(MATE)
    ann.challenge(opponent=bob.name)
    assert search(bob, player="Annika")["total"] == 1
    with bob.socket(live.id) as socket, ann.lobby() as lobby:
        socket.receive("snapshot")
        lobby.receive("lobby")
        assert rename(organiser, ann, "Hanna").json()["player"]["name"] == "Hanna"
        assert names(socket.receive("snapshot"))[0] == "Hanna"
        assert "Annika" not in bob.get("/v1/lobby").raise_for_status().text
    with bob.lobby() as lobby:
        assert lobby.receive("mine")["challenges"][0]["challenger"]["name"] == "Hanna"
    assert names(old.snapshot())[0] == names(search(bob, player="hann")["games"][0])[0] == "Hanna"
    assert search(bob, player="Annika")["total"] == 0
    assert refusal(rename(organiser, ann, bob.name.upper())) == (409, "name_taken")
    assert rename(organiser, ann, "HANNA").is_success


def test_a_teacher_renames_and_exports_only_their_own_pupils_and_erases_nobody(organiser):
    ours, theirs = SchoolClass(organiser.server, 1), SchoolClass(organiser.server, 1)
    for player, status in (ours.pupils[0], 200), (theirs.pupils[0], 403), (organiser, 403):
        assert rename(ours.teacher, player, f"n{player.id}").status_code == status
        assert ours.teacher.get(f"{path(player)}/export").status_code == status
        assert ours.teacher.request("DELETE", path(player)).status_code == 403


def test_an_export_holds_what_is_theirs_and_no_secret(organiser):
    ann, bob = Account(organiser.server), Account(organiser.server)
    match = Match(organiser.server, players=(ann, bob))
    match.play(MATE)
    for player, text in (ann, "mine"), (bob, "not mine"):
        player.post(f"{match.path}/chat", text=text).raise_for_status()
    upload(ann, game(Event="Exported"))
    with zipfile.ZipFile(io.BytesIO(ann.get("/v1/me/export").content)) as packed:
        files = {name: packed.read(name).decode() for name in packed.namelist()}
    assert json.loads(files["account.json"])["name"] == ann.name
    assert [line["text"] for line in json.loads(files["chat.json"])] == ["mine"]
    assert [each["id"] for each in json.loads(files["games.json"])] == [match.id]
    assert "Qh4#" in files["games.pgn"]
    assert "Exported" in files["imports.pgn"]
    assert not any("argon2" in text or "sha256" in text for text in files.values())


def test_erasing_leaves_opponents_their_games_and_no_byte_of_any_name(organiser):
    server = organiser.server
    guest, bob = Guest(server, "Quillfeather"), Account(server)
    as_guest = Match(server, players=(guest, bob))
    as_guest.play(MATE)
    ann = Caller(server, guest.post("/v1/accounts", name="Xanthippe", password=PASSWORD).json()["token"])
    ann.id = guest.id
    live = Match(server, players=(ann, bob), rated=True, clock={"initial_s": 600, "increment_s": 0})
    live.play("e4 e5")
    ann.post(f"{live.path}/chat", text="my address").raise_for_status()
    ann.challenge(opponent=bob.name)
    upload(ann, game(White="Grandmama"))
    rename(organiser, ann, "Wilhelmina").raise_for_status()
    words = "Quillfeather", "Xanthippe", "Wilhelmina", "my address", "Grandmama"
    assert traces(server.data, *words)

    for _ in range(2):
        assert organiser.request("DELETE", path(ann)).status_code == 204
    assert traces(server.data, *words) == []
    ended = bob.read(live.path)
    assert ended["seats"][ended["outcome"]["winner"]]["id"] == bob.id
    assert names(bob.read(as_guest.path)) == ["Erased player", bob.name]
    assert export(bob, player=bob.id).count('"Erased player"') == 2
    assert traces(server.data, *words) == []
    assert bob.read(f"{live.path}/chat")["lines"] == []
    assert ann.get("/v1/me").status_code == 401
    assert organiser.set_status(ann, "active").status_code == 404
    assert Account(server, "Wilhelmina").id != ann.id


def test_the_last_organiser_is_not_erased(organiser):
    assert organiser.request("DELETE", path(organiser)).json()["key"] == "erasing_last_organiser"


def test_the_shell_works_beside_a_server_and_asks_before_erasing(organiser, tmp_path):
    server = organiser.server
    ann, bob = Account(server, "Perpetua"), Guest(server)
    match = Match(server, players=(ann, bob))
    assert users(server.data, "rename", "perpetua", "Felicitas").exit_code == 0
    eventually(lambda: names(bob.read(match.path))[0] == "Felicitas")
    assert [users(server.data, "export", "Felicitas", tmp_path / "a.zip").exit_code for _ in range(2)] == [0, 1]
    assert zipfile.is_zipfile(tmp_path / "a.zip")
    assert users(server.data, "erase", "Felicitas", typed="n\n").exit_code == 1
    assert ann.get("/v1/me").is_success
    assert users(server.data, "erase", "Felicitas", "--yes").exit_code == 0
    assert traces(server.data, "Perpetua", "Felicitas") == []
    eventually(lambda: names(bob.read(match.path))[0] == "Erased player")


def test_an_old_clubs_free_pages_are_scrubbed_even_if_a_reader_and_a_kill_delay_it(tmp_path):
    file = tmp_path / "data" / "kibitz.db"
    file.parent.mkdir()
    with closing(sqlite3.connect(file)) as old:
        old.executescript(
            (HERE / "v1.sql").read_text("utf-8").replace("Ada", "Adalberta").replace("'ada'", "'adalberta'")
        )
        old.executescript("PRAGMA secure_delete=OFF; CREATE TABLE gone AS SELECT * FROM players, log; DROP TABLE gone")
    with Server(tmp_path) as server:
        with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as backup:
            backup.execute("BEGIN")
            backup.execute("SELECT * FROM players").fetchall()
            assert "last traces" in users(server.data, "erase", "Adalberta", "--yes").output
            server.kill()
        assert traces(server.data, "Adalberta")
        server.start()
        eventually(lambda: not traces(server.data, "Adalberta", "Pupil 7", "good luck"))
        assert search(Caller(server), player="Zoë")["total"]


def test_imports_are_deleted_by_whoever_imported_them_or_the_organiser(organiser):
    ann, bob = Account(organiser.server), Account(organiser.server)
    shared, own = (upload(ann, game(White="Deletable", Round=n))[-1]["last_id"] for n in (1, 2))
    upload(bob, game(White="Deletable", Round=1))
    assert ann.read("/v1/archive/imports?player=Deletable") == {"kept": 2, "quota": None, "deletable": 2}
    assert bob.request("DELETE", f"/v1/archive/games/{own}").status_code == 404
    assert ann.request("DELETE", "/v1/archive/imports?count=1").json()["key"] == "delete_count"
    assert bob.get(f"/v1/tables/{own}").is_success
    assert ann.request("DELETE", "/v1/archive/imports?count=2").status_code == 204
    assert bob.get(f"/v1/tables/{own}").status_code == 404
    assert [each["id"] for each in search(bob, player="Deletable")["games"]] == [shared]
    assert organiser.request("DELETE", f"/v1/archive/games/{shared}").status_code == 204
    assert search(bob, player="Deletable")["total"] == 0


def test_the_archive_is_narrowed_to_a_group_only_for_those_in_it(organiser):
    server = organiser.server
    group, outsider = SchoolClass(server), Account(server)
    theirs = Match(server, players=group.pupils)
    for match in theirs, Match(server, players=(outsider, group.teacher)):
        match.play(MATE)
    for more in {}, {"player": group.pupils[0].id, "opponent": group.pupils[1].id}, {"game": "chess"}:
        found = search(group.teacher, group=group.id, **more)
        assert (found["total"], [each["id"] for each in found["games"]]) == (1, [theirs.id])
    assert outsider.get(f"/v1/archive?group={group.id}").status_code == 404


DIES_WHILE_ERASING = """
import os, sys, kibitz.cli
from kibitz.club.members.scrubbing import Scrubber
Scrubber.owe = lambda *_: os._exit(9)  # the last step before the commit
kibitz.cli.app(sys.argv[1:])
"""


def test_a_kill_in_the_middle_of_an_erasure_erases_nothing(own_server):
    ann, bob = Account(own_server, "Annabel"), Account(own_server)
    over, live = (Match(own_server, players=(ann, bob), rated=True) for _ in range(2))
    over.play(MATE)
    command = [
        sys.executable,
        "-c",
        DIES_WHILE_ERASING,
        "users",
        "erase",
        "Annabel",
        "--yes",
        "--data",
        own_server.data,
    ]
    assert subprocess.run(command).returncode == 9
    own_server.stop()
    own_server.start()
    assert ann.read("/v1/players/Annabel")["ratings"]
    assert live.snapshot()["status"] == "playing"
    assert "Annabel" in [seat["name"] for seat in over.snapshot()["seats"]]


def enrol(school, name):
    reply = school.teacher.request("POST", f"/v1/organiser/accounts?group={school.id}", content=name)
    return reply.raise_for_status().json()["cards"][0]


def test_a_name_that_has_come_free_gets_a_new_password_from_the_same_list(organiser):
    school = SchoolClass(organiser.server, pupils=0)
    cards = [enrol(school, "Sam Smith")]
    school.teacher.request("PATCH", f"/v1/organiser/accounts/{cards[0]['id']}", json={"name": "Sam Smith A"})
    cards.append(enrol(school, "Sam Smith"))
    organiser.request("DELETE", f"/v1/organiser/accounts/{cards[1]['id']}").raise_for_status()
    cards.append(enrol(school, "Sam Smith"))
    assert len({card["password"] for card in cards}) == 3


def test_a_teachers_export_names_no_group_of_anothers(organiser):
    school, other = SchoolClass(organiser.server), SchoolClass(organiser.server, name="Extra help")
    pupil = school.pupils[0]
    organiser.request("PUT", f"/v1/organiser/groups/{other.id}/members/{pupil.id}").raise_for_status()
    for actor, is_told in (organiser, True), (school.teacher, False):
        with zipfile.ZipFile(io.BytesIO(actor.get(f"{path(pupil)}/export").raise_for_status().content)) as files:
            assert any(other.id.encode() in files.read(name) for name in files.namelist()) == is_told


def test_a_card_that_a_teacher_has_seen_never_signs_in_as_staff(organiser):
    school = SchoolClass(organiser.server, pupils=0)
    pupil_id = enrol(school, "Una Rising")["id"]
    promotions = [
        lambda: organiser.request("PUT", f"/v1/organiser/accounts/{pupil_id}/role", json={"role": "teacher"}),
        lambda: organiser.request("PUT", f"/v1/organiser/groups/{school.id}/teachers/{pupil_id}"),
    ]
    assert {promote().json()["key"] for promote in promotions} == {"card_seen_by_teacher"}
    organiser.post(f"/v1/organiser/accounts/{pupil_id}/password").raise_for_status()
    assert all(promote().is_success for promote in promotions)
