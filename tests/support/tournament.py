"""Runs a tournament through a server's public API."""


class Event:
    """`staff` makes and runs it. The keywords are the fields of `POST /v1/tournaments`."""

    def __init__(self, staff, format="swiss", *, game="chess", name="Winter Open", **settings):
        made = staff.post("/v1/tournaments", name=name, format=format, game=game, **settings)
        self.staff, self.id = staff, _reply(made)["id"]
        self.path = f"/v1/tournaments/{self.id}"

    def request(self, method, path="", by=None, **body):
        """The bare response, for a test of a refusal. `path` follows the tournament's own, as "/rounds" does."""
        return (by or self.staff).request(method, self.path + path, json=body or None)

    def ask(self, method, path="", by=None, **body):
        return _reply(self.request(method, path, by, **body))

    def view(self, by=None):
        return self.ask("GET", by=by)

    def change(self, **settings):
        return _reply(self.staff.request("PATCH", self.path, json=settings))

    def enter(self, *players):
        """Staff enter each: a guest or an account, or the name of someone with neither. Gives the entrants' ids."""
        bodies = [{"name": each} if isinstance(each, str) else {"player": each.id} for each in players]
        return [self.ask("POST", "/entrants", **body)["id"] for body in bodies]

    def fill(self, count):
        """Enters that many with no account, the strongest first."""
        return [self.ask("POST", "/entrants", name=f"Player {n + 1}", rating=2400 - n)["id"] for n in range(count)]

    def join(self, *players):
        """Each enters by themselves."""
        return [self.ask("POST", "/entrants", by=each)["id"] for each in players]

    def change_entrant(self, entrant_id, by=None, **changes):
        return self.ask("PATCH", f"/entrants/{entrant_id}", by, **changes)

    def pair(self, **body):
        return self.ask("POST", "/rounds", **body)

    def pairings(self, round=None):
        return self.ask("GET", f"/pairings?round={round}" if round else "/pairings")["pairings"]

    def set_result(self, pairing, result):
        return self.ask("PUT", f"/pairings/{pairing['id']}/result", result=result)

    def settle(self, result="1-0"):
        """Gives that result to each of the view's pairings that has none."""
        view = self.view()
        for pairing in view["pairings"]:
            if pairing["result"] is None:
                view = self.set_result(pairing, result)
        return view

    def finish(self):
        return self.ask("POST", "/finish")

    def points(self):
        return {each["entrant"]: each["points"] for each in self.view()["standings"]}

    def seated(self, pairing, players):
        """Those of the players who have the pairing's seats, the first mover first."""
        ids = {each["id"]: each["player"] for each in self.view()["entrants"]}
        return [next(each for each in players if each.id == ids[seat]) for seat in pairing["seats"]]

    def play(self, pairing, players, moves="f3 e5 g4 Qh4"):
        """Plays at the pairing's table, by default until the second seat wins, and gives the last snapshot."""
        seated = self.seated(pairing, players)
        table = seated[0].read(f"/v1/tables/{pairing['table']}")
        for move in moves.split():
            table = _reply(seated[table["turn"]].act(table["id"], "move", move=move, version=table["version"]))
        return table


def _reply(response):
    assert response.is_success, (response.status_code, response.text)
    return response.json() if response.content else None
