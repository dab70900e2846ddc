from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.support.client import Account
from tests.support.school import SchoolClass
from tests.support.waiting import eventually

TWO_GAMES = '[White "Réti"]\n[Black "Euwe"]\n\n1. e4 {<b>Best</b>} e5 (1... c5) *\n\n[Event "Queen pawn"]\n\n1. d4 *'


def chapters(visitor):
    return visitor.page.get_by_role("combobox", name="Chapter", exact=True)


def play(visitor, path, written):
    visitor.move_piece(path)
    expect(visitor.page.locator(".here strong")).to_have_text(written)


def saving(visitor):
    return visitor.page.locator(".study-bar").get_by_role("status")


def test_a_teacher_imports_arranges_shares_and_leads_a_study_and_a_pupil_copies_it(ada, bob, server):
    school, page = SchoolClass(server, pupils=1), ada.page
    ada.come_as(school.teacher, "/studies")
    ada.press("Import PGN")
    page.get_by_label("Name").fill("Openings")
    page.get_by_label("PGN file").set_input_files(
        {"name": "a.pgn", "mimeType": "", "buffer": TWO_GAMES.encode("cp1252")}
    )
    ada.press("Import")
    ada.sees("Imported, with 1 thing to check.")
    ada.press("Open")
    ada.sees("<b>Best</b>")
    ada.press("Edit chapter")
    page.get_by_label("Name").fill("King pawn")
    page.get_by_label("Place").select_option("Chapter 2")
    ada.press("Save")
    expect(chapters(ada).get_by_role("option")).to_contain_text(["Queen pawn", "King pawn"])
    ada.press("Share and more")
    page.get_by_label("Share with").select_option("7C")
    ada.press("Save")
    ada.sees("Shared with [7C]")
    ada.press("Lead the group")
    ada.sees("Following: 0 of 1")
    audit(ada)
    ada.press("Stop leading")
    expect(ada.button("Lead the group")).to_be_visible()

    bob.page.set_viewport_size({"width": 320, "height": 568})
    bob.come_as(school.pupils[0], "/studies")
    bob.sees("Openings")
    bob.page.get_by_role("link", name="Openings").tap()
    expect(saving(bob)).to_have_text("Read only")
    chapters(bob).select_option(index=1)
    bob.sees("<b>Best</b>")
    bob.press("Share and more")
    bob.press("Make a copy")
    expect(saving(bob)).to_have_text("Saved")
    bob.press("New chapter")
    bob.page.get_by_role("combobox", name="Game").select_option("connect4")
    bob.press("Create")
    expect(chapters(bob).get_by_role("option")).to_have_count(3)
    expect(bob.page.get_by_role("dialog")).to_have_count(0)
    assert not bob.scrolls_sideways()
    bob.press("Share and more")
    bob.press("Delete study")
    bob.button("Delete study").press("Enter")
    expect(bob.page.get_by_role("link", name="Openings")).to_have_count(1)


def test_no_change_is_lost_to_leaving_a_lost_answer_or_another_tab(ada, server):
    owner, page = Account(server), ada.page
    ada.come_as(owner, "/analysis")
    play(ada, "e2e4", "1. e4")
    ada.press("Save as study")
    ada.press("Save")
    expect(saving(ada)).to_have_text("Saved")
    study_id, chapter_id = page.url.split("/")[-1].split("?chapter=")
    path = f"/v1/studies/{study_id}/chapters/{chapter_id}"

    def stored(path=path):
        return [node["notation"] for node in owner.read(path)["chapter"]["nodes"][1:]]

    def lose_the_answer(route):
        route.fetch()
        route.fulfill(body="cut off")

    page.route(f"**{path}", lose_the_answer)
    play(ada, "d2d4", "1. d4")
    expect(saving(ada)).to_have_text("Kept on this device")
    play(ada, "d7d5", "1… d5")
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(server.url)
    page.unroute(f"**{path}")
    assert stored() == ["e4", "d4"]
    page.goto(f"{server.url}/studies/{study_id}")
    expect(saving(ada)).to_have_text("Saved")
    assert stored() == ["e4", "d4", "d5"]

    elsewhere = owner.read(path)
    elsewhere["chapter"]["nodes"].pop()
    owner.request("PUT", path, json=elsewhere).raise_for_status()
    # The refusal comes under a status that the browser is expected to log.
    page.route(f"**{path}", lambda route: route.fulfill(response=route.fetch(), status=422))
    play(ada, "c2c4", "1. c4")
    ada.sees("your version is now a chapter of its own")
    expect(saving(ada)).to_have_text("Saved")
    play(ada, "c7c5", "1… c5")
    apart = f"/v1/studies/{study_id}/chapters/{page.url.split('=')[-1]}"
    page.goto(server.url)
    eventually(lambda: stored(apart) == ["e4", "d4", "d5", "c4", "c5"])
    assert stored() == ["e4", "d4"]
