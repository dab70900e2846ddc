from playwright.sync_api import expect

from tests.browser.visitor import isolated, take_turns, type_moves
from tests.support.client import Match


def test_someone_without_the_invitation_watches_and_cannot_act(ada, bob, visit):
    link = ada.host("Tic-tac-toe", "X")
    watcher = visit("Cy")
    watcher.page.goto(link.partition("#")[0])
    watcher.sees("You need an invitation to play")
    watcher.sees("Stay here to watch")
    bob.join(link)
    take_turns([ada, bob], ["b2", "a1"])

    expect(watcher.moves).to_have_text(["b2", "a1"])
    watcher.sees("[Ada] to move")
    expect(watcher.button("c3")).to_be_disabled()
    expect(watcher.button("Resign")).to_have_count(0)


def test_a_draw_offer_survives_a_move_and_a_reload(ada, bob):
    bob.join(ada.host("Tic-tac-toe", "X"))
    take_turns([ada, bob], ["b2", "a1"])
    ada.press("Offer draw")
    take_turns([ada, bob], ["c3"])
    for player in (ada, bob):
        player.page.reload()
    ada.sees("You offered a draw")
    expect(ada.button("Offer draw")).to_be_disabled()
    expect(bob.page).to_have_title(isolated("[Ada] offered a draw · Your turn · Tic-tac-toe · Kibitz"))
    bob.press("Accept")
    ada.sees("DrawThe players agreed")


def test_a_declined_draw_cannot_be_offered_again_at_once(ada, bob):
    bob.join(ada.host("Chess", "White", "5 + 3"))
    type_moves([ada, bob], "e4 e5")
    ada.press("Offer draw")
    expect(bob.button("Decline")).to_be_visible()
    bob.page.evaluate("scrollTo(0, 0)")
    for part in (bob.square("a1"), bob.square("h8"), bob.clock("White"), bob.clock("Black"), bob.button("Decline")):
        expect(part).to_be_in_viewport(ratio=0.99)
    bob.press("Decline")
    ada.sees("The draw was declined.")
    type_moves([ada, bob], "Nf3 Nc6")
    expect(ada.button("Offer draw")).to_have_count(0)


def test_the_link_and_the_position_are_copied_without_the_clipboard_api(ada, bob):
    def pasted():
        ada.page.evaluate("document.body.append(document.createElement('textarea'))")
        ada.page.locator("textarea").last.press("ControlOrMeta+v")
        return ada.page.locator("textarea").last

    ada.page.add_init_script("delete Navigator.prototype.clipboard")
    link = ada.host("Chess", "White")
    ada.sees("make share")
    ada.press("Copy link")
    expect(ada.button("Copied")).to_be_focused()
    expect(pasted()).to_have_value(link)

    bob.join(link)
    type_moves([ada, bob], "Nf3")
    ada.press("Copy FEN")
    expect(pasted()).to_have_value("rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1")


def test_two_share_one_device_and_undo_even_a_win(bob, server):
    bob.pick_game("Tic-tac-toe")
    bob.page.get_by_label("Pass and play").check()
    bob.press("Play on this device")
    expect(bob.headline).to_have_text("X to move")
    take_turns([bob], ["a1", "a2", "b2", "a3", "c3"])
    expect(bob.headline).to_have_text("X won")
    for headline in ("X to move", "O to move"):
        bob.press("Undo")
        expect(bob.headline).to_have_text(headline)
    take_turns([bob], ["c3"])
    expect(bob.button("c3, O")).to_be_visible()
    bob.page.goto(server.url)
    bob.sees("X v O")


def test_my_games_are_live(ada, bob, server):
    link = ada.host("Tic-tac-toe", "X")
    ada.page.goto(server.url)
    ada.sees("Waiting for players")
    bob.join(link)
    ada.sees("Your turn")


def test_the_hosts_address_invites_and_whoever_is_too_late_is_told(ada, bob, visit):
    link = ada.host("Tic-tac-toe", "X")
    expect(ada.page).to_have_url(link)
    slow = visit("Cy")
    slow.page.goto(link)
    slow.page.get_by_label("Your name").fill("Cy")
    bob.join(link)
    expect(slow.alert).to_have_text("Every seat has been taken, so you are watching this game.")
    expect(bob.alert).to_have_count(0)
    expect(ada.page).to_have_url(link.partition("#")[0])


def test_an_offer_that_is_declined_or_passed_over_is_shown_until_one_plays_on(ada, server):
    match = Match(server, takebacks=True)
    white, black = match.players
    match.play("e4 e5")
    ada.come_as(white, f"/t/{match.id}")
    notice = ada.page.locator(".prompt")

    def offer(button, standing):
        ada.press(button)
        expect(notice).to_contain_text([standing])

    offer("Take back", "You asked")
    black.act(match.id, "decline_takeback")
    expect(notice).to_have_text(["The takeback was declined."])
    match.play("Nf3")
    expect(notice).to_have_count(0)
    offer("Offer draw", "You offered")
    match.play("Nc6")
    expect(notice).to_have_text(["Your draw offer was not taken: a move was made instead."])
    black.act(match.id, "resign")
    offer("Rematch", "You offered")
    black.act(match.id, "decline_rematch")
    expect(notice).to_have_text(["The rematch was declined."])


def test_of_three_players_one_who_is_out_can_leave_and_a_rematch_names_whom_it_awaits(ada, server):
    match = Match(server, "line", names=("Ada", "Bob", "Cy"), options={"seats": 3})
    first, second, third = match.players
    ada.come_as(first, f"/t/{match.id}")
    first.act(match.id, "resign")
    ada.sees("You are out")
    expect(ada.page.get_by_role("link", name="New game")).to_be_visible()
    second.act(match.id, "resign")
    ada.press("Rematch")
    ada.sees(f"Waiting for [{second.name}] and [{third.name}].")
    second.act(match.id, "accept_rematch")
    ada.sees(f"Waiting for [{third.name}].")
