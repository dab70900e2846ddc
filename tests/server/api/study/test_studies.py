"""Keeping, sharing and erasing studies."""

import gzip
import io
import json
import zipfile

import pytest

from kibitz.club.members import groups, players
from kibitz.club.members.tokens import Credential
from kibitz.club.study.studies import editing, packing, queries
from kibitz.storage.schema.groups import memberships
from kibitz.tables.terms import Player
from tests.support.client import Account, Guest, Match, Organiser, refusal
from tests.support.school import SchoolClass
from tests.support.server import Server

NOTED = '[Event "secret"]\n\n1. e4 $1 {secret [%cal Ge2e4] [%secret 1]} e5 ({secret} 1... c5) *\n\n1. d4 *'


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """A server whose settings may change, and its organiser."""
    with Server(tmp_path_factory.mktemp("studies"), rate_limits="off") as server:
        yield server, Organiser(server)


class Study:
    def __init__(self, owner, pgn=NOTED, group=None):
        made = owner.request("POST", "/v1/studies/imports", content=pgn).raise_for_status().json()["study"]
        self.owner, self.path = owner, f"/v1/studies/{made['heading']['id']}"
        self.ids = [each["id"] for each in made["chapters"]]
        self.first = f"{self.path}/chapters/{self.ids[0]}"
        if group:
            owner.request("PUT", f"{self.path}/sharing", json={"group": group}).raise_for_status()

    def save(self, version, by=None, **changes):
        chapter = self.owner.read(self.first)["chapter"] | changes
        return (by or self.owner).request("PUT", self.first, json={"version": version, "chapter": chapter})

    def all_seen_by(self, reader):
        copy = f"/v1/studies/{reader.post(f'{self.path}/copies').json()['heading']['id']}"
        paths = "/v1/studies", self.path, self.first, f"{self.path}/pgn", f"{copy}/pgn"
        seen = [reader.get(path).raise_for_status().text for path in paths]
        reader.request("DELETE", copy).raise_for_status()
        return seen


def test_a_save_never_overwrites_another_and_may_be_sent_twice(server):
    study = Study(Guest(server))
    assert [study.save(1, name="One tab").json() for _ in range(2)] == [{"version": 2}] * 2
    assert refusal(study.save(1, name="Another")) == (409, "stale_version")
    assert refusal(study.owner.request("DELETE", f"{study.first}?version=1")) == (409, "stale_version")
    assert study.owner.read(study.path)["chapters"][0]["name"] == "One tab"


def test_every_move_is_checked_and_a_refusal_loses_nothing(server):
    study = Study(Account(server))
    before = study.owner.read(study.first)
    root, e4, e5, c5 = before["chapter"]["nodes"]
    wordy = [e4 | {"id": number, "comment": "é" * 20_000} for number in range(1, 28)]
    for nodes, code in [
        ([root, e4, e5, c5 | {"move": "c4"}], "illegal_move"),
        ([root, e5, e4], "malformed"),
        ([root, e4, e4], "malformed"),
        ([], "malformed"),
        ([root, *(e4 | {"id": number} for number in range(1, 4002))], "malformed"),
        ([root, *wordy], "too_large"),
    ]:
        assert refusal(study.save(1, nodes=nodes))[1] == code
    assert study.save(1, nodes=[root, e4 | {"move": "e4", "notation": "rude", "seat": 5}, e5, c5]).is_success
    assert study.owner.read(study.first) == before


def test_chapters_are_added_ordered_and_deleted(server):
    study = Study(Account(server), gzip.compress(NOTED.encode()))
    ada, blank = study.owner, {"name": "Five", "game": "gomoku", "options": {}, "tags": {}}
    root = ada.read(study.first)["chapter"]["nodes"][0]
    grown = ada.post(f"{study.path}/chapters", chapters=[blank | {"nodes": [root]}]).json()
    order, version = [each["id"] for each in grown["chapters"]][::-1], grown["heading"]["version"]

    def arrange(**body):
        return ada.request("PATCH", study.path, json={"version": version} | body)

    assert refusal(arrange(order=order[1:])) == (422, "malformed")
    arranged = arrange(order=order, name=" Open\0ings\n").json()
    assert (arranged["heading"]["name"], [each["id"] for each in arranged["chapters"]]) == ("Openings", order)
    assert refusal(arrange(name="Late")) == (409, "stale_version")
    ada.request("DELETE", f"{study.first}?version=1").raise_for_status()
    assert ada.get(f"{study.path}/pgn").text == '[Result "*"]\n\n1. d4 *\n\n'
    assert refusal(ada.request("POST", f"{study.path}/imports", content="1. e4 *\n\n" * 63)) == (422, "malformed")
    ada.request("DELETE", study.path).raise_for_status()
    assert ada.read("/v1/studies") == {"studies": [], "more": False}


def test_a_guest_has_little_room(server):
    guest, large = Guest(server), f"1. e4 {{{'x' * 19_000}}} *\n\n" * 30
    Study(guest, large)
    assert guest.request("POST", "/v1/studies/imports", content=large).json()["key"] == "studies_too_large"
    made = [guest.post("/v1/studies", name="", chapters=[]).status_code for _ in range(10)]
    assert made == [201] * 9 + [409]


def test_sharing_reaches_the_group_and_a_pupils_words_only_its_staff_while_chat_is_off(club):
    server, organiser = club
    school, outsider = SchoolClass(server), Account(server)
    (ada, bob), teacher, group_path = school.pupils, school.teacher, f"/v1/organiser/groups/{school.id}"
    private, shared = Study(ada), Study(ada, group=school.id)
    assert [each.get(private.path).status_code for each in (bob, teacher, organiser)] == [404] * 3
    assert outsider.get(shared.first).status_code == 404
    assert refusal(shared.save(1, by=teacher, name="Mine")) == (403, "forbidden")
    assert refusal(outsider.request("PUT", f"{Study(outsider).path}/sharing", json={"group": school.id}))[0] == 404

    def shows_words(reader):
        return {"secret" in text for text in shared.all_seen_by(reader)}

    assert (shows_words(bob), shows_words(teacher)) == ({False}, {True})
    assert "1. e4 $1 { [%cal Ge2e4] } 1... e5 ( 1... c5 )" in bob.get(f"{shared.path}/pgn").text
    organiser.allow(chat=True)
    assert shows_words(bob) == {True}
    teacher.request("PUT", f"{group_path}/lesson", json={"off": ["chat"], "minutes": 5}).raise_for_status()
    assert shows_words(bob) == {False}
    teachers = Study(teacher, group=school.id)
    assert "secret" in bob.get(teachers.first).text

    assert refusal(bob.request("DELETE", f"{shared.path}/sharing")) == (403, "forbidden")
    teacher.request("DELETE", f"{shared.path}/sharing").raise_for_status()
    assert (bob.get(shared.path).status_code, ada.read(shared.path)["heading"]["group"]) == (404, None)
    leavers = Study(ada, group=school.id)
    teacher.request("DELETE", f"{group_path}/members/{ada.id}").raise_for_status()
    assert bob.get(leavers.path).status_code == 404
    organiser.request("DELETE", group_path).raise_for_status()
    assert teacher.read(teachers.path)["heading"]["group"] is None


def test_studies_are_exported_and_erased_with_their_owner_whose_name_leaves_others_studies(club):
    server, organiser = club
    ada, bob = Account(server), Account(server)
    match = Match(server, players=(bob, ada))
    match.play("f3 e5 g4 Qh4#")
    Study(ada)
    bobs = Study(bob, bob.get(f"{match.path}/pgn").text)
    exported = json.loads(zipfile.ZipFile(io.BytesIO(ada.get("/v1/me/export").content)).read("studies.json"))
    assert exported[0]["chapters"][0]["nodes"][1]["comment"] == "secret"
    assert ada.name in bob.get(bobs.first).text

    organiser.request("DELETE", f"/v1/organiser/accounts/{ada.id}").raise_for_status()
    assert not any(ada.name in text for text in bobs.all_seen_by(bob))
    assert bob.name in bob.get(bobs.first).text


@pytest.mark.anyio
async def test_the_queries_run_on_either_database(database):
    ada, bob = (Credential(Player(name, name, "account"), False, False, "", True, ()) for name in ("ada", "bob"))
    packed, _ = packing.imported(NOTED.encode(), None)

    def share(connection):
        group_id = groups.make(connection, None, "7C", 0)
        for each in ada, bob:
            players.add(connection, players.Member(each.player, 0))
            connection.execute(
                memberships.insert(), {"group_id": group_id, "player_id": each.player.id, "teaches": False}
            )
        study = editing.create(connection, ada, "Openings", packed, 0)
        editing.save_chapter(connection, ada, study.heading.id, study.chapters[0].id, 1, packed[1], 0)
        return editing.share(connection, ada, study.heading.id, group_id, 0).heading.id

    study_id = await database.write(share)
    [heading] = (await database.read(queries.listed, bob, 1, 0)).studies
    assert (heading.id, heading.chapter_count, heading.text_hidden) == (study_id, 2, True)
    await database.write(editing.delete, ada, study_id, 0)
    assert (await database.read(queries.listed, ada, 1, 0)).studies == []
