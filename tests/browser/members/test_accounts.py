from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.support.client import PASSWORD, Account, Caller, Guest


def test_a_guest_who_signs_up_comes_back_to_their_game_and_keeps_their_seat(bob):
    link = bob.host("Chess", "White")
    bob.press("Menu")
    audit(bob)
    bob.page.get_by_role("link", name="Sign up").tap()
    bob.sees("Signing up keeps your games")
    audit(bob)
    bob.give("Bob the Keeper", PASSWORD)
    expect(bob.page.get_by_role("banner").get_by_role("link", name="Bob the Keeper")).to_be_visible()
    bob.sees("White · you")
    assert bob.invitation() == link


def test_signing_in_keeps_an_invitation_and_never_leads_to_another_site(ada, server):
    member, table = Account(server), Guest(server).open(invite_only=True)
    ada.page.goto(f"{server.url}/t/{table['id']}#invitation={table['invitation']}")
    ada.page.get_by_role("link", name="I have an account").click()
    expect(ada.headline).to_have_text("Sign in")
    ada.give(member.name, "not the password")
    expect(ada.alert).to_contain_text("do not match")
    ada.give(member.name.upper(), PASSWORD)
    expect(ada.button("Join game")).to_be_visible()
    with ada.page.expect_event("load"):
        ada.press("Join game")
    ada.sees("· you")

    # The same server by another name stands for another site.
    elsewhere = f"//localhost:{server.port}/archive"
    for back in [f"http:{elsewhere}", elsewhere]:
        ada.page.goto(f"{server.url}/sign-in#back={back}")
        ada.give(member.name, PASSWORD)
        expect(ada.page).to_have_url(f"{server.url}/")


def test_an_owner_manages_their_tokens_bots_and_password_and_then_leaves(bob, server):
    member = Account(server)
    bob.page.goto(f"{server.url}/account")
    bob.give(member.name, PASSWORD)

    bob.page.get_by_label("What it is for").fill("<b>script</b>")
    bob.press("Make a token")
    script = Caller(server, bob.page.get_by_label("Your new token").input_value())
    assert script.read("/v1/me")["player"]["id"] == member.id
    audit(bob)
    assert not bob.scrolls_sideways()
    bob.press("Revoke <b>script</b>")
    bob.press("Revoke token")
    expect(bob.rows("API tokens")).to_have_count(0)
    assert script.get("/v1/me").status_code == 401

    bob.press("Make a bot account…")
    bob.give(f"{member.name} bot", PASSWORD)
    bot = Caller(server, bob.page.get_by_label("The bot's token").input_value())
    assert bot.read("/v1/me")["player"]["kind"] == "bot"

    bob.page.get_by_label("Current password", exact=True).fill(PASSWORD)
    bob.page.get_by_label("New password", exact=True).fill("battery staple")
    bob.press("Change password")
    bob.sees("Your password is changed")
    bob.press("Close account…")
    bob.page.get_by_label("Your password", exact=True).fill("battery staple")
    bob.press("Close my account")
    expect(bob.page).to_have_url(f"{server.url}/")
    assert Caller(server).read(f"/v1/players/{member.name}")["active"] is False


def test_signing_out_of_a_session_that_has_ended_just_leaves(ada, server):
    member = Account(server)
    ada.come_as(member, "/account")
    ada.sees("Signed in as")
    ada.page.context.clear_cookies()
    ada.press("Sign out")
    expect(ada.page).to_have_url(f"{server.url}/")


def test_a_name_corrected_after_a_refused_form_is_the_one_played_under(ada, server):
    ada.page.goto(server.url)
    ada.pick_game("Chess")
    ada.page.route("**/v1/tables", lambda route: route.fulfill(status=422, json={"message": "No"}), times=1)
    ada.page.get_by_label("Your name").fill("Adda")
    ada.press("Play a friend")
    expect(ada.alert).to_be_visible()
    ada.page.get_by_label("Your name").fill("Ada Right")
    ada.press("Play a friend")
    ada.sees("· you")
    assert [seat["name"] for seat in ada.snapshot(server.url)["seats"] if seat] == ["Ada Right"]
