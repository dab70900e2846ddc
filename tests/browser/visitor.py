"""One person at one browser, doing only what the pages let a person do."""

from urllib.parse import urlsplit

from playwright.sync_api import Locator, Page, expect

from tests.support.client import Caller
from tests.support.waiting import eventually

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True, "locale": "en-GB"}
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "locale": "en-GB"}


def isolated(text: str) -> str:
    """[Brackets] stand for the invisible marks that pages put around a name in a sentence."""
    return text.replace("[", "\u2068").replace("]", "\u2069")


class Visitor:
    def __init__(self, page: Page, name: str, *, touch: bool) -> None:
        self.page = page
        self.name = name
        self.touch = touch
        self.has_fake_clock = False
        self.headline = page.get_by_role("heading", level=1)
        self.alert = page.get_by_role("alert")
        self.moves = page.get_by_role("list", name="Moves").get_by_role("button")
        self.move_field = page.get_by_label("Type a move")
        self.announcements = page.get_by_role("log").get_by_role("paragraph")

    def fake_the_clock(self) -> None:
        self.has_fake_clock = True
        self.page.clock.install()

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name: str) -> None:
        self._tap(self.button(name))

    def sees(self, text: str) -> None:
        expect(self.page.get_by_role("main")).to_contain_text(isolated(text))

    def part(self, name: str) -> Locator:
        return self.page.get_by_role("region", name=name, exact=True)

    seat = part

    def rows(self, part: str) -> Locator:
        return self.part(part).get_by_role("listitem")

    def clock(self, seat: str) -> Locator:
        return self.seat(seat).get_by_role("timer")

    def seconds_left(self, seat: str) -> float:
        minutes, seconds = self.clock(seat).inner_text().split(":")
        return int(minutes) * 60 + float(seconds)

    def sees_the_servers_clock(self, side: str, server_url: str) -> None:
        """The server is asked before and after the page, so that slowness between readings does not matter."""

        def on_server() -> float:
            return self.snapshot(server_url)["clocks_ms"][["White", "Black"].index(side)] / 1000

        eventually(lambda: on_server() + 2 >= self.seconds_left(side) >= on_server() - 2)

    def snapshot(self, server_url: str) -> dict:
        """What the server holds of the table on this page."""
        return self.page.request.get(f"{server_url}/v1/tables/{urlsplit(self.page.url).path.split('/')[-1]}").json()

    def come_as(self, caller: Caller, path: str = "/") -> None:
        """Open a page as a player who signed in earlier."""
        self.page.context.add_cookies([{"name": "kibitz_token", "value": caller.token, "url": caller.server.url}])
        self.page.goto(caller.server.url + path)

    def give(self, name: str, password: str) -> None:
        """Send the form that asks for a name and a password."""
        form = self.page.locator("form").filter(has=self.page.get_by_label("Name", exact=True))
        form.get_by_label("Name", exact=True).fill(name)
        form.locator("[type=password]").fill(password)
        self.page.keyboard.press("Enter")

    def pick_game(self, title: str) -> None:
        self._tap(self.page.get_by_role("button").filter(has=self.page.get_by_text(title, exact=True)))
        self.page.get_by_label("Your name").fill(self.name)

    def host(self, title: str, *choices: str, fields: dict[str, int | str] | None = None) -> str:
        """Open a table from the home page, and return the link to send."""
        self.pick_game(title)
        for label, value in (fields or {}).items():
            self.page.get_by_label(label).fill(str(value))
        for choice in choices:
            self.page.get_by_label(choice, exact=True).check()
        self._tap(self.page.get_by_role("dialog").get_by_role("button", name="Play "))
        return self.invitation()

    def host_position(self, fen: str, side: str = "White") -> str:
        return self.host("Chess", side, fields={"Start from a position": fen})

    def host_by_api(self, **settings: object) -> str:
        """For a table that no page offers, such as one with a clock of a second."""
        home = self.page.url
        self.page.request.post(f"{home}v1/guests", data={"name": self.name})
        table = {"game": "chess", "seat": 0, "invite_only": True, **settings}
        self.page.goto(f"{home}t/{self.page.request.post(f'{home}v1/tables', data=table).json()['id']}")
        return self.invitation()

    def invitation(self) -> str:
        return self.page.get_by_label("Send this link").input_value()

    def join(self, link: str) -> None:
        """Go by the address this visitor already uses, which may be a proxy's."""
        self.page.goto(urlsplit(link)._replace(netloc=urlsplit(self.page.url).netloc).geturl())
        self.page.get_by_label("Your name").fill(self.name)
        self.press("Join game")
        self.sees("· you")

    def square(self, name: str) -> Locator:
        return self.page.locator(f"rect[data-square={name}]")

    def piece(self, square: str) -> Locator:
        return self.page.locator(f".pieces [data-square={square}]")

    def move_piece(self, path: str) -> None:
        """Tap and tap on a phone; drag with a mouse."""
        expect(self.page.locator(".input-enabled")).to_be_attached()
        origin, target = self.square(path[:2]), self.square(path[2:])
        if self.touch:
            origin.tap()
            target.tap()
        else:
            origin.drag_to(target, steps=2)

    def type_move(self, move: str) -> None:
        self.move_field.fill(move)
        self.move_field.press("Enter")

    def set_hidden(self, hidden: bool) -> None:
        """Leave the tab or come back. A headless browser never hides one by itself."""
        self.page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
            }""",
            hidden,
        )

    def scrolls_sideways(self) -> bool:
        return self.page.evaluate("document.documentElement.scrollWidth") > self.page.viewport_size["width"]

    def _tap(self, target: Locator) -> None:
        if self.touch:
            target.tap()
        else:
            target.click()


def take_turns(players: list[Visitor], moves: list[str], make=Visitor.press) -> None:
    """Play moves in rotation, each once everyone has seen the one before."""
    played = players[0].moves.count()
    for index, move in enumerate(moves):
        make(players[index % len(players)], move)
        for player in players:
            expect(player.moves).to_have_count(played + index + 1)


def play_chess(players: list[Visitor], paths: str) -> None:
    take_turns(players, paths.split(), Visitor.move_piece)


def type_moves(players: list[Visitor], moves: str) -> None:
    take_turns(players, moves.split(), Visitor.type_move)
