import os
import subprocess

import pytest
from typer.testing import CliRunner
from websockets.exceptions import ConnectionClosed

from kibitz.cli import app
from tests.support.client import PASSWORD, Account, Caller, Guest, Match, refusal
from tests.support.server import KIBITZ, Server


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("club"), rate_limits="off") as running:
        yield running


def run(data, *arguments, input=None):
    return CliRunner().invoke(app, ["users", *arguments, "--data", str(data)], input=input, catch_exceptions=False)


def users(club, *arguments):
    """The cells of each line that a successful command prints."""
    result = run(club.data, *arguments)
    assert (result.exit_code, result.stderr) == (0, "")
    return [line.split("\t") for line in result.stdout.splitlines()]


def sign_in(club, name, password):
    return Caller(club).post("/v1/sessions", name=name, password=password)


def me(club, name, password):
    return Caller(club, sign_in(club, name, password).raise_for_status().json()["token"]).read("/v1/me")


def test_a_new_bot_can_sign_in_and_its_token_can_play_but_not_manage(club):
    [[password]] = users(club, "add", "Deep Thought", "--bot")
    assert me(club, "Deep Thought", password)["player"]["kind"] == "bot"
    [[token]] = users(club, "token", "deep thought")
    bot = Caller(club, token)
    assert bot.challenge()["challenger"]["name"] == "Deep Thought"
    assert refusal(bot.get("/v1/me/tokens")) == (403, "forbidden")


def test_an_import_makes_the_accounts_that_it_can_and_names_the_other_rows(club):
    result = run(club.data, "import", "-", input="Surname;First name\nNúñez;José\n<b>;Eve\nNÚÑEZ;José".encode("cp1252"))
    [[name, password]] = [line.split("\t") for line in result.stdout.splitlines()]
    assert me(club, name, password)["player"]["name"] == "José Núñez"
    said = [line.split(",")[0] for line in result.stderr.splitlines()]
    assert said == ["kibitz: the list is not UTF-8", "kibitz: line 3", "kibitz: line 4"]
    assert result.exit_code == 1


def test_with_no_server_and_a_poor_locale_no_card_is_lost_and_the_list_is_whole(tmp_path):
    names = [f"Zoë {number:02}" for number in range(21)]
    cards = subprocess.check_output(
        [KIBITZ, "users", "import", "-", "--data", tmp_path],
        input="\n".join(names).encode(),
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        timeout=60,
    )
    assert cards.count(b"\t") == 21
    assert run(tmp_path, "list").stdout == "".join(f"{name}\taccount\tactive\n" for name in names)
    assert run(tmp_path, "list", "ZOË 2").stdout == "Zoë 20\taccount\tactive\n"


def test_a_reset_ends_the_old_password_and_its_sessions(club):
    ada = Account(club)
    [[password]] = users(club, "reset", ada.name)
    assert ada.get("/v1/me").status_code == sign_in(club, ada.name, PASSWORD).status_code == 401
    assert me(club, ada.name, password)["player"]["id"] == ada.id


@pytest.mark.parametrize(("command", "status"), [("ban", "banned"), ("cancel", "cancelled")])
def test_a_ban_closes_a_live_socket_and_forfeits_the_game_and_can_be_lifted(club, command, status):
    match = Match(club, players=[Account(club), Account(club)])
    white, black = match.players
    match.play("e4 e5")
    with white.socket(match.id) as stays, black.socket(match.id) as goes:
        stays.receive("snapshot")
        goes.receive("snapshot")
        users(club, command, black.name)
        assert goes.receive("error")["code"] == "unauthorized"
        with pytest.raises(ConnectionClosed):
            goes.receive()
        while (outcome := stays.receive()["outcome"]) is None:
            pass
    assert outcome == {"winner": 0, "reason": "forfeit"}
    assert users(club, "list", black.name) == [[black.name, "account", status]]
    assert refusal(sign_in(club, black.name, PASSWORD)) == (403, "forbidden")
    users(club, "restore", black.name)
    assert me(club, black.name, PASSWORD)["player"]["id"] == black.id


def test_a_guest_is_banned_by_the_id_that_the_list_of_games_gives(club):
    guest = Guest(club, "Gus")
    table_id = guest.open(seat=1)["id"]
    assert [table_id, "chess", "waiting", f"1: Gus (guest {guest.id})"] in users(club, "games")
    users(club, "ban", guest.id)
    assert guest.get("/v1/me").status_code == 401


@pytest.mark.parametrize(
    ("result", "winner", "reason"), [("1", 1, "adjudicated"), ("draw", None, "adjudicated"), ("abort", None, "aborted")]
)
def test_a_stuck_game_ends_as_told_for_those_who_are_watching(club, result, winner, reason):
    match = Match(club)
    match.play("e4 e5")
    with match.players[0].socket(match.id) as socket:
        socket.receive("snapshot")
        users(club, "end", match.id, result)
        assert socket.receive()["outcome"] == {"winner": winner, "reason": reason}
    assert match.id not in [row[0] for row in users(club, "games")]


def test_only_the_settings_named_change_and_the_server_obeys_at_once(club):
    users(club, "settings", "--no-watching", "--chat")
    unchanged = dict.fromkeys(("guests", "sign-up", "own-passwords", "closing"), "on")
    assert dict(users(club, "settings")) == unchanged | {"watching": "off", "chat": "on"}
    assert Caller(club).get("/v1/lobby").status_code == 401
    users(club, "settings", "--watching")
    assert Caller(club).get("/v1/lobby").status_code == 200


def test_an_organiser_is_made_and_then_recovered(club):
    [[lost]] = users(club, "organiser", "Ms Hopper")
    first = me(club, "Ms Hopper", lost)
    [[password]] = users(club, "organiser", "ms hopper")
    assert first["organiser"]
    assert me(club, "Ms Hopper", password) == first
    assert sign_in(club, "Ms Hopper", lost).status_code == 401


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add", "<b>"], "starts with a letter"),
        (["organiser", ""], "1 to 30"),
        (["ban", "Nobody"], "no account of that name"),
        (["token", "Nobody"], "no account of that name"),
        (["cancel", "\udcff"], "no account of that name"),
        (["end", "nowhere", "draw"], "no such"),
        (["end", "nowhere", "white"], "a result is"),
        (["import", os.devnull], "no names"),
    ],
)
def test_a_mistake_is_one_clear_line(club, arguments, cause):
    result = run(club.data, *arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert cause in result.stderr


def test_a_data_folder_with_no_club_is_pointed_out(tmp_path):
    assert [run(tmp_path / "mistyped", "list").stderr.count("no club") for _ in range(2)] == [1, 0]


def test_a_dry_run_shows_the_names_and_a_refusal_names_the_option_that_helps(tmp_path):
    file = tmp_path / "4B.csv"
    file.write_text("Nazwisko;Name\nBąk;Paweł", "cp1250")

    def dry_run(*options):
        return run(tmp_path, "import", str(file), "--dry-run", *options)

    assert "use --columns" in dry_run().stderr
    assert "not UTF-8" in dry_run("--columns", "2,1").stderr
    chosen = dry_run("--columns", "Name,Nazwisko", "--encoding", "cp1250")
    assert (chosen.exit_code, chosen.stdout, chosen.stderr) == (0, "Paweł Bąk\n", "")
    assert run(tmp_path, "list").stdout == ""


def test_class_lists_go_into_groups_and_a_role_is_given(tmp_path):
    run(tmp_path, "import", "-", "--group-column", "Class", input="Name,Class\nAl Bell,7A\nBo Day,7B")
    run(tmp_path, "import", "-", "--group", "7a", input="Cy Fox")
    assert run(tmp_path, "groups").stdout == "7A\t2\n7B\t1\n"
    run(tmp_path, "role", "Cy Fox", "teacher")
    assert run(tmp_path, "list", "--group", "7A").stdout == "Al Bell\taccount\tactive\nCy Fox\tteacher\tactive\n"
    assert "no such group" in run(tmp_path, "list", "--group", "9Z").stderr
