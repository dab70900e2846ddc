"""A club with something in every table of its database."""

from tests.support import archive, practice
from tests.support.client import Account, Caller, Guest, Match, Organiser
from tests.support.tournament import Event
from tests.support.waiting import eventually

BLITZ = {"initial_s": 300, "increment_s": 2}


class BusyClub:
    def __init__(self, server):
        self.organiser = Organiser(server)
        self.organiser.allow(chat=True)
        self.ada, self.bob, self.guest = Account(server, "Ada"), Account(server, "Zoë"), Guest(server, "Gus")
        self.api_token = self.ada.api_token()
        self.ada.request("PATCH", "/v1/me/preferences", json={"sound": False}).raise_for_status()
        self.rated = Match(server, players=(self.ada, self.bob), rated=True, clock=BLITZ)
        self.rated.play("f3 e5 g4 Qh4#")
        self.live = Match(server, players=(self.ada, self.guest), clock=BLITZ, invite_only=True)
        self.live.play("e4 e5 Nf3")
        self.ada.post(f"{self.live.path}/chat", text="good luck ♞").raise_for_status()
        self.challenge = self.ada.challenge(opponent=self.bob.name, clock={"days_per_move": 3})
        self.group_id = self.organiser.post("/v1/organiser/groups", name="7C").raise_for_status().json()["id"]
        enrolling = f"/v1/organiser/accounts?group={self.group_id}"
        self.organiser.request("POST", enrolling, content="Una Marsh").raise_for_status()
        self.organiser.request("PUT", f"/v1/organiser/groups/{self.group_id}/members/{self.ada.id}").raise_for_status()
        board = f"/v1/groups/{self.group_id}/board"
        board += "/" + self.organiser.post(board, game="chess").json()["id"]
        self.organiser.request("PUT", board, json={"game": "chess", "step": 1, "question": {"number": 1}})
        self.ada.post(f"{board}/answers", question=1, move="e4").raise_for_status()
        declined = self.ada.challenge("gomoku", opponent=self.bob.name)["id"]
        self.bob.post(f"/v1/challenges/{declined}/decline").raise_for_status()
        self.ada.post(f"/v1/news/{declined}/heard").raise_for_status()
        archive.upload(self.ada, "".join(archive.game(White=f"Pupil {number}") for number in range(100)))
        self.ada.request("POST", "/v1/studies/imports", content="1. e4 {Réti} e5 (1... c5) *").raise_for_status()
        practice.send_file(self.organiser, self.group_id).raise_for_status()
        eventually(lambda: self.bob.get(f"/v1/archive/games/{self.rated.id}").is_success)
        practice.review_own_games(self.bob)
        puzzle = self.bob.read("/v1/practice/puzzle?game=chess")["puzzle"]
        practice.attempt(self.bob, f"/v1/puzzles/{puzzle['id']}", "a6")
        self.event = Event(self.organiser, rounds=3, over_the_board=True)
        self.event.enter(self.ada, self.bob, "Émile Roux", "Ivy Lane")
        self.event.set_result(self.event.pair()["pairings"][0], "1/2-1/2")

    def as_seen_at(self, server):
        """What its members are told there, apart from the running clock."""
        ada, organiser = Caller(server, self.ada.token), Caller(server, self.organiser.token)
        live = Caller(server, self.guest.token).read(self.live.path)
        live["clocks_ms"].pop(live["running"])
        paths = [
            "/v1/me/tokens",
            "/v1/challenges",
            "/v1/players/Zoë",
            "/v1/players/Ada/ratings/chess-blitz",
            "/v1/leaderboards/chess-blitz",
            f"{self.rated.path}/ratings",
            f"{self.live.path}/chat",
            self.event.path,
            "/v1/archive?player=Ada",
            f"/v1/archive?fen={archive.after('e4').fen()}",
        ]
        return {
            "live": live | {"paused_ms": None},
            "rated": ada.read(self.rated.path) | {"paused_ms": None},
            "token": Caller(server, self.api_token).read("/v1/me"),
            "accounts": organiser.read("/v1/organiser/accounts"),
            "group": organiser.read(f"/v1/organiser/groups/{self.group_id}"),
            "pgn": archive.export(ada).replace(server.url, ""),
            **{path: ada.read(path) for path in paths},
        }
