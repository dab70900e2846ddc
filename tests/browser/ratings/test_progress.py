from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.support.school import SchoolClass


def test_a_teacher_sets_a_rating_enters_a_result_once_downloads_the_table_and_strikes_it_out(bob, server):
    group = SchoolClass(server)
    winner, loser = group.pupils
    bob.come_as(group.teacher, f"/groups/{group.id}")
    progress, dialog = bob.part("Progress"), bob.page.get_by_role("dialog")
    cells = progress.get_by_role("row").filter(has_text=winner.name).get_by_role("cell")
    progress.get_by_role("combobox").select_option(label="Rapid chess")

    bob.press("Set a starting rating")
    dialog.get_by_label("Pupil").select_option(winner.id)
    dialog.get_by_role("spinbutton").fill("1500")
    bob.press("Set the rating")
    bob.sees("starts at 1500")
    bob.page.keyboard.press("Escape")
    expect(cells.first).to_have_text("1500?")

    def lose_the_reply(route):
        route.fetch()
        route.fulfill(body="")

    bob.press("Enter a result")
    for field, value in ("first", loser.id), ("second", winner.id), ("result", "0-1"):
        dialog.locator(f"[name={field}]").select_option(value)
    bob.page.route("**/results", lose_the_reply, times=1)
    bob.press("Enter the result")
    expect(dialog.get_by_role("alert")).to_be_visible()
    bob.press("Enter the result")
    expect(dialog.get_by_role("status")).to_contain_text("beat")
    audit(bob)
    bob.page.keyboard.press("Escape")
    expect(cells.nth(2)).to_have_text("1")
    audit(bob)
    assert not bob.scrolls_sideways()

    progress.get_by_label("To", exact=True).fill("2020-01-01")
    expect(cells.nth(2)).to_have_text("0")
    with bob.page.expect_download() as download:
        progress.get_by_role("link", name="Download CSV").tap()
    assert f'"{winner.name}",0,0,0,0,"chess-rapid",0,1500,0' in download.value.path().read_text("utf-8-sig")

    progress.get_by_label("To", exact=True).fill("")
    expect(cells.nth(2)).to_have_text("1")
    bob.press("Strike out a result")
    dialog.get_by_role("listitem").get_by_role("button").tap()
    audit(bob)
    bob.press("Strike it out")
    expect(dialog.get_by_role("status")).to_contain_text("Struck out")
    expect(dialog.get_by_role("listitem")).to_have_count(0)
    bob.page.keyboard.press("Escape")
    expect(cells.first).to_have_text("1500?")


def test_a_pupil_narrows_the_leaderboard_to_their_group_and_finds_it_so_on_return(bob, server):
    groups = SchoolClass(server), SchoolClass(server)
    for group in groups:
        game = {"pool": "connect4", "seats": [each.id for each in group.pupils], "result": "1-0", "key": "k"}
        group.teacher.post(f"/v1/organiser/groups/{group.id}/results", **game).raise_for_status()
    bob.come_as(groups[0].pupils[0], "/leaderboards#connect4")
    bob.sees(groups[1].pupils[0].name)
    bob.page.get_by_label("Group").select_option(groups[0].id)
    names = [each.name for each in groups[0].pupils]
    expect(bob.page.get_by_role("rowheader")).to_have_text(names)
    bob.page.reload()
    expect(bob.page.get_by_role("rowheader")).to_have_text(names)
