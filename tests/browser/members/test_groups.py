import re
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.visitor import isolated
from tests.support.client import Account, Match, Organiser
from tests.support.school import SchoolClass

YEAR_LIST = "Name,Class\nAda Lovelace,7C\nAlan Turing,7C\nGrace Hopper,11A\nMadonna,11A"


def sizes(organiser):
    return {group["name"]: group["size"] for group in organiser.read("/v1/organiser/groups")["groups"]}


def test_an_organiser_fills_groups_moves_pupils_appoints_a_teacher_and_rolls_the_year(visit, own_server):
    organiser, teacher = Organiser(own_server), Account(own_server, "Mr Chips")
    head = visit("Organiser", url=own_server.url)
    page = head.page
    head.come_as(organiser, "/organiser")
    page.get_by_label("Type names").fill(YEAR_LIST)
    head.press("Show the names")
    page.get_by_label("groups by class").select_option("2")
    head.sees("Joins [11A]")
    page.get_by_label("Include line 5").check()
    head.press("Make accounts")
    head.sees("4 sign-in cards")
    assert sizes(organiser) == {"7C": 2, "11A": 2}

    page.get_by_label("New group").fill("7D")
    head.press("Make group")
    head.press("Manage 7D")
    page.get_by_label("Find someone to teach it").fill("chips")
    head.press(isolated("Add [Mr Chips] as a teacher"))
    expect(head.button(isolated("Remove [Mr Chips] as a teacher"))).to_be_visible()
    audit(head)
    head.press("Close")
    assert teacher.read("/v1/me")["teacher"]

    head.part("Players").get_by_role("combobox").select_option(label="7C")
    expect(head.rows("Players")).to_have_count(2)
    page.get_by_label("Select Alan Turing").check()
    head.press("Manage 1 selected")
    page.get_by_label("Move from").select_option(label="7D")
    head.press("Move")
    expect(head.rows("Players")).to_have_text([re.compile("^Ada")])

    head.press("New school year…")
    page.get_by_role("group", name="11A").get_by_label("Leaving").check()
    audit(head)
    head.press("Start the new year")
    expect(head.part("Groups").get_by_role("link")).to_have_text(["8C", "8D", re.compile(r"11A \(left \d{4}\)")])
    accounts = organiser.read("/v1/organiser/accounts")["accounts"]
    assert [each["player"]["name"] for each in accounts if each["status"] == "cancelled"] == ["Grace Hopper", "Madonna"]

    head.part("Players").get_by_role("combobox").select_option(label="Everyone")
    head.press("Select all")
    head.press("Manage 4 selected")
    head.press("Restore accounts")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(head.part("Players")).not_to_contain_text("Cancelled")

    page.get_by_text("Show what staff have done").click()
    head.sees("[Organiser] took [Alan Turing] out of [8C].")
    head.press("Manage Ada Lovelace")
    page.get_by_role("combobox", name="Role").select_option("organiser")
    head.press("Change role")
    head.sees("[Organiser] made [Ada Lovelace] an organiser.")


def test_a_teacher_on_a_phone_adds_a_pupil_and_prints_cards_for_the_class(visit, own_server):
    school, _ = SchoolClass(own_server), SchoolClass(own_server, name="Not theirs")
    teacher = visit("Teacher", phone=True, url=own_server.url)
    page = teacher.page
    teacher.come_as(school.teacher, "/organiser")
    expect(teacher.part("Groups").get_by_role("link")).to_have_text(["7C"])
    page.get_by_label("Type names").fill("Una Marsh")
    teacher.press("Show the names")
    teacher.press("Make accounts")
    expect(teacher.rows("Players")).to_have_count(3)

    teacher.press("Select all")
    teacher.press("Manage 3 selected")
    expect(page.get_by_role("dialog").get_by_role("button")).to_have_text(["Reset and print cards", ""])
    teacher.press("Reset and print cards")
    expect(page.get_by_role("heading", name="3 sign-in cards")).to_be_focused()
    assert school.pupils[0].get("/v1/me").status_code == 401
    assert not teacher.scrolls_sideways()
    audit(teacher)


def test_an_organiser_renames_exports_unlocks_and_erases_a_pupil(visit, own_server):
    organiser, pupil, rival = Organiser(own_server), Account(own_server, "Jak Smith"), Account(own_server, "Una")
    match = Match(own_server, players=(pupil, rival))
    match.play("f3 e5 g4 Qh4")
    head = visit("Organiser", phone=True, url=own_server.url)
    page, dialog = head.page, head.page.get_by_role("dialog")
    head.come_as(organiser, "/organiser")
    head.press("Manage Jak Smith")
    dialog.get_by_role("textbox").fill("Jack Smith")
    head.press("Rename")
    head.press("Manage Jack Smith")
    with page.expect_download() as download:
        dialog.get_by_role("link", name="Download their data").tap()
    assert b"Jack Smith" in ZipFile(download.value.path()).read("games.pgn")
    with page.expect_response("**/lock") as lifted:
        head.press("Lift a lock")
    assert lifted.value.ok

    page.reload()
    head.press("Manage Jack Smith")
    expect(dialog.get_by_role("heading", name="Jack Smith")).to_be_in_viewport()
    dialog.get_by_text("Erase…").tap()
    audit(head)
    page.get_by_label("I mean to erase this player").check()
    head.press("Erase for good")
    expect(head.part("Players")).not_to_contain_text("Smith")
    head.come_as(rival, f"/t/{match.id}")
    head.sees("Erased player")
    expect(page.get_by_role("link", name="Erased player")).to_have_count(0)
