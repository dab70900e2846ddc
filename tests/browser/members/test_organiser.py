import re

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.visitor import play_chess
from tests.support.client import PASSWORD, Account, Caller, Match, Organiser

PUPILS = ["Lovelace;Ada", "Núñez;José", *(f"{number};Pupil" for number in range(28))]
CLASS_LIST = "\r\n".join(["Class;Surname;First name", *(f"7B;{name}" for name in [*PUPILS, "LOVELACE;Ada"])])


def cards_of(teacher):
    """Each name's password and address."""
    words = teacher.part("Sign-in cards").get_by_role("definition").all_inner_texts()
    return {words[at]: tuple(words[at + 1 : at + 3]) for at in range(0, len(words), 3)}


def test_the_organisers_first_five_minutes_lead_to_a_pupils_first_rated_game(visit, own_server):
    teacher = visit("Ms Hopper", url=own_server.url)
    teacher.page.goto(f"{own_server.url}/setup#{own_server.setup_key}")
    teacher.sees("Set up your club")
    audit(teacher)
    teacher.give("Ms Hopper", PASSWORD)
    saved = {"name": "7B.csv", "mimeType": "text/csv", "buffer": CLASS_LIST.encode("cp1252")}
    teacher.page.get_by_label("choose a class list").set_input_files(saved)
    teacher.press("Show the names")
    teacher.sees("in the list twice")
    teacher.page.get_by_label("Include line 32").uncheck()
    teacher.press("Make accounts")
    teacher.sees("30 sign-in cards")
    cards = cards_of(teacher)
    teacher.press("Make the club private")
    teacher.press("Shut out guests")
    teacher.sees("The club is private")

    with teacher.page.expect_event("dialog") as warning:
        teacher.page.once("dialog", lambda dialog: dialog.accept())
        teacher.page.reload()
    assert warning.value.type == "beforeunload"
    teacher.sees("30 sign-in cards")
    teacher.page.emulate_media(media="print")
    printed = teacher.page.locator("body").inner_text().split()
    assert printed == " ".join(f"Name {n} Password {p} Sign in at {at}" for n, (p, at) in cards.items()).split()

    pupils = []
    for name, phone in [("Ada Lovelace", False), ("José Núñez", True)]:
        password, address = cards[name]
        pupil = visit(name, phone=phone, url=address)
        expect(pupil.headline).to_have_text("Sign in")
        expect(pupil.page.get_by_role("link")).to_have_text(["Kibitz", "Preferences", "Credits", "Licences"])
        if phone:
            audit(pupil)
        pupil.give(name, password)
        pupil.page.get_by_label("Play for rating").check()
        pupil.part("Find an opponent").get_by_role("button", name="5 + 3").click()
        pupils.append(pupil)
    for pupil in pupils:
        pupil.sees("· you")
    white, black = sorted(pupils, key=lambda pupil: pupil.name not in pupil.seat("White").inner_text())
    play_chess([white, black], "f2f3 e7e5 g2g4 d8h4")
    expect(black.headline).to_have_text("You won")
    expect(black.seat("Black")).to_contain_text("+162")

    pupils[0].press("Sign out")
    expect(pupils[0].headline).to_have_text("Sign in")


def test_from_a_phone_the_organiser_ends_a_game_resets_a_password_bans_and_restores(visit, own_server):
    organiser, ada = Organiser(own_server), Account(own_server, "Ada")
    match = Match(own_server, players=[ada, Account(own_server, "W" * 30)])
    match.play("e4 e5")
    teacher = visit("Organiser", phone=True, url=own_server.url)
    teacher.page.goto(f"{own_server.url}/organiser")
    teacher.give(organiser.name, PASSWORD)

    teacher.press("End…")
    teacher.page.get_by_label("wins as Black").check()
    teacher.press("End game")
    teacher.sees("There are none")
    assert match.snapshot()["outcome"] == {"winner": 1, "reason": "adjudicated"}

    teacher.page.get_by_label("Type names").fill("Turing, Alan\n<b>")
    teacher.press("Show the names")
    teacher.press("Make accounts")
    teacher.sees("Made 1 account")
    expect(teacher.page.get_by_label("Name on line")).to_have_value("<b>")
    teacher.page.get_by_role("checkbox", name="Chat").tap()
    expect(teacher.page.get_by_role("checkbox", name="Chat")).to_be_checked()
    assert organiser.read("/v1/me")["settings"]["chat"]
    assert not teacher.scrolls_sideways()
    audit(teacher)

    teacher.page.get_by_label("Find a player").fill("ada")
    expect(teacher.rows("Players")).to_have_text([re.compile("^Ada")])
    teacher.press("Manage Ada")
    teacher.press("Reset password")
    expect(teacher.page.get_by_role("heading", name="2 sign-in cards")).to_be_focused()
    password, _ = cards_of(teacher)["Ada"]
    for action, row, status in [("Ban", "AdaBannedManage", 403), ("Restore", "AdaManage", 201)]:
        teacher.press("Manage Ada")
        teacher.press(action)
        expect(teacher.rows("Players")).to_have_text([row])
        expect(teacher.button("Manage Ada")).to_be_focused()
        assert Caller(own_server).post("/v1/sessions", name="Ada", password=password).status_code == status

    teacher.press("Put away…")
    teacher.press("I have printed or copied them")
    expect(teacher.part("Sign-in cards")).to_have_count(0)
    expect(teacher.page.locator("body")).not_to_contain_text(password)


def test_a_game_that_the_organiser_aborts_is_said_to_be_early_only_if_it_was(visit, own_server):
    organiser, watcher = Organiser(own_server), visit("Cy", url=own_server.url)
    for moves, why in [
        ("e4", "It was called off before everyone had moved."),
        ("e4 e5", "The organiser called the game off."),
    ]:
        match = Match(own_server)
        match.play(moves)
        organiser.post(f"/v1/organiser/tables/{match.id}/end", result="abort").raise_for_status()
        watcher.page.goto(f"{own_server.url}/t/{match.id}")
        watcher.sees(f"Game aborted{why}")


def test_a_teacher_puts_an_awkward_list_right_and_outlives_a_lost_reply(visit, own_server):
    teacher = visit("Organiser", phone=True, url=own_server.url)
    page = teacher.page
    teacher.come_as(Organiser(own_server), "/sign-up")
    teacher.sees("stay signed in")
    page.goto(f"{own_server.url}/organiser")
    rows = "Nazwisko;Imię;Nr\nBąk;Paweł;1\nSmith;Jack;2\nSmith;Jack;3\nLeft;Has;4\nRazem;;"
    saved = {"name": "4B.csv", "mimeType": "text/csv", "buffer": rows.encode("cp1250")}
    page.get_by_label("choose a class list").set_input_files(saved)
    teacher.press("Show the names")
    teacher.sees("not UTF-8")
    page.get_by_label("encoding").select_option("windows-1250")
    expect(page.get_by_label("Name on line 2")).to_have_value("Bąk Paweł")
    page.get_by_label("Column 1").uncheck()
    page.get_by_label("Column 1").check()
    expect(page.get_by_label("Name on line 2")).to_have_value("Paweł Bąk")
    expect(page.get_by_label("Include line 6")).not_to_be_checked()
    audit(teacher)
    assert not teacher.scrolls_sideways()
    page.get_by_label("Name on line 4").fill("Jack T Smith")
    page.get_by_label("Include line 5").uncheck()

    page.route("**/accounts?columns=*", lambda route: route.fulfill(body=route.fetch().body()[:20]), times=1)
    teacher.press("Make accounts")
    expect(teacher.alert).to_be_visible()
    teacher.press("Make accounts")
    teacher.sees("3 sign-in cards")
    page.get_by_label("Address on the cards").fill("http://chess.school")
    page.once("dialog", lambda dialog: dialog.accept())
    page.reload()
    teacher.sees("3 sign-in cards")
    cards = cards_of(teacher)
    assert list(cards) == ["Paweł Bąk", "Jack Smith", "Jack T Smith"]
    password, address = cards["Paweł Bąk"]
    assert address == "http://chess.school"
    assert Caller(own_server).post("/v1/sessions", name="pawel bak", password=password).status_code == 201

    page.get_by_role("button", name="Print this card").first.tap()
    page.emulate_media(media="print")
    expect(page.get_by_role("definition")).to_have_text(["Paweł Bąk", password, address])
