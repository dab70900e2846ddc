"""Bob is on poor Wi-Fi: his page comes through a proxy."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import type_moves
from tests.support.proxy import Proxy
from tests.support.waiting import eventually


@pytest.fixture
def wifi(server):
    with Proxy(server.port) as proxy:
        yield proxy


@pytest.fixture
def bob(wifi, visit):
    return visit("Bob", phone=True, url=wifi.url)


@pytest.fixture(autouse=True)
def game_under_way(ada, bob):
    bob.join(ada.host_by_api(clock={"initial_s": 300, "increment_s": 0}))
    type_moves([ada, bob], "e4 e5")


def test_lag_is_refunded_and_the_move_shows_before_it_is_answered(ada, bob, wifi, server):
    bob.page.evaluate("""() => {
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {
            window.thinkMs ??= JSON.parse(text).think_ms;
            send.call(this, text);
        };
        const count = (selector) => document.querySelectorAll(selector).length;
        new MutationObserver(() => {
            if (count(".pieces [data-square=c6]"))
                window.firstShown ??= [count("[aria-label=Moves] button"), count(".clock.running")];
        }).observe(document.body, { childList: true, subtree: true });
    }""")
    wifi.delay_s = 0.8
    began = time.monotonic()
    type_moves([ada, bob], "Nf3")
    eventually(lambda: bob.seconds_left("Black") <= 298)
    bob.move_piece("b8c6")
    eventually(lambda: len(ada.snapshot(server.url)["moves"]) == 4)
    turn_ms = 1000 * (time.monotonic() - began)

    assert bob.page.evaluate("firstShown") == [3, 0], "the clock stops before the server answers"
    charged_ms = 300_000 - ada.snapshot(server.url)["clocks_ms"][1]
    assert 0 < bob.page.evaluate("thinkMs") - 500 <= charged_ms <= turn_ms - 1500


def test_a_silent_link_is_shown_and_replaced(ada, bob, wifi):
    wifi.black_hole()
    type_moves([ada], "Nf3")
    expect(bob.alert).to_contain_text("Reconnecting")
    wifi.restore()
    expect(bob.piece("f3")).to_be_visible()
    expect(bob.alert).to_have_count(0)


def test_a_page_pings_a_silent_socket_sooner_while_it_waits_with_little_time(visit):
    host, cy = visit("Di"), visit("Cy")
    cy.page.add_init_script("""
        const every = setInterval;
        window.setInterval = (tick, ms) => {
            if (String(tick).includes("ping")) window.quietMs = ms;
            return every(tick, ms);
        };
    """)
    cy.join(host.host_by_api(clock={"initial_s": 60, "increment_s": 0}))
    type_moves([host, cy], "e4 e5")
    eventually(lambda: cy.page.evaluate("quietMs") == 3000)
    type_moves([host], "Nf3")
    eventually(lambda: 5000 < cy.page.evaluate("quietMs") <= 6000)


def test_returning_to_the_tab_replaces_a_dead_socket_without_waiting_for_a_heartbeat(ada, bob, wifi, server):
    bob.fake_the_clock()
    bob.page.add_init_script("""
        const every = setInterval;
        window.setInterval = (tick, ms) => (ms < 1000 ? every(tick, ms) : 0);
    """)
    bob.page.reload()
    expect(bob.moves).to_have_count(2)
    bob.set_hidden(True)
    wifi.black_hole()
    type_moves([ada], "Nf3")
    wifi.restore()
    bob.page.clock.run_for(10_000)  # longer than a heartbeat and its patience
    expect(bob.moves).to_have_count(2)

    bob.set_hidden(False)
    expect(bob.piece("f3")).to_be_visible()
    bob.sees_the_servers_clock("Black", server.url)


def test_a_move_whose_answer_is_lost_is_played_and_announced_once(ada, bob, wifi):
    type_moves([ada, bob], "Nf3")
    wifi.lose_replies()
    bob.move_piece("b8c6")
    expect(ada.moves).to_have_count(4)
    type_moves([ada], "Bb5")
    wifi.cut()
    expect(bob.moves).to_have_text(["e4", "e5", "Nf3", "Nc6", "Bb5"])
    expect(bob.alert).to_have_count(0)
    type_moves([bob, ada], "a6")
    heard = " ".join(bob.announcements.all_inner_texts())
    assert [heard.count(square) for square in ("e4", "e5", "f3", "c6", "b5", "a6")] == [1] * 6


def test_a_move_made_while_the_link_is_down_is_sent_later_but_an_offer_is_not(ada, bob, wifi, server):
    type_moves([ada, bob], "Nf3")
    wifi.black_hole()
    bob.press("Offer draw")
    expect(bob.alert).to_contain_text("Reconnecting")
    bob.move_piece("b8c6")
    expect(bob.alert).to_contain_text("Your move will be sent")
    expect(bob.piece("c6")).to_be_visible()
    wifi.restore()
    wifi.cut()
    for player in (ada, bob):
        expect(player.moves).to_have_text(["e4", "e5", "Nf3", "Nc6"])
    assert ada.snapshot(server.url)["offers"] == []


def test_a_move_that_a_node_cannot_store_is_sent_again_over_a_new_socket(ada, bob):
    sockets = []

    def lose_the_database_at_the_first(socket):
        node = socket.connect_to_server()
        sockets.append(socket)

        def answer(text):
            if request_id := json.loads(text).get("request_id"):
                socket.send(json.dumps({"type": "error", "code": "unavailable", "request_id": request_id}))
            else:
                node.send(text)

        if len(sockets) == 1:
            socket.on_message(answer)

    bob.page.route_web_socket("**/socket?presence=true", lose_the_database_at_the_first)
    bob.page.reload()
    type_moves([ada, bob], "Nf3")
    bob.move_piece("b8c6")
    expect(ada.moves).to_have_text(["e4", "e5", "Nf3", "Nc6"])
    expect(bob.alert).to_have_count(0)


def test_without_a_connection_no_clock_runs_down_or_warns(ada, bob, wifi):
    bob.fake_the_clock()
    bob.page.reload()
    type_moves([ada, bob], "Nf3")
    wifi.black_hole()
    expect(bob.alert).to_contain_text("If the server is down, the clocks have stopped.")
    shown = bob.clock("Black").inner_text()
    bob.page.clock.fast_forward(400_000)
    expect(bob.clock("Black")).to_have_text(shown)
    expect(bob.page.locator(".clock.low, .clock.running")).to_have_count(0)
    expect(bob.announcements.filter(has_text="running low")).to_have_count(0)


@pytest.mark.parametrize("fault", [Proxy.black_hole, Proxy.lose_replies])
def test_a_resignation_outlasts_a_lost_link_and_counts_once(fault, ada, bob, wifi):
    fault(wifi)
    bob.press("Resign")
    bob.press("Yes, resign")
    bob.sees("Resigning…")
    wifi.restore()
    wifi.cut()
    for player in (ada, bob):
        player.sees("[Bob] resigned.")
    expect(bob.button("Rematch")).to_be_enabled()
    expect(bob.alert).to_have_count(0)


def test_an_earlier_position_that_cannot_be_fetched_is_not_claimed_to_be_shown(ada):
    ada.page.reload()
    ada.page.route("**/views/1", lambda route: route.fulfill(body="not the server"), times=1)
    ada.press("e4")
    expect(ada.alert).to_contain_text("cannot be reached")
    expect(ada.button("e5")).to_have_attribute("aria-current", "true")
    expect(ada.headline).to_have_text("Your turn")

    ada.press("e4")
    expect(ada.piece("e7")).to_be_visible()
    expect(ada.headline).to_have_text("Earlier position")
    expect(ada.alert).to_have_count(0)
