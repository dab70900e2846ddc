import pytest

from tests.support.client import PASSWORD, Account, Caller, Guest, Match, Organiser, refusal
from tests.support.server import Server


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("club")) as running:
        yield running


@pytest.fixture(scope="module")
def organiser(club):
    return Organiser(club)


@pytest.fixture(autouse=True)
def default_settings(organiser):
    organiser.allow(guests=True, sign_up=True, chat=False, watching=True)


def test_the_setup_link_works_once_and_is_not_printed_again(club, organiser):
    assert organiser.read("/v1/me")["organiser"]
    for key in (club.setup_key, ""):
        second = Caller(club).post("/v1/accounts", name="Usurper", password=PASSWORD, setup_key=key)
        assert refusal(second) == (403, "forbidden")
    club.kill()
    club.start()
    assert club.setup_key is None


def test_a_class_list_gives_cards_and_names_each_row_that_it_refuses(club, organiser):
    rows = "First name;Last name\r\nAda;Lovelace\r\nADA;LOVELACE\r\n=cmd();x\r\nJosé;Capablanca\r\n".encode("cp1252")
    made = organiser.request("POST", "/v1/organiser/accounts", content=rows).json()
    assert [card["name"] for card in made["cards"]] == ["Ada Lovelace", "José Capablanca"]
    assert [row["line"] for row in made["refused"]] == [3, 4]
    assert Caller(club).post("/v1/sessions", **made["cards"][1]).status_code == 201
    found = organiser.read("/v1/organiser/accounts?search=JOSÉ")["accounts"]
    assert [account["player"]["name"] for account in found] == ["José Capablanca"]
    assert organiser.read("/v1/organiser/accounts?search=%25")["accounts"] == []


@pytest.mark.parametrize(
    ("result", "outcome"), [("abort", (None, "aborted")), ("draw", (None, "adjudicated")), (1, (1, "adjudicated"))]
)
def test_a_stuck_game_is_ended_once(club, organiser, result, outcome):
    match = Match(club)
    end = f"/v1/organiser/tables/{match.id}/end"
    assert match.id in [table["id"] for table in organiser.read("/v1/organiser/tables")["tables"]]
    assert refusal(organiser.post(end, result=2)) == (409, "not_allowed")
    with match.players[0].socket(match.id) as socket:
        socket.receive("snapshot")
        organiser.post(end, result=result).raise_for_status()
        assert tuple(socket.receive("ended")["outcome"].values()) == outcome
    assert refusal(organiser.post(end, result=0)) == (409, "game_over")


def test_closing_the_club_puts_out_guests_and_watchers_at_once(club, organiser):
    match, member = Match(club), Account(club)
    with (
        match.players[0].socket(match.id) as guest,
        Caller(club).socket(match.id) as watcher,
        Caller(club).lobby() as loiterer,
        member.socket(match.id) as staying,
    ):
        for socket in (guest, watcher, loiterer, staying):
            socket.receive()
        organiser.allow(guests=False, sign_up=False, watching=False)
        assert {socket.receive("error")["code"] for socket in (guest, watcher, loiterer)} == {"unauthorized"}
        staying.send(type="ping")
        assert staying.receive("pong", "error")["type"] == "pong"
    assert refusal(Caller(club).post("/v1/guests", name=member.name)) == (403, "forbidden")
    assert refusal(Caller(club).post("/v1/accounts", name=member.name, password=PASSWORD)) == (403, "forbidden")


def test_shutting_out_guests_cancels_their_challenges_and_no_others(club, organiser):
    guest, member, slow = Guest(club), Account(club), {"days_per_move": 3}
    made = [guest.challenge(clock=slow), member.challenge(opponent=guest.id), member.challenge("gomoku", clock=slow)]
    organiser.allow(guests=False)
    statuses = [member.read(f"/v1/challenges/{each['id']}")["status"] for each in made]
    assert statuses == ["cancelled", "cancelled", "open"]


def test_chat_reaches_its_own_room_as_plain_text(club, organiser):
    organiser.allow(chat=True)
    match, spectator = Match(club), Guest(club, "Cy")
    ada, bob = match.players
    chat = f"{match.path}/chat"

    def heard(listener):
        return [line["text"] for line in listener.read(chat)["lines"]]

    with bob.socket(match.id) as socket:
        socket.receive("snapshot")
        ada.post(chat, text=" <b>good</b>  luck ").raise_for_status()
        assert socket.receive() == {"type": "chat"}
    spectator.post(chat, text="play e4").raise_for_status()
    assert (heard(bob), heard(spectator)) == (["<b>good</b> luck"], ["play e4"])
    ada.act(match.id, "resign")
    assert heard(bob) == ["<b>good</b> luck", "play e4"]
    for text in (" ", "x" * 141, "a\u202eb"):
        assert refusal(ada.post(chat, text=text)) == (422, "malformed")
    assert [ada.post(chat, text="again").status_code for _ in range(20)][-2:] == [201, 429]


def test_with_chat_off_no_text_passes_between_players(club, organiser):
    organiser.allow(chat=True)
    match = Match(club)
    ada, bob = match.players
    ada.post(f"{match.path}/chat", text="psst").raise_for_status()
    organiser.allow(chat=False)
    assert refusal(ada.post(f"{match.path}/chat", text="psst")) == (403, "forbidden")
    assert bob.read(f"{match.path}/chat")["lines"] == []
    challenge = bob.challenge(opponent=ada.id)
    attempts = [
        ada.post(f"/v1/challenges/{challenge['id']}/decline", reason="psst"),
        ada.post("/v1/challenges", game="chess", opponent=bob.id, options={"note": "psst"}),
        ada.post("/v1/tables", game="chess", options={"fen": "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 psst"}),
        ada.act(match.id, "move", move="e4 psst", version=0),
    ]
    assert [attempt.status_code for attempt in attempts] == [422] * 4


def send_list(organiser, text, query=""):
    return organiser.request("POST", f"/v1/organiser/accounts?{query}", content=text.encode("cp1250"))


def test_an_unclear_list_is_refused_but_can_be_previewed_and_then_chosen_from(organiser):
    text = "Nazwisko;Name\nBąk;Paweł"
    assert send_list(organiser, text).json()["key"] == "list_unclear"
    unclear = send_list(organiser, text, "dry_run=true").json()
    assert (unclear["name_columns"], unclear["columns"][0]["heading"]) == ([], "Nazwisko")
    assert [warning["key"] for warning in unclear["warnings"]] == ["list_not_utf8"]
    choice = "columns=2,1&encoding=windows-1250"
    preview = send_list(organiser, text, f"{choice}&dry_run=true")
    assert (preview.status_code, preview.json()["rows"]) == (200, [{"line": 2, "name": "Paweł Bąk"}])
    assert organiser.read("/v1/organiser/accounts?search=bak+pawel")["accounts"] == []
    assert send_list(organiser, text, choice).json()["cards"][0]["name"] == "Paweł Bąk"


def test_a_lost_reply_loses_no_cards_even_over_a_restart(club, organiser):
    text = "Una Marsh\nTom Reed"
    lost = send_list(organiser, text).json()
    club.kill()
    stored = b"".join(file.read_bytes() for file in club.data.glob("kibitz.db*"))
    assert not any(card["password"].encode() in stored for card in lost["cards"])
    club.start()
    assert send_list(organiser, text, "dry_run=true").json()["refused"] == []
    assert send_list(organiser, text).json() == lost
    assert [Caller(club).post("/v1/sessions", **card).status_code for card in lost["cards"]] == [201, 201]
