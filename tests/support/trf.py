"""Lays out TRF by the standard's columns, and reads it with gacrux."""

from gacrux.trf2json import trf2json


def player(number, name, points, *rounds, rating="", details=("", "", "", "", "")):
    """A round is like "4 w 1" or "0000 - H"."""
    sex, title, federation, fide_id, born = details
    head = f"001 {number:4} {sex:1}{title:>3} {name:33} {rating:>4} {federation:3} {fide_id:>11} {born:10} {points:>4}"
    return f"{head} {number:4}" + "".join(f"{each:>10}" for each in rounds)


ANNA = ("w", "WFM", "GER", "12939455", "2011/04/02")
LINES = [
    "012 Winter Open",
    "042 2025/01/18",
    "092 Individual: Swiss-System",
    "XXR 4",
    player(1, "Müller, Anna", "1.5", "3 w 1", "2 b =", rating=1900, details=ANNA),
    player(2, "Okafor, Ben", "1.5", "4 b +", "1 w =", rating=1800),
    player(3, "Núñez, Cy", "1.0", "1 b 0", "0000 - U", rating=1700),
    player(4, "Dee", "0.5", "2 w -", "0000 - H", rating=1600),
    player(5, "Eli", "2.0", "0000 - U", "6 w 1", "0000 - H"),
    player(6, "Fay", "0.0", "", "5 b 0"),
]
SAMPLE = "\n".join(LINES) + "\n"


def by_gacrux(text):
    """Its tournament, and a game for each (round, White, Black, White's result, Black's, whether played)."""
    reader = trf2json()
    reader.parse_file(text, 0)
    assert reader.chessjson["status"]["code"] == 0, reader.chessjson["status"]
    event = reader.get_tournament(1)
    games = set()
    for game in event["gameList"]:
        white, black = game["white"], game["black"] or {"cid": 0, "result": None}
        games.add((game["round"], white["cid"], black["cid"], white["result"], black["result"], game["played"]))
    return event, games
