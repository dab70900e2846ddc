from playwright.sync_api import expect

from tests.browser.visitor import play_chess, take_turns


def test_someone_without_the_invitation_watches_and_cannot_act(ada, bob, visit):
    link = ada.host("Tic-tac-toe", "X")
    watcher = visit("Cy")
    watcher.page.goto(link.partition("#")[0])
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
    bob.sees("[Ada] offered a draw")
    bob.press("Accept")
    ada.sees("DrawThe players agreed")


def test_the_pages_carry_on_when_the_server_is_killed(visit, own_server):
    ada, bob = visit("Ada", url=own_server.url), visit("Bob", url=own_server.url)
    bob.join(ada.host("Chess", "White", "5 + 3"))
    play_chess([ada, bob], "f2f3 e7e5")
    own_server.kill()
    for player in (ada, bob):
        expect(player.alert).to_contain_text("Reconnecting")
    own_server.start()
    play_chess([ada, bob], "g2g4 d8h4")
    bob.sees("You won")
    expect(bob.alert).to_have_count(0)


def test_the_link_is_copied_without_the_clipboard_api(ada):
    ada.page.add_init_script("delete Navigator.prototype.clipboard")
    link = ada.host("Gomoku")
    ada.sees("make share")
    ada.press("Copy link")
    expect(ada.button("Copied")).to_be_visible()

    ada.page.evaluate("document.body.append(document.createElement('textarea'))")
    ada.page.locator("textarea").press("ControlOrMeta+v")
    expect(ada.page.locator("textarea")).to_have_value(link)
