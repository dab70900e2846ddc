"""The game page for people who are not looking at it, or not pointing at it."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import isolated, type_moves


def tab_to(visitor, target):
    expect(target).to_be_visible()
    for _ in range(40):
        if target.evaluate("element => element === document.activeElement"):
            return
        visitor.page.keyboard.press("Tab")
    raise AssertionError(f"the Tab key never reaches {target}")


def test_a_game_is_played_by_keyboard_and_each_thing_is_announced_once(ada, bob):
    def key_in(move, reply):
        tab_to(ada, ada.move_field)
        ada.page.keyboard.type(f"{move}\n")
        expect(bob.headline).to_have_text("Your turn")
        expect(ada.headline).to_contain_text("Bob")
        type_moves([bob, ada], reply)

    bob.join(ada.host("Chess", "White"))
    key_in("f3", "e5")
    bob.press("Offer draw")
    tab_to(ada, ada.button("Decline"))
    ada.page.keyboard.press("Enter")
    expect(ada.page.get_by_role("region", name="Game", exact=True)).to_be_focused()
    key_in("g4", "Qh4")

    expected = [
        "The game has begun. Your turn.",
        "You played f3.",
        "[Bob] played e5. Your turn.",
        "[Bob] offered a draw.",
        "The draw was declined.",
        "You played g4.",
        "[Bob] played queen h4, checkmate.",
        "[Bob] won. Checkmate.",
    ]
    assert " ".join(ada.announcements.all_inner_texts()) == isolated(" ".join(expected))
    expect(ada.page.get_by_role("region", name="Game", exact=True)).to_be_focused()


def test_a_typed_move_keeps_its_case_and_comes_back_if_refused(ada, bob):
    bob.join(ada.host_position("4k3/8/8/8/8/2p5/1P1B4/4K3 w - - 0 1"))
    ada.type_move("Qh5")
    expect(ada.alert).to_contain_text("Qh5")
    expect(ada.move_field).to_have_value("Qh5")
    ada.type_move("bxc3")
    expect(bob.piece("c3")).to_have_attribute("data-piece", "wp")


def test_keys_step_through_the_history_and_flip_except_while_typing(ada, bob):
    current = ada.page.get_by_role("list", name="Moves").locator("[aria-current=true]")
    bob.join(ada.host("Chess", "White"))
    type_moves([ada, bob], "e4 e5 Nf3")
    ada.move_field.press("Home")
    ada.move_field.press("f")
    expect(current).to_have_text("Nf3")
    expect(ada.page.locator(".near-seat")).to_contain_text("Ada")

    ada.move_field.blur()
    for key, shown in [("ArrowLeft", ["e5"]), ("Home", []), ("ArrowRight", ["e4"]), ("End", ["Nf3"])]:
        ada.page.keyboard.press(key)
        expect(current).to_have_text(shown)
    ada.page.keyboard.press("f")
    expect(ada.page.locator(".near-seat")).to_contain_text("Bob")


def test_a_hidden_tab_calls_by_title_sound_and_notification_while_they_are_on(ada, bob):
    ada.page.add_init_script("""
        window.notes = 0;
        window.shown = [];
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
        window.Notification = class {
            static permission = "default";
            static requestPermission = async () => (Notification.permission = "granted");
            constructor(title, { body }) {
                shown.push(body);
                throw new TypeError("Illegal constructor, as on Android");
            }
        };
    """)
    bob.join(ada.host("Chess", "White"))
    type_moves([ada, bob], "e4 e6 d4")
    assert ada.page.evaluate("[notes > 0, Notification.permission]") == [True, "default"]

    ada.press("Sound")
    ada.page.reload()
    expect(ada.button("Sound")).to_have_attribute("aria-pressed", "false")
    ada.press("Sound")
    ada.page.evaluate("notes = 0")
    ada.press("Notify me when I am away")
    ada.set_hidden(True)
    type_moves([bob, ada], "Bb4")
    expect(ada.page).to_have_title(re.compile("^Check · Your turn"))
    assert ada.page.evaluate("shown") == [isolated("[Bob] played bishop b4, check. Your turn.")]
    assert ada.page.evaluate("notes") > 0
