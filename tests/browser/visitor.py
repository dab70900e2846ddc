"""One person at one browser, doing only what the pages let a person do."""

from playwright.sync_api import Locator, Page, expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


class Visitor:
    def __init__(self, page: Page, name: str, *, touch: bool) -> None:
        self.page = page
        self.name = name
        self.touch = touch
        self.headline = page.get_by_role("heading", level=1)
        self.alert = page.get_by_role("alert")
        self.moves = page.get_by_role("list", name="Moves").get_by_role("button")

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name: str) -> None:
        self._tap(self.button(name))

    def sees(self, text: str) -> None:
        """[Brackets] stand for the invisible marks that pages put around a name in a sentence."""
        expect(self.page.get_by_role("main")).to_contain_text(text.replace("[", "\u2068").replace("]", "\u2069"))

    def seat(self, name: str) -> Locator:
        return self.page.get_by_role("region", name=name, exact=True)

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
        self._tap(self.page.get_by_role("button", name="Play "))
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
        self.page.goto(link)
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
