"""Records a club as this version stores it, and what its members are told. Run it once for each new schema."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from kibitz.storage.schema import REVISION
from tests.support import archive
from tests.support.busy_club import BusyClub
from tests.support.client import Account, Caller, Match
from tests.support.server import Server
from tests.support.tournament import Event
from tests.support.waiting import eventually

HERE = Path(__file__).parent
_PASSING = {"clocks_ms", "paused_ms", "expires_in_ms", "deviation"}  # they change with time alone


def _lasting(reply):
    if isinstance(reply, dict):
        return {key: _lasting(value) for key, value in reply.items() if key not in _PASSING}
    return list(map(_lasting, reply)) if isinstance(reply, list) else reply


def as_far_as(known, reply):
    """The reply without the fields that were added since."""
    if isinstance(known, dict) and isinstance(reply, dict):
        return {key: as_far_as(known[key], value) for key, value in reply.items() if key in known}
    if isinstance(known, list) and isinstance(reply, list) and len(known) == len(reply):
        return list(map(as_far_as, known, reply))
    return reply


def _more_tables(server, club):
    """Between them and the others recorded, their logs hold every kind of event. Gives their ids."""
    pair = club.ada, club.bob
    talk = Match(server, "chess960", players=pair, options={"number": 518}, takebacks=True, clock={"days_per_move": 3})
    talk.play("e4 e5")
    requests = "offer_draw decline_draw offer_takeback accept_takeback resign offer_rematch accept_rematch"
    for turn, request in enumerate(requests.split()):
        rematch = pair[turn % 2].act(talk.id, request).raise_for_status().json()["rematch"]
    three = Match(server, "line", players=(*pair, club.guest), options={"seats": 3, "gravity": True})
    three.play("1 2 3")
    club.bob.act(three.id, "resign").raise_for_status()
    alone = [club.ada.open("connect4", computer=2, seat=0), club.ada.open("gomoku", pass_and_play=True)]
    vacant = club.ada.post("/api/challenge/open", rules="noAbort").raise_for_status().json()
    imported = archive.search(club.ada, player="Pupil 7")["games"][0]
    return [talk.id, rematch, three.id, *(table["id"] for table in [*alone, vacant, imported])]


def _with_a_lapse(server):
    """A table on a club clock, with a gift of time and a rematch offer that has lapsed."""
    timed = Match(server, names=("Cy", "Di"), clock={"initial_s": 600, "delay_s": 5})
    timed.play("e4 e5")
    giver, leaver = timed.players
    giver.act(timed.id, "give_time", total_s=15).raise_for_status()
    with leaver.socket(timed.id) as socket:
        socket.receive("snapshot")
        for request in ("resign", "offer_rematch"):
            leaver.act(timed.id, request).raise_for_status()
    eventually(lambda: not giver.read(timed.path)["offers"], seconds=60)
    return timed.id


def _excuse_a_busy_player(club):
    event = Event(club.organiser, first_move_s=1)
    event.enter(club.ada, club.guest)
    with club.ada.socket(event.pair()["pairings"][0]["table"]) as socket:
        socket.receive("excused")
    event.finish()


def _asked(server):
    """A token, a path and the reply, for each of many requests, and the game that is still going."""
    lapsed_id = _with_a_lapse(server)  # first, while no clock runs
    club = BusyClub(server)
    _excuse_a_busy_player(club)
    club.organiser.set_status(Account(server, "Mal"), "banned").raise_for_status()
    tables = [club.rated.id, club.live.id, *_more_tables(server, club), lapsed_id]
    paths = [
        *(f"/v1/tables/{table_id}" for table_id in tables),
        *(f"{club.rated.path}/ratings", f"{club.live.path}/chat", "/v1/me/tokens", "/v1/challenges"),
        *(club.event.path, "/v1/studies"),
        *("/v1/players/ZOË", "/v1/players/Ada/ratings/chess-blitz", "/v1/archive?player=Ada"),
        *("/v1/archive?player=pupil 7", f"/v1/archive?fen={archive.after('e4').fen()}&page=2"),
    ]
    requests = [(club.ada.token, path) for path in paths]
    requests += [(club.api_token, "/v1/me"), (club.organiser.token, "/v1/organiser/accounts")]
    requests += [(club.organiser.token, f"/v1/organiser/{path}") for path in (f"groups/{club.group_id}", "log")]
    replies = [(token, path, _lasting(Caller(server, token).read(path))) for token, path in requests]
    return {"replies": replies, "live": {"id": club.live.id, "mover": club.guest.token}}


if __name__ == "__main__":
    with TemporaryDirectory() as folder, (HERE / f"v{REVISION}.sql").open("x", encoding="utf-8") as dump:
        with Server(Path(folder)) as running:
            told = _asked(running)
        with closing(sqlite3.connect(running.data / "kibitz.db")) as database:
            database.execute("UPDATE challenges SET until_unix_ms = 1e15")
            database.execute("UPDATE tokens SET used_unix_ms = 1e15")  # or its sessions would expire
            dump.writelines(f"{line}\n" for line in database.iterdump())
    (HERE / f"v{REVISION}.json").write_text(json.dumps(told, indent=1) + "\n")
