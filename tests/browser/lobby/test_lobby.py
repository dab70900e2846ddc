import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.visitor import isolated, take_turns
from tests.support.client import Account, Guest, Match, Organiser
from tests.support.server import Server

BLITZ = {"initial_s": 300, "increment_s": 3}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A lobby that other modules' players have not been in."""
    with Server(tmp_path_factory.mktemp("lobby"), rate_limits="off") as running:
        yield running


def give_name(visitor):
    visitor.page.get_by_label("Your name").fill(visitor.name)
    visitor.press("Play")


def test_two_newcomers_are_paired_by_one_press_each_and_may_come_back_to_the_lobby(ada, bob):
    ada.press("3 + 2")
    give_name(ada)
    expect(ada.part("Challenges")).to_contain_text("Looking for an opponent")
    expect(bob.rows("Who is here")).to_have_text(["Ada guestChallenge"])
    ada.press("Cancel")
    expect(ada.part("Challenges")).to_have_count(0)

    ada.press("5 + 3")
    bob.press("5 + 3 1 player waiting")
    give_name(bob)
    for player in (ada, bob):
        player.sees("Chess · 5 + 3 · Casual")
        player.sees("· you")

    ada.page.go_back()
    expect(ada.rows("My games")).to_contain_text("Bob guest")
    ada.press("1 + 0")
    expect(ada.button("1 + 0 Looking…")).to_have_attribute("aria-pressed", "true")


def test_a_rated_seek_is_closed_to_guests_and_its_game_changes_both_ratings(ada, bob, server):
    ada.come_as(Account(server))
    ada.part("Find an opponent").get_by_label("Game").select_option("tictactoe")
    ada.page.get_by_label("Play for rating").check()
    ada.press("10 + 5")
    expect(bob.rows("Open games")).to_contain_text("RatedNeeds an account")
    bob.come_as(Account(server))
    bob.rows("Open games").get_by_role("button").tap()

    for player in (ada, bob):
        player.sees("1500?")
        player.sees("· you")
    players = [ada, bob] if ada.headline.inner_text() == "Your turn" else [bob, ada]
    take_turns(players, ["a1", "a2", "b2", "a3", "c3"])
    expect(bob.seat("X")).to_contain_text("1500? +162")
    expect(bob.seat("O")).to_contain_text("1500? −162")  # noqa: RUF001


def test_a_challenge_rings_on_another_page_and_its_maker_learns_its_fate(ada, bob, server):
    def challenge():
        ada.press(isolated(f"Challenge [{invited.name}]"))
        for choice in ("Connect Four", "3 + 2", "Red"):
            ada.page.get_by_role("dialog").get_by_label(choice, exact=True).check()
        ada.press("Send the challenge")

    invited = Account(server)
    ada.come_as(Guest(server, "Ada"))
    bob.page.add_init_script("window.notes = 0; OscillatorNode.prototype.start = () => notes++")
    bob.page.add_init_script("OscillatorNode.prototype.stop = () => {}")
    bob.come_as(invited, "/leaderboards")
    bob.headline.tap()
    challenge()
    expect(bob.announcements).to_have_text(
        [isolated("[Ada] challenges you. Connect Four · 3 + 2 · Casual · You play Yellow.")]
    )
    assert bob.page.evaluate("notes") > 0
    audit(bob)
    bob.press("Decline")
    expect(ada.part("Challenges")).to_contain_text("declined")
    ada.press("Dismiss")

    challenge()
    bob.press("Accept")
    expect(ada.seat("Red")).to_contain_text("you")
    expect(bob.seat("Yellow")).to_contain_text("you")


def test_a_full_lobby_comes_in_pages_and_fits_a_phone(bob, server):
    crowd = [Guest(server, f"{number:02}" + "W" * 28) for number in range(30)]
    with ExitStack() as sockets:
        for guest in crowd:
            sockets.enter_context(guest.lobby()).connection.close_timeout = 0
        Match(server, players=crowd[:2])
        crowd[2].challenge(clock=BLITZ)
        table = crowd[3].open("line", options={"seats": 3})
        expect(bob.rows("Open games")).to_have_count(2)
        expect(bob.part("Games to watch")).to_contain_text("00WW")
        expect(bob.rows("Who is here")).to_have_count(20)
        bob.press("Next page")
        expect(bob.rows("Who is here")).to_have_count(10)
        assert not bob.scrolls_sideways()
        audit(bob)
    # The lists shrink as the crowd leaves, which would move the button from under the finger.
    expect(bob.rows("Open games")).to_have_count(1)
    expect(bob.rows("Who is here")).to_have_count(0)
    bob.press(isolated(f"Join [{crowd[3].name}]"))
    give_name(bob)
    expect(bob.page).to_have_url(re.compile(table["id"]))
    bob.sees("Invite a friend")


def test_a_double_tap_seeks_once_and_the_search_outlasts_a_reload_and_another_page(bob, server):
    bob.come_as(seeker := Account(server))
    bob.button("10 + 5").dblclick(delay=60)
    bob.sees("Looking for an opponent")
    bob.page.reload()
    bob.sees("Looking for an opponent")
    bob.page.goto(f"{server.url}/players/{seeker.name}")
    bob.sees("Looking for an opponent")
    (seek,) = seeker.read("/v1/challenges")["challenges"]
    Account(server).post(f"/v1/challenges/{seek['id']}/accept").raise_for_status()
    bob.sees("· you")


def test_only_seeks_that_would_pair_count_as_waiting(ada, server):
    seekers = [Guest(server), Guest(server)]
    seeks = [seekers[0].challenge(clock=BLITZ, takebacks=True), seekers[1].challenge(clock=BLITZ)]
    expect(ada.rows("Open games").filter(has_text="Takebacks")).to_have_count(1)
    expect(ada.button("5 + 3 1 player waiting")).to_be_visible()
    for seeker, seek in zip(seekers, seeks, strict=True):
        seeker.post(f"/v1/challenges/{seek['id']}/cancel")


def test_a_member_who_is_not_here_is_found_and_challenged(bob, server):
    absent = Account(server)
    bob.come_as(Guest(server))
    bob.page.get_by_label("Find a member").fill(absent.name.upper())
    bob.press(isolated(f"Challenge [{absent.name}]"))
    bob.press("Send the challenge")
    bob.sees(f"Waiting for [{absent.name}] to answer")


def test_a_table_with_a_computer_seat_opens_to_the_lobby(ada, server):
    ada.pick_game("Custom line")
    ada.page.get_by_label("Players").fill("3")
    ada.page.get_by_label("Computer", exact=True).check()
    ada.page.get_by_role("group", name="Seats to keep for friends").get_by_label("1").check()
    ada.page.get_by_label("Let anyone join from the lobby").check()
    ada.page.get_by_role("dialog").get_by_role("button", name="Play the computer").click()
    ada.sees("· you")
    table = Guest(server).post(f"/v1/tables/{ada.snapshot(server.url)['id']}/join").json()
    assert (table["status"], len(table["computer_seats"])) == ("playing", 1)


def test_a_guest_is_told_that_a_rated_invitation_needs_an_account(ada, bob, server):
    ada.come_as(Account(server))
    ada.page.get_by_role("button", name="Gomoku").click()
    ada.page.get_by_label("Rated").check()
    ada.press("Play a friend")
    bob.page.goto(ada.invitation())
    bob.sees("This game is rated, so you need an account to play.")


def test_a_banned_player_is_told_once_and_their_opponent_wins_with_no_rematch(ada, bob, server):
    stays, goes = Account(server), Account(server)
    match = Match(server, players=[stays, goes])
    match.play("e4 e5")
    ada.come_as(stays, f"/t/{match.id}")
    bob.fake_the_clock()
    with bob.page.expect_websocket(lambda socket: "lists=false" in socket.url):  # the last that the page opens
        bob.come_as(goes, f"/t/{match.id}")
    bob.sees("· you")
    sockets = []
    bob.page.on("websocket", lambda socket: sockets.append(socket.url))

    Organiser(server).set_status(goes, "banned")
    expect(bob.headline).to_have_text("You have been signed out")
    bob.page.clock.run_for(10_000)  # longer than a socket waits to reconnect
    ada.sees(f"You won[{goes.name}] forfeited the game.")
    expect(ada.button("Rematch")).to_have_count(0)
    assert sockets == []


@pytest.mark.parametrize("presses", [["15 + 10"], ["Other…", "Find an opponent"]])
def test_a_bot_cannot_take_a_seek_that_the_page_makes(presses, ada, server):
    ada.come_as(Account(server))
    with ada.page.expect_response("**/v1/challenges") as made:
        for name in presses:
            ada.press(name)
    accept = f"/v1/challenges/{made.value.json()['id']}/accept"
    assert Account(server, bot=True).post(accept).is_client_error
    assert Account(server).post(accept).is_success
