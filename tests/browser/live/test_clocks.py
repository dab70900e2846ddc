import re

from playwright.sync_api import expect

from tests.browser.visitor import type_moves


def test_clocks_stay_right_when_the_device_changes_its_time_or_sleeps(ada, bob, server):
    def wait_for_a_tick():
        expect(ada.clock("White")).not_to_have_text(ada.clock("White").inner_text())

    bob.join(ada.host("Chess", "White", "5 + 3"))
    type_moves([ada, bob], "e4 e5")
    ada.page.evaluate("""() => {
        const hourAhead = Date.now() + 3600e3;
        window.Date = class extends Date {
            static now = () => hourAhead;
            constructor() { super(hourAhead); }
        };
    }""")
    wait_for_a_tick()
    ada.sees_the_servers_clock("White", server.url)

    # A sleeping device's monotonic clock falls behind the world.
    ada.page.evaluate("() => { const now = performance.now.bind(performance); performance.now = () => now() - 60e3 }")
    ada.set_hidden(False)
    wait_for_a_tick()
    ada.sees_the_servers_clock("White", server.url)


def test_a_custom_clock_shows_tenths_and_warns_once_when_low(ada, bob):
    ada.pick_game("Chess")
    for choice in ("White", "Custom"):
        ada.page.get_by_label(choice, exact=True).check()
    ada.page.get_by_label("Minutes each").fill("0")
    ada.page.get_by_label("Seconds a move").fill("11")
    ada.press("Play a friend")
    bob.join(ada.invitation())
    expect(ada.clock("White")).to_have_text("0:11")
    type_moves([ada, bob], "e4 e5")
    expect(ada.clock("White")).to_have_text(re.compile(r"^0:0[1-7]\.\d$"))
    expect(ada.clock("White")).to_contain_class("low")
    expect(ada.announcements.filter(has_text="Your time is running low")).to_have_count(1)


def test_a_days_per_move_clock_counts_in_days_and_refills_with_each_move(ada, bob):
    bob.join(ada.host("Chess", "White", "Days"))
    bob.sees("3 days a move")
    type_moves([ada, bob], "e4 e5 Nf3")
    expect(bob.clock("Black")).to_have_text("2d 23h")
    expect(bob.clock("White")).to_have_text("3 days")


def test_one_who_stays_sees_the_other_leave_and_claims_the_game(ada, bob):
    bob.join(ada.host("Chess", "White", "3 + 2"))
    type_moves([ada, bob], "e4 e5")
    expect(ada.seat("Black")).to_contain_text("here")
    bob.page.goto("about:blank")
    expect(ada.seat("Black")).to_contain_text("away")
    ada.sees("[Bob] has left. You can claim the game in 0:")
    expect(ada.button("Claim the game")).to_have_count(0)
    ada.button("Claim the game").click(timeout=60_000)
    ada.sees("You won[Bob] left the game.")
