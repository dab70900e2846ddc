"""Takes the README's pictures, of a real server with an example class. Usage: python -m scripts.screenshots"""

import shutil
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import DESKTOP, PHONE, Visitor
from tests.support.client import Account, Organiser
from tests.support.server import Server
from tests.support.tournament import Event

PICTURES = Path(__file__).parents[1] / "docs" / "screenshots"
NAMES = "Ada Bob Cleo Dev Eve Finn Gus Hana Ivo Jo Kai Lena Matthew Nia Omar Pia"
GAMES = [
    "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7 Kxf7 Qf3+ Ke6",
    "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3",
    "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6",
    "e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3 Qb6",
    "c4 e5 Nc3 Nf6 g3 d5 cxd5 Nxd5 Bg2",
    "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 f3 O-O",
    "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7",
    "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5 Ng3",
]
LEGALS_MATE = "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#"


def take(browser, server):
    def visit(caller, path, device=DESKTOP):
        visitor = Visitor(browser.new_context(**device, reduced_motion="reduce").new_page(), caller.name, touch=False)
        visitor.come_as(caller, path)
        return visitor

    teacher, pupils = Organiser(server), [Account(server, name) for name in NAMES.split()]
    group_id = teacher.post("/v1/organiser/groups", name="7C").raise_for_status().json()["id"]
    for pupil in pupils:
        teacher.request("PUT", f"/v1/organiser/groups/{group_id}/members/{pupil.id}").raise_for_status()
    event = Event(teacher, rounds=5, group=group_id, rated=True, clock={"initial_s": 600, "increment_s": 5})
    event.enter(*pupils)
    event.pair()
    first_round = event.pairings()
    for pairing in first_round:
        event.play(pairing, pupils, LEGALS_MATE)

    loser = event.seated(first_round[0], pupils)[1]
    phone = visit(loser, f"/review/{first_round[0]['table']}", PHONE | {"device_scale_factor": 1.25})
    expect(phone.part("Turning points")).to_be_visible(timeout=90_000)
    phone.page.screenshot(path=PICTURES / "review.png")

    event.pair()
    with ExitStack() as present:
        for pairing, moves in zip(boards := event.pairings(2), GAMES, strict=True):
            event.play(pairing, pupils, moves)
            for pupil in event.seated(pairing, pupils):
                present.enter_context(pupil.socket(pairing["table"]))
        player = visit(event.seated(boards[0], pupils)[0], f"/t/{boards[0]['table']}")
        expect(player.page.locator(".input-enabled")).to_be_attached()
        player.square("c4").click()
        player.page.screenshot(path=PICTURES / "game.png")

        lesson = visit(teacher, f"/groups/{group_id}")
        expect(lesson.rows("Live boards")).to_have_count(len(GAMES))
        lesson.part("Live boards").scroll_into_view_if_needed()
        lesson.page.screenshot(path=PICTURES / "lesson.png")

        wall = visit(teacher, f"/wall/{event.id}")
        expect(wall.page.locator(".wall-list .name").first).to_be_visible()
        wall.page.screenshot(path=PICTURES / "wall.png")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(Path(folder), rate_limits="off") as server, sync_playwright() as driver:
        take(driver.chromium.launch(executable_path=shutil.which("chromium-headless-shell")), server)
