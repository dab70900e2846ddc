"""The wheel, a replay's clocks, giving time, and long names."""

from playwright.sync_api import expect

from tests.support.archive import search, upload
from tests.support.client import Account, Match

CLOCK = {"initial_s": 300, "increment_s": 0}
NAMES = ["Ada Augusta King-Noel Lovelace", "Wolfeschlegelsteinhausenberger", "Ada Lovelace", "Bo Li", "Cy Ng", "Di Wu"]

FIND_CUT_NAMES = """() => [...document.querySelectorAll(".seat :is(bdi, .rating, .clock)")].filter((part) => {
    const own = part.getBoundingClientRect();
    const room = part.closest(".seat").getBoundingClientRect();
    const isClipped = part.parentElement.scrollWidth > part.parentElement.clientWidth + 1;
    return isClipped || own.left < room.left || own.right > room.right || own.bottom > room.bottom;
}).map((part) => part.textContent)"""

# Whether the board took each turn of the wheel, and so kept the page from scrolling.
TURN_WHEEL = """async (deltas) => {
    const taken = [];
    for (const deltaY of deltas) {
        const event = new WheelEvent("wheel", { deltaY, bubbles: true, cancelable: true });
        taken.push(!document.querySelector(".board-grid").dispatchEvent(event));
        await Promise.resolve();
    }
    return taken;
}"""


def shows(visitor, move):
    expect(visitor.page.locator(".moves [aria-current=true]")).to_have_text(move)


def test_time_is_given_and_the_wheel_replays_the_game_with_its_clocks(ada, server):
    match = Match(server, clock=CLOCK)
    match.play("e4 e5")
    ada.come_as(match.players[0], f"/t/{match.id}")
    ada.press("Give 15 seconds")
    expect(ada.clock("Black")).to_have_text("5:15")
    assert ada.page.evaluate(TURN_WHEEL, [-100, 100]) == [False, False]

    match.play("Nf3")
    shows(ada, "Nf3")
    ada.page.locator(".board-grid").hover()
    ada.page.mouse.wheel(0, -100)
    shows(ada, "e5")
    expect(ada.page.locator(".clock.running")).to_have_count(1)

    match.players[1].act(match.id, "resign").raise_for_status()
    expect(ada.clock("Black")).to_have_text("5:00")
    assert ada.page.evaluate(TURN_WHEEL, [-100, -100, -100]) == [True, True, False]
    assert all(ada.page.evaluate(TURN_WHEEL, [5] * 16))
    shows(ada, "e5")

    ada.page.get_by_role("link", name="Analyse").click()
    expect(ada.page.locator(".here strong")).to_have_text("Start")
    ada.page.locator(".board-grid").hover()
    ada.page.mouse.wheel(0, 100)
    expect(ada.page.locator(".here strong")).to_contain_text("e4")


def test_an_imported_game_shows_its_recorded_clocks(ada, server):
    member = Account(server)
    pgn = '[White "Timed Tess"]\n[TimeControl "180+2"]\n\n'
    pgn += "1. e4 {[%clk 0:02:58]} e5 {[%clk 0:02:41]} 2. Qh5 {[%clk 0:01:07]} 1-0"
    upload(member, pgn)
    table_id = search(member, player="Timed Tess")["games"][0]["id"]
    ada.come_as(member, f"/t/{table_id}")
    expect(ada.page.get_by_role("timer")).to_have_text(["2:41", "1:07"])
    ada.press("Start")
    expect(ada.page.get_by_role("timer")).to_have_text(["3:00", "3:00"])


def test_long_names_fit_at_every_width(ada, server):
    players = [Account(server, name) for name in NAMES]
    two = Match(server, players=players[:2], clock={"initial_s": 5400, "increment_s": 30}, rated=True)
    two.play("e4 d5 exd5 Qxd5 Nc3 Qxg2 Bxg2 Bh3 Bxb7 Nc6 Bxa8")
    six = Match(server, "line", players=players, options={"seats": 6, "rows": 12, "cols": 12}, clock=CLOCK)
    for match, ratings in ((two, 2), (six, 0)):
        ada.come_as(players[0], f"/t/{match.id}")
        expect(ada.page.locator(".seat bdi")).to_have_count(len(match.players))
        expect(ada.page.locator(".seat .rating")).to_have_count(ratings)
        for width, height in [(320, 568), (768, 1024), (1024, 768), (1280, 720), (1920, 1080)]:
            ada.page.set_viewport_size({"width": width, "height": height})
            assert ada.page.evaluate(FIND_CUT_NAMES) == []
            assert not ada.scrolls_sideways()
            if width >= 1280:
                name = ada.page.locator(".masthead .player-name > :first-child")
                assert name.evaluate("name => name.scrollHeight - name.clientHeight") <= 2
