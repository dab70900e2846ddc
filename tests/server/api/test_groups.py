import secrets
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from kibitz.cli import app
from tests.support.client import Account, Caller, Guest, Match, Organiser
from tests.support.school import SchoolClass
from tests.support.server import Server

GROUPS, ACCOUNTS = "/v1/organiser/groups", "/v1/organiser/accounts"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("club"), rate_limits="off") as running:
        yield running


@pytest.fixture(scope="module")
def organiser(club):
    return Organiser(club)


def new_group(organiser, name=None):
    return f"{GROUPS}/{organiser.post(GROUPS, name=name or secrets.token_hex(4)).raise_for_status().json()['id']}"


def names(players):
    return [player["name"] for player in players]


def enrol(caller, text, **query):
    return caller.request("POST", ACCOUNTS, content=text, params=query)


def set_role(caller, player, role):
    return caller.request("PUT", f"{ACCOUNTS}/{player.id}/role", json={"role": role})


def test_a_group_is_made_filled_renamed_and_removed_and_a_repeat_is_logged_once(club, organiser):
    made = organiser.post(GROUPS, name=" 7  B ")
    group, pupil, teacher = made.json(), Account(club), Account(club)
    assert (made.status_code, group) == (
        201,
        {"id": group["id"], "name": "7 B", "members": [], "teachers": [], "lesson": None},
    )
    path = f"{GROUPS}/{group['id']}"
    for _ in range(2):
        organiser.request("PUT", f"{path}/members/{pupil.id}")
        organiser.request("PUT", f"{path}/teachers/{teacher.id}")
        group = teacher.request("PATCH", path, json={"name": "8B"}).json()
    assert (names(group["members"]), names(group["teachers"])) == ([pupil.name], [teacher.name])
    assert pupil.read("/v1/me")["groups"] == [{"id": group["id"], "name": "8B"}]
    assert [(each["name"], each["size"]) for each in teacher.read(GROUPS)["groups"]] == [("8B", 1)]
    for _ in range(2):
        assert teacher.request("DELETE", f"{path}/members/{pupil.id}").json()["members"] == []
    organiser.request("DELETE", f"{path}/teachers/{teacher.id}")
    assert not teacher.read("/v1/me")["teacher"]
    assert [organiser.request("DELETE", path).status_code for _ in range(2)] == [204, 404]
    logged = organiser.read("/v1/organiser/log")["actions"][6::-1]
    assert [(each["action"], each["actor"]["id"]) for each in logged] == [
        ("group_made", organiser.id),
        ("member_added", organiser.id),
        ("teacher_added", organiser.id),
        ("group_renamed", teacher.id),
        ("member_dropped", teacher.id),
        ("teacher_dropped", organiser.id),
        ("group_removed", organiser.id),
    ]


def test_bad_names_guests_and_bots_are_refused(club, organiser):
    path, guest, bot = new_group(organiser), Guest(club), Account(club, bot=True)
    assert [organiser.post(GROUPS, name=name).status_code for name in (" ", "x" * 61, "a\0")] == [422] * 3
    assert organiser.request("PUT", f"{path}/members/{guest.id}").json()["key"] == "group_needs_account"
    assert organiser.request("PUT", f"{path}/members/nobody").status_code == 404
    assert organiser.request("PUT", f"{path}/teachers/{bot.id}").json()["key"] == "unfit_for_staff"
    assert set_role(organiser, bot, "organiser").json()["key"] == "unfit_for_staff"


def test_a_teacher_manages_their_own_pupils_and_nobody_else(club, organiser):
    own, other = SchoolClass(club, pupils=1), SchoolClass(club, pupils=1)
    teacher, path, [pupil], [stranger] = own.teacher, f"{GROUPS}/{own.id}", own.pupils, other.pupils
    for member in (other.teacher, organiser):
        organiser.request("PUT", f"{path}/members/{member.id}").raise_for_status()
        assert teacher.request("DELETE", f"{path}/members/{member.id}").status_code == 403
    organiser.request("PUT", f"{GROUPS}/{other.id}/members/{pupil.id}").raise_for_status()
    listed = teacher.read(ACCOUNTS)
    assert (names(each["player"] for each in listed["accounts"]), listed["groups"]) == (
        [pupil.name],
        {pupil.id: [own.id]},
    )
    assert teacher.get(f"{ACCOUNTS}?group={other.id}").status_code == 404
    assert other.teacher.get(path).status_code == 403  # who is only a member of it
    for target in (stranger, other.teacher, organiser, teacher):
        assert teacher.post(f"{ACCOUNTS}/{target.id}/password").status_code == 403
    for among in ("members", "teachers"):
        assert teacher.request("PUT", f"{path}/{among}/{stranger.id}").status_code == 403
    assert teacher.post(f"{ACCOUNTS}/{pupil.id}/password").json()["name"] == pupil.name


def test_a_teachers_class_list_goes_only_into_their_own_group_even_when_sent_again(club, organiser):
    own, other = SchoolClass(club, pupils=0), SchoolClass(club, pupils=1)
    teacher, second = own.teacher, new_group(organiser)
    organiser.request("PUT", f"{second}/teachers/{teacher.id}")
    for dry_run in (True, False):
        assert enrol(teacher, "Una Marsh", dry_run=dry_run).status_code == 403
        assert enrol(teacher, "Una Marsh", dry_run=dry_run, group=other.id).status_code == 404
        assert (
            enrol(teacher, "Name,Class\nUna Marsh,7C", dry_run=dry_run, group=own.id, group_column=2).status_code == 403
        )
    first, again = (enrol(teacher, f"Una Marsh\n{other.pupils[0].name}", group=own.id).json() for _ in range(2))
    assert first == again
    assert names(first["cards"]) == names(teacher.read(f"{GROUPS}/{own.id}")["members"]) == ["Una Marsh"]
    assert enrol(teacher, f"Una Marsh\n{other.pupils[0].name}", group=second.split("/")[-1]).json()["cards"] == []
    assert teacher.read(second)["members"] == []


def test_a_class_column_fills_several_groups_only_if_the_organiser_says_so(organiser):
    oak = new_group(organiser, "3 Oak")
    enrol(organiser, "Name,Class\nAl Bell,3 Oak\nJo King,3 Elm").raise_for_status()
    assert organiser.read(oak)["members"] == []
    rows = f"Name,Class\nBo Day,3 oak\nCy Fox,3 Elm\nDi Guy,3 Elm\nEd Hay,{'x' * 61}\nFi Ito,"
    assert enrol(organiser, rows, group_column="class", dry_run=True).json()["groups"][:2] == ["3 oak", "3 Elm"]
    assert [row["key"] for row in enrol(organiser, rows, group_column="class").json()["refused"]] == ["group_name"]
    sizes = {each["name"]: each["size"] for each in organiser.read(GROUPS)["groups"] if each["name"].startswith("3 ")}
    assert sizes == {"3 Oak": 1, "3 Elm": 2}
    new_group(organiser, "3 Elm")
    assert enrol(organiser, "Name,Class\nGus Jay,3 Elm", group_column=2).json()["key"] == "group_name_shared"
    assert organiser.read(f"{ACCOUNTS}?search=Gus")["accounts"] == []


def test_staff_are_appointed_and_removed_but_never_the_last_organiser(club, organiser):
    school = SchoolClass(club, pupils=0)
    deputy = school.teacher
    assert set_role(organiser, organiser, "teacher").json()["key"] == "last_organiser"
    assert set_role(organiser, deputy, "organiser").json()["organiser"]
    assert deputy.name in names(each["player"] for each in deputy.read(f"{ACCOUNTS}?staff=true")["accounts"])
    assert set_role(deputy, deputy, "teacher").json()["teacher"]
    assert [each["id"] for each in deputy.read(GROUPS)["groups"]] == [school.id]
    set_role(organiser, deputy, "member").raise_for_status()
    assert deputy.get(GROUPS).status_code == 403
    assert organiser.read(f"{GROUPS}/{school.id}")["teachers"] == []


def test_a_group_shows_its_lesson_until_it_ends(club, organiser):
    path = new_group(organiser)
    for until, lesson in [(2**50, {"until_unix_ms": 2**50, "off": ["lobby", "chat"]}), (1, None)]:
        with closing(sqlite3.connect(club.data / "kibitz.db", timeout=30)) as database, database:
            database.execute("UPDATE groups SET lesson = 'lobby,chat', lesson_until_unix_ms = ?", [until])
        assert organiser.read(path)["lesson"] == lesson


def test_actions_from_the_desk_and_the_shell_are_logged(club, organiser):
    def shell(*arguments):
        assert CliRunner().invoke(app, ["users", *arguments, "--data", str(club.data)]).exit_code == 0

    pupil, match = Account(club), Match(club)
    organiser.allow(chat=True)
    organiser.post(f"/v1/organiser/tables/{match.id}/end", result="draw").raise_for_status()
    organiser.set_status(pupil, "banned")
    shell("restore", pupil.name)
    shell("reset", pupil.name)
    shell("add", "From Shell")
    logged = organiser.read("/v1/organiser/log")["actions"][5::-1]
    assert [(each["action"], bool(each["actor"]), each["player"] and each["player"]["name"]) for each in logged] == [
        ("settings_changed", True, None),
        ("game_ended", True, None),
        ("status_banned", True, pupil.name),
        ("status_active", False, pupil.name),
        ("password_reset", False, pupil.name),
        ("enrolled", False, "From Shell"),
    ]
    assert logged[1]["table_id"] == match.id
    assert Caller(club).get("/v1/organiser/log").status_code == 401
