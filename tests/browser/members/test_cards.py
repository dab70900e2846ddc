from base64 import b64encode
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.support.client import PASSWORD, Account, Caller, Organiser

JSQR = Path(__file__).parents[3] / "web/node_modules/jsqr/dist/jsQR.js"
DECODE = """async png => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), letter => letter.charCodeAt())]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return jsQR(canvas.getImageData(0, 0, image.width, image.height).data, image.width, image.height).data;
}"""


def scan_printed_card(page):
    page.emulate_media(media="print", color_scheme="dark")
    photograph = page.get_by_role("img", name="QR code that signs in").screenshot()
    page.evaluate(JSQR.read_text())
    return page.evaluate(DECODE, b64encode(photograph).decode())


def expect_signed_in(visitor, name):
    expect(visitor.page.get_by_role("banner").get_by_role("link", name=name)).to_be_visible()


def test_a_printed_card_signs_in_on_a_shared_device_until_it_is_reset(visit, own_server):
    organiser, url = Organiser(own_server), own_server.url
    organiser.allow(guests=False, sign_up=False, watching=False, own_passwords=False, closing=False)
    teacher, pupil = visit("Teacher", url=url), visit("Pupil", phone=True, url=url)
    teacher.come_as(organiser, "/organiser")
    teacher.page.get_by_label("Type names").fill("Zoë Müller")
    teacher.press("Show the names")
    teacher.press("Make accounts")
    link = scan_printed_card(teacher.page)
    player_id, password = link.partition("#card=")[2].split(".")

    asked = []
    pupil.page.on("request", lambda request: asked.append(f"{request.url.partition('#')[0]} {request.headers}"))
    pupil.page.goto(f"{url}/sign-in")
    pupil.page.get_by_label("This device is shared").check()
    pupil.page.goto(link)
    expect_signed_in(pupil, "Zoë Müller")
    assert [cookie["expires"] for cookie in pupil.page.context.cookies()] == [-1]
    history = pupil.page.context.new_cdp_session(pupil.page).send("Page.getNavigationHistory")["entries"]
    assert password not in f"{asked} {[entry['url'] for entry in history]} {own_server.log}"

    pupil.page.goto(f"{url}/account")
    pupil.sees("Download my data")
    expect(pupil.button("Change password").or_(pupil.button("Close account…"))).to_have_count(0)

    organiser.post(f"/v1/organiser/accounts/{player_id}/password").raise_for_status()
    pupil.page.goto(link)
    pupil.sees("ask your teacher for a new one")
    expect(pupil.page).to_have_url(f"{url}/sign-in")


def test_a_card_asks_before_it_signs_someone_else_out(bob, server):
    earlier, owner = Account(server), Account(server)
    bob.come_as(earlier)
    bob.page.goto(f"{server.url}/sign-in#card={owner.id}.{PASSWORD.replace(' ', '%20')}")
    bob.sees("signs you out of that account")
    audit(bob)
    bob.press("Sign in with this card")
    expect_signed_in(bob, owner.name)
    assert earlier.get("/v1/me").status_code == 401


def test_a_member_ends_their_session_on_another_device(bob, server):
    member = Account(server)
    lost = Caller(server, member.post("/v1/sessions", name=member.name, password=PASSWORD).json()["token"])
    bob.come_as(member, "/account")
    bob.page.get_by_role("button", name="End the sign-in of").tap()
    expect(bob.rows("Where you are signed in")).to_have_count(1)
    assert lost.get("/v1/me").status_code == 401
