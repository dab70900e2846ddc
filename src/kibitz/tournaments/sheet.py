"""Writes the standings for a spreadsheet."""

import csv
import io
from collections import defaultdict
from collections.abc import Sequence

from kibitz.tournaments.tournament import Absence, Entrant, Result, Standing, Tournament

# Words, since a spreadsheet takes 1-0 for a date and +4 for a sum. The first mover's come first.
_OUTCOMES: dict[Result | None, tuple[str, str]] = {
    "1-0": ("Won", "Lost"),
    "0-1": ("Lost", "Won"),
    "1/2-1/2": ("Drew", "Drew"),
    "+-": ("Won by forfeit", "Lost by forfeit"),
    "-+": ("Lost by forfeit", "Won by forfeit"),
    "--": ("Lost by forfeit", "Lost by forfeit"),
    None: ("No result", "No result"),
}
_ABSENCES: dict[Absence | None, str] = {
    "zero": "Absent",
    "half": "Half-point bye",
    "full": "Full-point bye",
    None: "Missed",
}


def write(tournament: Tournament, standings: Sequence[Standing], seat_names: Sequence[str]) -> bytes:
    """Excel reads UTF-8 only after a byte order mark. Text is quoted, since some countries split cells at a `;`."""
    entrants = {entrant.id: entrant for entrant in tournament.entrants}
    codes = list(dict.fromkeys(code for standing in standings for code in standing.tiebreaks))
    games = _games(tournament, entrants, seat_names)
    if tournament.rules.has_rounds:
        columns = [f"Round {round}" for round in range(1, tournament.round + 1)]
    else:
        columns = [f"Game {count}" for count in range(1, max(map(len, games.values()), default=0) + 1)]
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["Rank", "Number", "Name", "Group", "Rating", "Points", *codes, *columns])
    for standing in standings:
        entrant = entrants[standing.entrant]
        who = entrant.number, as_text(entrant.name), entrant.team and as_text(entrant.team), entrant.rating
        scores = standing.points, *(standing.tiebreaks.get(code) for code in codes)
        own = games[entrant.id, 1] if not tournament.rules.has_rounds else _rounds(tournament, entrant, games)
        writer.writerow([standing.rank, *who, *scores, *own, *[""] * (len(columns) - len(own))])
    return file.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """Quoted or not, a cell that starts with anything but a letter may be taken for a formula or a number."""
    return name if name[:1].isalpha() else f"'{name}"


def _games(
    tournament: Tournament, entrants: dict[str, Entrant], seat_names: Sequence[str]
) -> dict[tuple[str, int], list[str]]:
    """By entrant and round. An opponent is given by number."""
    games = defaultdict[tuple[str, int], list[str]](list)
    for pairing in tournament.pairings:
        first, second = pairing.seats
        if second is None:
            games[first, pairing.round].append("Bye" if pairing.winner else "Rest")
        elif pairing.scored:
            for seat, (own, other) in enumerate([(first, second), (second, first)]):
                outcome = _OUTCOMES[pairing.result][seat]
                games[own, pairing.round].append(f"{outcome} v {entrants[other].number} as {seat_names[seat]}")
    return games


def _rounds(tournament: Tournament, entrant: Entrant, games: dict[tuple[str, int], list[str]]) -> list[str]:
    is_knockout = tournament.rules.format == "knockout"
    return [
        " then ".join(games[entrant.id, round]) or ("" if is_knockout else _ABSENCES[entrant.absences.get(round)])
        for round in range(1, tournament.round + 1)
    ]
